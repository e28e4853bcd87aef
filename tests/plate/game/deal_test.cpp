#include "plate/game/deal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <set>

#include "plate/atlas.hpp"
#include "plate/game/issuers.hpp"
#include "support/refusal.hpp"

namespace reckon::plate {
namespace {

std::string outline(const std::vector<Deal>& deals) {
  std::string text;
  for (const Deal& deal : deals) {
    text += to_string(deal.plate) + " " + std::string(issuers.at(deal.issuer).id) +
            (deal.night ? " night; " : "; ");
  }
  return text;
}

// If this fails, links that people hold and past daily plates have changed.
TEST(Deal, NeverChangesWhatASeedOrADateDeals) {
  EXPECT_EQ(outline(deal_set({"maple", 3, Level::easy})), "4286 arithmezona; 6412 fourida; 1700 fourida; ");
  EXPECT_EQ(outline(deal_set({"7", 3, std::nullopt, {Tool::sqrt}})),
            "8642 minusota; 4136 new-halfshire; 4541 fourida; ");
  EXPECT_EQ(outline(deal_set({"7", 2, Level::expert})), "5777 nullaska; 2667 new-halfshire; ");
  EXPECT_EQ(outline({daily_deal({2026, 3, 14}), daily_deal({2026, 12, 24}), daily_deal({2030, 1, 1})}),
            "2565 calcufornia; 4010 octagon; 1021 evenmont; ");
}

// The digests are those of release 8e99b28.
TEST(DealSlow, KeepsItsPoolFrozen) {
  std::string pool;
  for (int number = 0; number < Plate::count; ++number) {
    const Profile known = pool_profile({number});
    pool += fmt::format("{} {};", fmt::join(known.options.bits(), " "), known.ideas);
  }
  EXPECT_EQ(seed_from(pool), 0xb622f7d17ab8adecU);

  EXPECT_EQ(seed_from(outline(deal_set({"pool", 1000, std::nullopt}))), 0x8694018d4ddd6aaeU);
  EXPECT_EQ(seed_from(outline(deal_set({"pool", 1000, Level::easy}))), 0x5b529826e7f81ddaU);
  EXPECT_EQ(seed_from(outline(deal_set({"pool", 1000, Level::medium}))), 0xb8b080e04cd426acU);
  EXPECT_EQ(seed_from(outline(deal_set({"pool", 1000, Level::hard}))), 0x75366ff0a3718373U);
  EXPECT_EQ(seed_from(outline(deal_set({"pool", 49, Level::expert}))), 0x2f1dfe508ad97343U);
  EXPECT_EQ(seed_from(outline(deal_set({"pool", 1000, std::nullopt, {Tool::sqrt, Tool::decimal}}))),
            0xe49694a3093afc46U);

  std::vector<Deal> days;
  days.reserve(4000);
  for (int day = 0; day < 4000; ++day)
    days.push_back(daily_deal(date_of_day(day_number({2024, 1, 1}) + day)));
  EXPECT_EQ(seed_from(outline(days)), 0x5a30b2c1bdb05f76U);
}

TEST(Deal, SetsHoldDifferentPlatesOfTheLevelAndTools) {
  const ToolSet switches{Tool::sqrt};
  std::set<Plate> plates;
  for (const Deal& deal : deal_set({"oak", 500, Level::medium, switches})) {
    EXPECT_EQ(profile(deal.plate).level(), Level::medium);
    EXPECT_TRUE(profile(deal.plate).options.solvable(switches));
    plates.insert(deal.plate);
  }
  EXPECT_EQ(plates.size(), 500U);
}

TEST(Deal, ALongerSetStartsWithTheShorterOne) {
  std::vector<Deal> longer = deal_set({" Oak", 9});
  longer.resize(4);
  EXPECT_EQ(longer, deal_set({"oak", 4}));
}

TEST(Deal, RefusesASetThatCannotExist) {
  EXPECT_EQ(test::refusal([] {
              return deal_set({"1", 50, Level::expert});
            }),
            "There are only 49 expert plates, so a set cannot have 50.");
  EXPECT_EQ(test::refusal([] {
              return deal_set({"1", 1, Level::hard, {}});
            }),
            "There are no hard plates that these tools can solve. Allow more tools, or pick another level.");
}

TEST(Deal, UsesEveryStateAndOneNightInTwenty) {
  Random random(1);
  std::set<int> states;
  int nights = 0;
  for (int deal = 0; deal < 20'000; ++deal) {
    const Deal dealt = issue({deal % Plate::count}, random);
    states.insert(dealt.issuer);
    nights += dealt.night ? 1 : 0;
  }
  EXPECT_EQ(states.size(), issuers.size());
  EXPECT_NEAR(nights, 1000, 100);
}

TEST(Deal, DailyPlatesFollowTheWeekAndDoNotRepeat) {
  const int monday = day_number({2026, 12, 21});
  constexpr Level week[] = {Level::easy, Level::easy, Level::medium, Level::medium,
                            Level::hard, Level::hard, Level::medium};
  std::set<Plate> plates;
  for (int day = 0; day < 366; ++day) {
    const Plate plate = daily_deal(date_of_day(monday + day)).plate;
    EXPECT_EQ(profile(plate).level(), week[day % 7]);
    plates.insert(plate);
  }
  EXPECT_EQ(plates.size(), 366U);
}

}  // namespace
}  // namespace reckon::plate
