#include "target/countdown/check.hpp"

#include <gtest/gtest.h>

namespace reckon::target::countdown {
namespace {

std::string marked(std::string_view text, const Round& round = {{100, 75, 50, 25, 6, 3}, 952}) {
  const Check result = check(round, text).check;
  return std::string(name(result.verdict)) + ": " + result.message;
}

TEST(CountdownCheck, AcceptsTheTarget) {
  EXPECT_EQ(marked("((100+6)*3*75-50)/25"), "correct: That makes 952.");
  EXPECT_EQ(marked("952 = ((100 + 6) x 3 x 75 − 50) ÷ 25"), "correct: That makes 952.");
  EXPECT_EQ(marked("6*25", {{100, 75, 50, 25, 6, 3}, 150}), "correct: That makes 150.");
}

TEST(CountdownCheck, TheClosestValueWinsWhenTheTargetCannotBeMade) {
  const Round round{{1, 1, 2, 2, 3, 3}, 100};
  EXPECT_EQ(marked("3*3*(2+1)*(2+1)", round),
            "correct: That makes 81, which is 19 away. Nothing comes closer.");
  EXPECT_EQ(marked("3*3 = 9", round), "unbalanced: That makes 9, which is 91 away. You can get closer.");
}

TEST(CountdownCheck, InsistsOnPositiveWholeSteps) {
  EXPECT_EQ(marked("(3-6)+100"), "illegal: 3 − 6 is not above zero, and in Countdown every step must be.");
  EXPECT_EQ(marked("100+(75-50-25)"),
            "illegal: 25 − 25 is not above zero, and in Countdown every step must be.");
  EXPECT_EQ(marked("100/6*3"), "illegal: 100 ÷ 6 leaves a remainder, and in Countdown every step is whole.");
  EXPECT_EQ(marked("-3+100"), "illegal: Countdown has no negative numbers. Put the larger number first.");
}

TEST(CountdownCheck, InsistsOnTheTilesAndFourOperators) {
  EXPECT_EQ(marked("952"), "illegal: 952 was not dealt. Your numbers are 100 75 50 25 6 3.");
  EXPECT_EQ(marked("3*3"), "illegal: 3 was dealt once, so you can use it only once.");
  EXPECT_EQ(marked("6^3"), "illegal: You cannot use ^ here, only +, −, × and ÷.");
  EXPECT_EQ(marked("6*3 = 19"), "illegal: That makes 18, not 19.");
}

TEST(CountdownCheck, ScoresAsOnTelevision) {
  EXPECT_EQ((std::vector{points_for(0), points_for(1), points_for(5), points_for(6), points_for(10),
                         points_for(11)}),
            (std::vector{10, 7, 7, 5, 5, 0}));
}

}  // namespace
}  // namespace reckon::target::countdown
