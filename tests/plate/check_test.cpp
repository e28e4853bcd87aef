#include "plate/check.hpp"

#include <gtest/gtest.h>

#include "expr/read.hpp"
#include "expr/tokens.hpp"
#include "support/data.hpp"

namespace reckon::plate {
namespace {

TEST(PlateCheck, NamesTheRuleAndThePlaceOfAnIllegalAnswer) {
  struct Case {
    const char* plate;
    const char* answer;
    const char* rule;
    const char* place;
    const char* message;
  };
  const Case cases[] = {
      {"1372", "3−1=7+2", "wrong-order", "3", "Keep the digits in the order of 1372: 1 comes before this 3."},
      {"1372", "1+3=7", "unused-number", "", "Use all four digits: 2 is still missing."},
      {"1372", "1=3", "unused-number", "", "Use all four digits: 7 and 2 are still missing."},
      {"1372", "1+3=7−2−1", "extra-number", "1", "The plate has only one 1. Use each digit of 1372 once."},
      {"1122", "1+1=1+2", "extra-number", "1", "The plate has only two 1s. Use each digit of 1122 once."},
      {"4160", "4²=16+0", "extra-number", "²",
       "The plate has no 2. Use each digit of 4160 once, and count raised digits too."},
      {"1122", "1=1/(2-2)", "no-value", "1/(2-2)", "1 ÷ (2 − 2) has no value: you can't divide by zero."},
      {"0011", "0^0=1×1", "no-value", "0^0", "0^0 has no value: 0 can only be raised to a power above 0."},
      {"1521", "√(1−5)=2×1", "no-value", "√(1−5)",
       "√(1 − 5) has no value: a negative number has no square root, or any other even root."},
      {"5111", ".5!=1+1−1", "no-value", ".5!",
       ".5! has no value: ! and !! work only on whole numbers from 0 up."},
      {"4122", "(−4)^(1÷2)=2", "no-value", "(−4)^(1÷2)", nullptr},
  };
  for (const Case& each : cases) {
    const Check result = check(parse_plate(each.plate), each.answer);
    ASSERT_EQ(result.verdict, expr::Verdict::illegal) << each.answer;
    EXPECT_EQ(name(result.rule.value()), each.rule) << each.answer;
    EXPECT_EQ(slice(each.answer, result.place), each.place) << each.answer;
    if (each.message != nullptr) {
      EXPECT_EQ(result.message, each.message);
    }
  }
}

TEST(PlateCheck, SaysWhatEachSideOfAWrongAnswerComesTo) {
  EXPECT_EQ(check({1372}, "1+3=7+2").message, "The left side is 4 and the right side is 9.");
  EXPECT_EQ(check({1991}, "1+9^−9!=1").message, "The two sides are not exactly equal.");
}

TEST(PlateCheck, MeasuresOperationsScoreWorkAndTools) {
  EXPECT_EQ(check({2692}, "√(2 + 6 ÷ √9) = 2").measure, (Measure{4, 6, 3, {Tool::sqrt}}));
  EXPECT_EQ(check({9600}, "√9! = 6 + 0 + 0").measure, (Measure{4, 6, 1, {Tool::sqrt, Tool::factorial}}));
  EXPECT_EQ(check({4520}, "4^.5 = 2 + 0").measure,
            (Measure{3, 7, 0, {Tool::decimal, Tool::fractional_power}}));
  EXPECT_EQ(check({3820}, "³√−8 = −2 + 0").measure, (Measure{4, 6, 1, {Tool::root}}));
}

TEST(PlateCheck, HoldsABuiltEquationToThePlateToo) {
  const expr::Equation equation = expr::read_equation("0.7 = .70").value();
  EXPECT_EQ(check({770}, equation).verdict, expr::Verdict::correct);
  EXPECT_EQ(check({707}, equation).verdict, expr::Verdict::illegal);
}

TEST(PlateCheckSlow, AgreesWithTheReferenceOnEveryPlate) {
  const auto rows = test::read_rows(test::data_path("plates.tsv"));
  ASSERT_EQ(rows.size(), Plate::count + 1U);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const std::vector<std::string>& cells = rows[row];
    const Check basic = check(parse_plate(cells[0]), cells[3]);
    const Check fewest = check(parse_plate(cells[0]), cells[5]);
    ASSERT_EQ(basic.verdict, expr::Verdict::correct) << cells[3];
    ASSERT_EQ(fewest.verdict, expr::Verdict::correct) << cells[5];
    ASSERT_EQ(name(basic.measure.tier()), cells[1]) << cells[3];
    ASSERT_EQ(basic.measure.score, std::stoi(cells[2])) << cells[3];
    ASSERT_EQ(fewest.measure.operations, std::stoi(cells[4])) << cells[5];
  }
}

}  // namespace
}  // namespace reckon::plate
