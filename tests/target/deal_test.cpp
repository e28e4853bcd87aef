#include "target/deal.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "core/random.hpp"
#include "support/refusal.hpp"
#include "target/solve.hpp"

namespace reckon::target {
namespace {

using test::refusal;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

void expect_set_as_asked(const Dealing& dealing, std::size_t count) {
  const std::vector<Hand> hands = deal(dealing, 1, count);
  EXPECT_EQ(std::set(hands.begin(), hands.end()).size(), count);
  for (const Hand& hand : hands) {
    SCOPED_TRACE(to_string(hand));
    ASSERT_EQ(hand.size(), dealing.size);
    ASSERT_TRUE(std::is_sorted(hand.begin(), hand.end()));
    ASSERT_TRUE(hand.front() >= dealing.lowest && hand.back() <= dealing.highest);
    const Solutions found = solve(hand, dealing.rules, {.limit = 0});
    ASSERT_TRUE(dealing.solvability != Solvability::solvable || found.count > 0);
    ASSERT_TRUE(dealing.solvability != Solvability::unsolvable ||
                (found.count == 0 && !found.needs_fractions));
    ASSERT_TRUE(!dealing.level || found.count == 0 ||
                level_of(*difficulty(hand, dealing.rules)) == dealing.level);
  }
}

std::vector<std::string> dealt_texts(const Dealing& dealing, std::string_view seed, std::size_t count) {
  std::vector<std::string> texts;
  for (const Hand& hand : deal(dealing, seed_from(seed), count)) texts.push_back(to_string(hand));
  return texts;
}

std::uint64_t digest_of(const std::vector<Hand>& hands) {
  std::string text;
  for (const Hand& hand : hands) text += to_string(hand) + ";";
  return seed_from(text);
}

TEST(Deal, KeepsToEachSetting) {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    expect_set_as_asked({.level = level}, 100);
  }
  expect_set_as_asked({.rules = {.target = 10, .fractions = true}, .lowest = 0, .highest = 9}, 100);
  expect_set_as_asked({.rules = {.operators = whole_operators}, .highest = 30}, 5);
  expect_set_as_asked({.size = 2}, 4);
  expect_set_as_asked({.size = 7}, 2);
  expect_set_as_asked({.size = 7, .solvability = Solvability::unsolvable}, 1);
}

TEST(Deal, FindsSolvableHandsWhereChanceWouldNot) {
  expect_set_as_asked({.highest = largest_number}, 20);
  expect_set_as_asked({.lowest = 500'000, .highest = largest_number}, 20);
  expect_set_as_asked({.rules = {.operators = {Operator::multiply}}, .highest = largest_number}, 7);
  expect_set_as_asked({.rules = {.target = largest_target}, .highest = 1000}, 3);
}

TEST(DealSlow, CanGiveEveryHandThatThereIsAndNoMore) {
  expect_set_as_asked({}, 1346);
  expect_set_as_asked({.solvability = Solvability::unsolvable}, 1820 - 1362);
  expect_set_as_asked({.solvability = Solvability::either}, 1820);
  EXPECT_THAT(refusal([] { deal({}, 1, 1347); }), HasSubstr("there are only 1346 solvable hands"));
  EXPECT_EQ(deal_up_to({.size = 2}, 1, 100).size(), 5);
}

TEST(Deal, KeepsTheShareOfUnsolvableHandsAtAnyLevel) {
  const auto hands = deal({.solvability = Solvability::either, .level = Level::expert}, 1, 100);
  const auto unsolvable = std::count_if(hands.begin(), hands.end(),
                                        [](const Hand& hand) { return is_solvable(hand, {}) == Truth::no; });
  EXPECT_THAT(unsolvable, AllOf(testing::Gt(8), testing::Lt(35)));
}

TEST(Deal, StartsALongerSetWithTheShorter) {
  for (const Dealing& dealing : {Dealing{}, Dealing{.highest = 4}, Dealing{.highest = largest_number}}) {
    auto longer = deal(dealing, 5, 20);
    longer.resize(7);
    EXPECT_EQ(deal(dealing, 5, 7), longer);
  }
}

TEST(Deal, RefusesWhatCannotExistWithTheReason) {
  const auto reason = [](const Dealing& dealing) { return refusal([&] { deal(dealing, 1); }); };
  EXPECT_THAT(reason({.highest = 1}), HasSubstr("there is no solvable hand of 4 numbers from 1 to 1"));
  EXPECT_THAT(reason({.lowest = 7, .highest = 7}), HasSubstr("there is no solvable hand"));
  EXPECT_THAT(reason({.lowest = 6, .highest = 6, .solvability = Solvability::unsolvable}),
              HasSubstr("there is no unsolvable hand"));
  EXPECT_THAT(reason({.rules = {.target = largest_target}, .highest = 100}),
              HasSubstr("there is no solvable"));
  EXPECT_THAT(reason({.lowest = 9, .highest = 8}), HasSubstr("9, is above the highest, 8"));
  EXPECT_THAT(reason({.size = 5, .level = Level::easy}), HasSubstr("four numbers have a level"));
  EXPECT_THAT(refusal([] { deal({}, 1, most_deals + 1); }), HasSubstr("1 to 10,000 hands"));
}

TEST(DealSlow, SaysSoWhenItGivesUp) {
  const Dealing sums_too_large{.rules = {.operators = {Operator::add}}, .lowest = 100, .highest = 1000};
  EXPECT_THAT(refusal([&] { deal(sums_too_large, 1); }), HasSubstr("work limit"));
}

TEST(Deal, NeverChangesWhatASeedOrDateDeals) {
  EXPECT_THAT(dealt_texts({}, "maple", 3), ElementsAre("5 5 10 13", "1 4 5 8", "2 5 12 13"));
  EXPECT_THAT(dealt_texts({.level = Level::hard}, "maple", 3),
              ElementsAre("1 4 5 8", "2 4 5 9", "6 12 13 13"));
  EXPECT_THAT(dealt_texts({.solvability = Solvability::unsolvable}, "7", 2),
              ElementsAre("5 7 8 11", "6 9 10 10"));
  EXPECT_THAT(dealt_texts({.highest = largest_number}, "7", 1), ElementsAre("81867 363493 455149 736799"));
  EXPECT_EQ(to_string(daily_hand({2026, 3, 14})), "2 9 10 11");
  EXPECT_EQ(to_string(daily_hand({2030, 1, 1})), "5 5 10 13");
}

// The digests are those of what release 8e99b28 deals.
TEST(DealSlow, KeepsItsPoolFrozen) {
  const std::uint64_t seed = seed_from("pool");
  EXPECT_EQ(digest_of(deal({}, seed, 1346)), 0x47828215ac50ba96U);
  EXPECT_EQ(digest_of(deal({.rules = {.fractions = true}}, seed, 1362)), 0x88659aa3686f8f4dU);
  EXPECT_EQ(digest_of(deal({.solvability = Solvability::unsolvable}, seed, 458)), 0x150407d6997765bU);
  EXPECT_EQ(digest_of(deal({.level = Level::easy}, seed, 384)), 0xf0eb2cf16b633c44U);
  EXPECT_EQ(digest_of(deal({.level = Level::medium}, seed, 466)), 0xb182111d0cfb2822U);
  EXPECT_EQ(digest_of(deal({.level = Level::hard}, seed, 306)), 0x1e9008881cf21cc8U);
  EXPECT_EQ(digest_of(deal({.rules = {.fractions = true}, .level = Level::expert}, seed, 206)),
            0x7ac4e1137d42d596U);
  EXPECT_EQ(digest_of(deal({.solvability = Solvability::either, .level = Level::hard}, seed, 200)),
            0x70a2f70919b383f2U);
  EXPECT_EQ(
      digest_of(deal({.rules = {.target = 10}, .lowest = 0, .highest = 9, .level = Level::hard}, seed, 30)),
      0x278f4531b200bfeU);
  EXPECT_EQ(digest_of(deal({.rules = {.operators = all_operators}, .level = Level::expert}, seed, 60)),
            0x6ceb9e5e9e53eb87U);
  EXPECT_EQ(digest_of(deal({.rules = {.target = 36, .fractions = true}, .highest = 30, .level = Level::easy},
                           seed, 100)),
            0xc5ff47c49fa72015U);
  EXPECT_EQ(digest_of(deal({.rules = {24, {Operator::subtract, Operator::multiply}, true}}, seed, 100)),
            0xec045cdbe8ee560dU);
  EXPECT_EQ(digest_of(deal({.rules = {.target = 100}, .size = 5, .highest = 25}, seed, 100)),
            0xcf69dbbf9d5c28eaU);
  EXPECT_EQ(digest_of(deal({.rules = {.target = 5000}, .size = 7}, seed, 5)), 0x5db68c3b2029ffbfU);
  EXPECT_EQ(digest_of(deal({.highest = largest_number}, seed, 20)), 0x7fdf0f360c6194caU);
  EXPECT_EQ(digest_of(deal({.rules = {.operators = all_operators}, .size = 3, .highest = 40}, seed, 50)),
            0x831829d69a60512aU);
  EXPECT_EQ(digest_of(deal({.size = 5, .highest = 100, .solvability = Solvability::unsolvable}, seed, 50)),
            0xcb8911560da80f9cU);

  std::vector<Hand> days;
  days.reserve(4000);
  for (int day = 0; day < 4000; ++day)
    days.push_back(daily_hand(date_of_day(day_number({2024, 1, 1}) + day)));
  EXPECT_EQ(digest_of(days), 0xd2152c9f019f1d7fU);
}

TEST(Deal, CallsAHandUnsolvableOnlyWithProof) {
  const auto dealt = [](const Rules& rules, std::size_t size, std::int64_t lowest, std::int64_t highest) {
    return deal_up_to({rules, size, lowest, highest, Solvability::unsolvable}, 1, most_deals);
  };
  // log(7, 7^24) and 20 − (−4).
  EXPECT_THAT(dealt({.operators = {Operator::power, Operator::log}}, 3, 7, 24),
              AllOf(Contains(Hand{7, 7, 23}), Not(Contains(Hand{7, 7, 24}))));
  EXPECT_THAT(dealt({.operators = {Operator::subtract}}, 2, 1, 20),
              AllOf(Contains(Hand{3, 20}), Not(Contains(Hand{4, 20}))));
}

TEST(Deal, DoesNotSayThatThereIsNoneWhenOnlyItsPoolHasNone) {
  const Dealing twelves{{24, {Operator::subtract}, true}, 2, 12, 12};
  EXPECT_THAT(refusal([&] { deal(twelves, 1); }), HasSubstr("the dealer found no solvable hand"));
  const Dealing ones{{24, {Operator::subtract}, true}, 2, 1, 1};
  EXPECT_THAT(refusal([&] { deal(ones, 1); }), HasSubstr("there is no solvable hand"));
}

TEST(DealSlow, GivesHandsThatNeedFractionsOnRequest) {
  const std::vector<Hand> hands = deal_up_to({.solvability = Solvability::fractions}, 1, 100);
  EXPECT_EQ(hands.size(), 1362 - 1346);
  for (const Hand& hand : hands) EXPECT_TRUE(solve(hand, {}).needs_fractions) << to_string(hand);
  for (const Hand& hand : deal({.highest = 100, .solvability = Solvability::fractions}, 1, 12)) {
    EXPECT_TRUE(solve(hand, {}).needs_fractions) << to_string(hand);
  }
}

TEST(DailyHand, IsHarderAtWeekendsAndDoesNotSoonComeBack) {
  std::set<Hand> hands;
  const int monday = day_number({2026, 1, 5});
  for (int day = 0; day < 93 * 7; ++day) {
    const Hand hand = daily_hand(date_of_day(monday + day));
    EXPECT_TRUE(is_solvable(hand, {}) == Truth::yes && hands.insert(hand).second) << day;
    EXPECT_EQ(level_of(*difficulty(hand, {})), day % 7 < 5 ? Level::medium : Level::hard) << day;
  }
  EXPECT_EQ(is_solvable(daily_hand({1, 1, 1}), {}), Truth::yes);
  EXPECT_EQ(is_solvable(daily_hand({9999, 12, 31}), {}), Truth::yes);
}

}  // namespace
}  // namespace reckon::target
