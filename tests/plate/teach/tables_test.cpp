// Difficulty, the road trip and Today.

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "plate/atlas.hpp"
#include "plate/game/issuers.hpp"
#include "plate/teach/difficulty.hpp"
#include "plate/teach/effort.hpp"
#include "plate/teach/today.hpp"
#include "plate/teach/trip.hpp"
#include "support/data.hpp"

namespace reckon::plate {
namespace {

using testing::Contains;

bool takes(const Answer& answer, Trick trick) {
  const std::vector<Trick> tricks = tricks_of(answer.equation);
  return std::find(tricks.begin(), tricks.end(), trick) != tricks.end();
}

TEST(PlateDifficultySlow, IsInTheOrderOfTheModel) {
  std::multimap<double, Plate> by_ease;
  for (int number = 0; number < Plate::count; number += 23)
    by_ease.emplace(ease_of(routes_of({number})), Plate{number});
  int last = 100;
  for (const auto& entry : by_ease) {
    ASSERT_LE(difficulty(entry.second), last) << to_string(entry.second) << ": run make_plate_teaching";
    last = difficulty(entry.second);
  }
  EXPECT_EQ(last, 0);
}

TEST(PlateDifficulty, AgreesWithTheLabelledPairsAsTheManualStates) {
  std::map<std::string, int> agreeing;
  const auto rows = test::read_rows(test::data_path("plate-pairs.tsv"));
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    agreeing[row->at(2)] += difficulty(parse_plate(row->at(0))) < difficulty(parse_plate(row->at(1))) ? 1 : 0;
  }
  EXPECT_EQ(agreeing["first"], 193);
  EXPECT_EQ(agreeing["held-out"], 169);
}

TEST(Trip, VisitsEveryStateAndBringsInOneKeyAtATime) {
  std::set<std::string_view> states;
  ToolSet keys;
  for (const Chapter& chapter : chapters) {
    states.insert(chapter.issuer);
    EXPECT_TRUE(chapter.keys.contains(keys));
    EXPECT_LE((chapter.keys - keys).size(), 1);
    keys = chapter.keys;
  }
  for (const Issuer& issuer : issuers) EXPECT_THAT(states, Contains(issuer.id));
}

void expect_natural(Plate plate, std::size_t chapter) {
  const Trick trick = chapters[chapter].trick;
  const std::vector<Route> routes = routes_of(plate);
  double with_trick = 0;
  for (const Route& route : routes) with_trick += takes(route.answer, trick) ? route.chance() : 0;
  EXPECT_GE(with_trick, 0.499 * ease_of(routes));

  const Answer shown = natural_answer(plate, chapters[chapter].keys.switched_on());
  EXPECT_TRUE(takes(shown, trick));
  EXPECT_TRUE(chapters[chapter].has_brackets || !takes(shown, Trick::brackets));
  for (std::size_t later = chapter + 1; later < chapters.size(); ++later) {
    EXPECT_FALSE(takes(shown, chapters[later].trick)) << later;
  }
}

TEST(TripSlow, HasPlatesOnWhichTheTrickIsTheNaturalWayIn) {
  std::set<Plate> seen{first_plate};
  for (std::size_t chapter = 0; chapter < chapters.size(); ++chapter) {
    int last = 0;
    for (const Plate plate : plates_of_chapter(chapter)) {
      SCOPED_TRACE(to_string(plate));
      EXPECT_TRUE(seen.insert(plate).second);
      EXPECT_GE(difficulty(plate), last);
      last = difficulty(plate);
      expect_natural(plate, chapter);
    }
  }
}

TEST(AnotherLikeIt, TakesTheTrickAndNeverRepeats) {
  std::vector<Plate> seen;
  const Plate solved{3547};
  while (const auto next = another_like(solved, Trick::three_factorial, seen, {Tool::factorial})) {
    EXPECT_THAT(seen, testing::Not(Contains(*next)));
    EXPECT_THAT(main_tricks(*next, {Tool::factorial}), Contains(Trick::three_factorial));
    seen.push_back(*next);
  }
  EXPECT_GE(seen.size(), 20);
  EXPECT_LE(std::abs(difficulty(seen.at(0)) - difficulty(solved)), 4);
  EXPECT_FALSE(another_like(solved, Trick::three_factorial, {}, {}));
}

bool leans_on_zero(Plate plate) {
  const std::string digits = to_string(plate);
  const std::vector<Answer> answers = ideas(plate);
  return std::count(digits.begin(), digits.end(), '0') >= 2 || takes(*shortest(plate), Trick::times_zero) ||
         std::any_of(answers.begin(), answers.end(),
                     [](const Answer& idea) { return takes(idea, Trick::times_zero); });
}

void expect_fit_for_today(Plate plate) {
  EXPECT_NE(plate.number / 100, plate.number % 100);
  EXPECT_FALSE(plate.digit(0) == plate.digit(1) && plate.digit(2) == plate.digit(3));
  EXPECT_NE(profile(plate).tier(), Tier::expert);
  EXPECT_GE(par_of(plate), 1);
}

TEST(TodaySlow, KeepsEveryRuleForYears) {
  std::map<Plate, int> last_seen;
  const int first = day_number({2026, 1, 1});
  for (int day = first; day < first + 3 * 366 && !HasFailure(); ++day) {
    SCOPED_TRACE(to_string(date_of_day(day)));
    int last = -1;
    int leaning = 0;
    for (const Deal& deal : todays_plates(date_of_day(day))) {
      expect_fit_for_today(deal.plate);
      EXPECT_GT(difficulty(deal.plate), last);
      last = difficulty(deal.plate);
      EXPECT_GT(day - std::exchange(last_seen[deal.plate], day), 366);
      leaning += leans_on_zero(deal.plate) ? 1 : 0;
    }
    EXPECT_LE(leaning, 1);
  }
}

// If this fails, past days and the results that people have shared have changed.
TEST(Today, KeepsItsPoolFrozen) {
  std::string text;
  for (int day = 0; day < days_in_pool; ++day) {
    for (const Deal& deal : todays_plates(date_of_day(day_number({2026, 1, 1}) + day)))
      text += to_string(deal.plate) + ";";
  }
  EXPECT_EQ(seed_from(text), 0xc14c006f104d301aU);
  EXPECT_NE(todays_plates({1, 1, 1}), todays_plates({9999, 12, 31}));
}

}  // namespace
}  // namespace reckon::plate
