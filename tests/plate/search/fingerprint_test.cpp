#include "plate/search/fingerprint.hpp"

#include <gtest/gtest.h>

#include <initializer_list>

#include "plate/search/operand.hpp"

namespace reckon::plate::search {
namespace {

using expr::Op;

Operand digit_after(int digit, std::initializer_list<Op> steps = {}) {
  Operand operand = Operand::of_digit(digit, false);
  for (const Op step : steps) operand = apply_step(step, operand).value();
  return operand;
}

Operand root_of(int digit) { return digit_after(digit, {Op::sqrt}); }

TEST(Fingerprint, MultipliesAsNumbersDo) {
  for (std::uint64_t a : {0, 1, 6, 127, 1999, 2001, 40'320}) {
    for (std::uint64_t b : {1, 2, 71, 120, 5040}) {
      EXPECT_EQ(Fingerprint::whole(a) * Fingerprint::whole(b), Fingerprint::whole(a * b)) << a << " " << b;
    }
  }
  EXPECT_EQ(Fingerprint::whole(2003) * Fingerprint::whole(2003), Fingerprint::whole(2003 * 2003));
  EXPECT_EQ(-Fingerprint::whole(2) * -Fingerprint::whole(3), Fingerprint::whole(6));
  EXPECT_NE(-Fingerprint::one(), Fingerprint::one());
}

TEST(Fingerprint, RecognisesWholeNumbersHoweverTheyCameAbout) {
  EXPECT_EQ((root_of(2).value * root_of(8).value).as_whole(), 4);
  const auto factorial = [](int n) { return apply_step(Op::factorial, Fingerprint::whole(n)).value(); };
  EXPECT_EQ((factorial(720) / factorial(719)).as_whole(), 720);
  EXPECT_EQ(root_of(2).value.as_whole(), std::nullopt);
  EXPECT_EQ((-Fingerprint::one()).as_whole(), std::nullopt);
}

TEST(Fingerprint, TakesNoStepThatIsIdleOrHasNoValue) {
  EXPECT_EQ(apply_step(Op::sqrt, Fingerprint::one()), std::nullopt);
  EXPECT_EQ(apply_step(Op::factorial, Fingerprint::whole(2)), std::nullopt);
  EXPECT_EQ(apply_step(Op::sqrt, -Fingerprint::whole(4)), std::nullopt);
  EXPECT_EQ(apply_step(Op::factorial, Fingerprint::fraction(1, 2)), std::nullopt);
  EXPECT_EQ(apply_step(Op::double_factorial, Fingerprint()), Fingerprint::one());
}

TEST(Operand, AddsRootsThatAreAlike) {
  EXPECT_EQ(add_operands(root_of(2), root_of(8)), apply_step(Op::sqrt, Fingerprint::whole(18)));
  EXPECT_EQ(subtract_operands(root_of(2), root_of(8)), -root_of(2).value);
}

TEST(Operand, SeesThroughNestedRoots) {
  const Fingerprint sum = add_operands(digit_after(1), root_of(2)).value();
  EXPECT_EQ(sum * sum, add_operands(digit_after(3), root_of(8)));
  const Fingerprint difference = subtract_operands(root_of(2), root_of(3)).value();
  EXPECT_TRUE(difference.is_negative());
  EXPECT_EQ(difference * difference,
            subtract_operands(digit_after(5), digit_after(4, {Op::factorial, Op::sqrt})));
  EXPECT_NE(sum, add_operands(digit_after(1), root_of(3)));
}

TEST(Operand, RaisesToIrrationalPowersAndBack) {
  const Exponent by_root_two = as_exponent(root_of(2)).value();
  const Fingerprint two = Fingerprint::whole(2);
  const Fingerprint four = Fingerprint::whole(4);
  EXPECT_EQ(four.raised(by_root_two.factor), two.raised(as_exponent(root_of(8))->factor));
  EXPECT_EQ(four.raised(by_root_two.divisor), two.raised(by_root_two.factor));
}

TEST(Operand, FindsOnlyLogarithmsThatAreFractions) {
  EXPECT_EQ(logarithm(digit_after(8), digit_after(4))->value, Fingerprint::fraction(2, 3));
  EXPECT_EQ(logarithm(Operand::of_digit(5, true), digit_after(8))->whole, -3);
  EXPECT_FALSE(logarithm(digit_after(2), digit_after(6)));
}

}  // namespace
}  // namespace reckon::plate::search
