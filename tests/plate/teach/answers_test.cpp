// What is said about one answer: its tricks, its working and its idea.

#include <gmock/gmock.h>

#include "expr/evaluate.hpp"
#include "expr/print.hpp"
#include "expr/read.hpp"
#include "plate/check.hpp"
#include "plate/teach/compare.hpp"
#include "plate/teach/effort.hpp"
#include "plate/teach/tricks.hpp"
#include "plate/teach/working.hpp"
#include "plate/teach/written_idea.hpp"
#include "support/data.hpp"

namespace reckon::plate {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

expr::Equation equation(std::string_view text) { return expr::read_equation(text).value(); }
std::vector<Trick> tricks_in(std::string_view text) { return tricks_of(equation(text)); }
Plate plate_of(const expr::Equation& answer) {
  return parse_plate(digits_of(answer.left) + digits_of(answer.right));
}

TEST(Tricks, EachExampleIsTrueAndHasItsTrickAsTheMainOne) {
  for (const TrickRow& row : trick_table()) {
    SCOPED_TRACE(row.example);
    EXPECT_EQ(&row_of(row.trick), &row);
    const Plate plate = plate_of(equation(row.example));
    EXPECT_TRUE(plate.is_in_atlas());
    EXPECT_EQ(check(plate, row.example).verdict, expr::Verdict::correct);
    const std::vector<Trick> tricks = tricks_in(row.example);
    EXPECT_EQ(tricks.at(0), row.trick);
  }
}

TEST(Tricks, AreRecognisedHoweverTheyAreWritten) {
  EXPECT_THAT(tricks_in("1 + 4 = 2 + 3"), IsEmpty());
  EXPECT_THAT(tricks_in("0 × 3! = 0 ÷ √4"), ElementsAre(Trick::times_zero));
  EXPECT_THAT(tricks_in("0 = (3 − 3) × 5"),
              ElementsAre(Trick::times_zero, Trick::brackets, Trick::cancel, Trick::move_equals));
  EXPECT_THAT(tricks_in("√9! + 5 = 4 + 7"), ElementsAre(Trick::three_factorial, Trick::square_root));
  EXPECT_THAT(tricks_in("√7^2 = 7 + 0"), ElementsAre(Trick::root_of_square));
  EXPECT_THAT(tricks_in("√5 × √5 = 2 + 3"), ElementsAre(Trick::root_of_square));
  EXPECT_THAT(tricks_in("72 × 7! = 9!"),
              ElementsAre(Trick::factorial_ratio, Trick::join, Trick::move_equals));
  EXPECT_THAT(tricks_in("4! + 1 = 4! + 1"), ElementsAre(Trick::factorial, Trick::mirror));
  EXPECT_THAT(tricks_in("1^(9!)! = 5^0"), ElementsAre(Trick::power_of_zero_or_one));
  EXPECT_THAT(tricks_in("2^(9!)! = 2^(9!)!"), testing::Not(testing::Contains(Trick::fractional_power)));
  EXPECT_THAT(tricks_in("1 = 5 − 6 + 2"), ElementsAre(Trick::move_equals));
  EXPECT_THAT(tricks_in("1 + 2 + 3 = 1 × 6"), IsEmpty());
}

TEST(Working, HasALineForEachStep) {
  const Working plain = working_of(equation("1 = 3! − 7 + 2"));
  EXPECT_THAT(plain.left, IsEmpty());
  EXPECT_THAT(plain.right, ElementsAre("3! = 6", "6 − 7 = −1", "−1 + 2 = 1"));
  EXPECT_THAT(working_of(equation("(−2)^2 = 8 × .5")).left, ElementsAre("(−2)^2 = 4"));
  EXPECT_THAT(working_of(equation("6 ÷ (1 ÷ 2) = 12")).left, ElementsAre("1 ÷ 2 = .5", "6 ÷ .5 = 12"));
  EXPECT_THAT(working_of(equation("√2 × √8 = 4 + 0")).left, ElementsAre("√2 × √8 = 4"));
  EXPECT_THAT(working_of(equation("1 ÷ 3 = 2 ÷ 6")).right, ElementsAre("2 ÷ 6 = 1/3"));
  EXPECT_THAT(working_of(equation("√(1 + 1) = √2 + 0")).left, ElementsAre("1 + 1 = 2", "√2 ≈ 1.41421"));
  EXPECT_THAT(working_of(equation("99! ÷ 98! = 99")).left, ElementsAre("99! ÷ 98! = 99"));
}

TEST(WorkingSlow, IsTrueOnEveryLine) {
  int lines = 0;
  for (int number = 0; number < Plate::count; number += 97) {
    for (const Route& route : routes_of({number})) {
      const Working working = working_of(route.answer.equation);
      for (const auto* side : {&working.left, &working.right}) {
        for (const std::string& line : *side) {
          if (line.find(" = ") == std::string::npos) continue;
          ASSERT_EQ(expr::weigh(equation(line)).verdict, expr::Verdict::correct) << line;
          ++lines;
        }
      }
    }
  }
  EXPECT_GT(lines, 1000);
}

TEST(TeachingSlow, TakesEveryHardEquation) {
  const auto rows = test::read_rows(test::data_path("hard-equations.tsv"));
  int ideas_taken = 0;
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    if (row->at(0) != "correct") continue;
    const expr::Equation answer = equation(row->at(2));
    EXPECT_GE(effort_of(answer), 0);
    EXPECT_LE(working_of(answer).left.size(), answer.left.size());
    if (digits_of(answer.left).size() + digits_of(answer.right).size() != Plate::dealt_length) continue;
    EXPECT_TRUE(tally_ideas(plate_of(answer), std::array{answer}).last_is_new);
    ++ideas_taken;
  }
  EXPECT_GT(ideas_taken, 10);
}

TEST(IdeaTallySlow, RecognisesEachListedIdeaAsItself) {
  for (int number = 0; number < Plate::count; number += 7) {
    std::vector<expr::Equation> answers;
    for (const Answer& idea : ideas({number})) answers.push_back(equation(expr::to_text(idea.equation)));
    const IdeaTally tally = tally_ideas({number}, answers);
    ASSERT_EQ(tally.found, tally.listed) << number;
    ASSERT_EQ(tally.last_place, tally.listed - 1) << number;
  }
}

TEST(IdeaTally, SeesThroughRewritingAndIdleSteps) {
  const auto is_one_idea = [](std::string_view a, std::string_view b) {
    return idea_of(equation(a)) == idea_of(equation(b));
  };
  EXPECT_TRUE(is_one_idea("1 + 2 = 3 + 0", "1 = −2 + 3 − 0"));
  EXPECT_TRUE(is_one_idea("1 + 2 = 3 + 0", "√1 + 2! = −−3 + 0"));
  EXPECT_TRUE(is_one_idea("1 + 2 = 3 + 0", "(1 + 2)! = (3 − 0)!"));
  EXPECT_TRUE(is_one_idea("1 − 2 = 3 − 4", "1 = −(−2 − 3 + 4)"));
  EXPECT_TRUE(is_one_idea("12 = 3 × 4", "−12 = 3 × −4"));
  EXPECT_TRUE(is_one_idea("12 = 3 × 4", "12 ÷ 3 = 4"));
  EXPECT_TRUE(is_one_idea("0 = 0 × (3 + 4)", "0 = 0 × (3! − 4)"));
  EXPECT_FALSE(is_one_idea("12 = 3 × 4", "1 − 2 = 3 − 4"));
  EXPECT_FALSE(is_one_idea("1 + 2 = 3 + 0", "1 + 2 = 3 × 0!"));
}

TEST(IdeaTally, CountsEachIdeaOnceAndThoseBeyondTheListApart) {
  std::vector<expr::Equation> answers;
  const auto add = [&](std::string_view text) {
    answers.push_back(equation(text));
    const IdeaTally tally = tally_ideas({1234}, answers);
    return std::array<int, 4>{tally.found, tally.listed, tally.extra, tally.last_is_new};
  };
  EXPECT_THAT(add("12 = 3 × 4"), ElementsAre(1, 2, 0, 1));
  EXPECT_THAT(add("12 ÷ 3 = 4"), ElementsAre(1, 2, 0, 0));
  EXPECT_THAT(add("1 × 2 = 3! − 4"), ElementsAre(1, 2, 1, 1));
  EXPECT_THAT(add("1 − 2 = 3 − 4"), ElementsAre(2, 2, 1, 1));
}

TEST(Likeness, TellsTheSameIdeaFromAShorterOrRarerOne) {
  EXPECT_EQ(likeness_of({1234}, equation("12 ÷ 3 = 4")), Likeness::same);
  EXPECT_EQ(likeness_of({1234}, equation("1 × 2 = 3! − 4")), Likeness::rarer);
  EXPECT_EQ(likeness_of({7249}, equation("7^2 = 49")), Likeness::shorter);
  EXPECT_EQ(likeness_of({2222}, equation("2 + 2 = 2 × 2")), Likeness::rarer);
}

}  // namespace
}  // namespace reckon::plate
