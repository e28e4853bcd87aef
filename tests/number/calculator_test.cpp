#include <gtest/gtest.h>

#include "number/real.hpp"

namespace reckon::number {
namespace {

template <class T>
concept HasEquals = requires(T x) {
  x == x;
};
static_assert(HasEquals<Rational> && !HasEquals<Real>);

/// √(3 + √8) against 1 + √2.
Truth denest(Calculator& calculator) {
  const auto root = [&](const Real& x) { return calculator.root(2, x); };
  const Outcome left = root(8).and_then([&](const Real& x) { return calculator.add(3, x); }).and_then(root);
  const Outcome right = root(2).and_then([&](const Real& x) { return calculator.add(1, x); });
  return left && right ? calculator.equal(*left, *right) : Truth::undecided;
}

TEST(Calculator, DoesShortFractionsForNothing) {
  Calculator calculator(0);
  const Real third = calculator.divide(1, 3).value();
  EXPECT_EQ(calculator.equal(calculator.power(-8, third).value(), -2), Truth::yes);
  EXPECT_EQ(calculator.equal(calculator.factorial(20).value(), 2'432'902'008'176'640'000), Truth::yes);
  EXPECT_EQ(calculator.equal(third, Rational(333, 1000)), Truth::no);
}

TEST(Calculator, IsUndecidedRatherThanWrongWhenWorkRunsOut) {
  Calculator ample;
  ASSERT_EQ(denest(ample), Truth::yes);
  const std::int64_t needed = Calculator::standard_allowance - ample.work_left();
  for (std::int64_t allowance = 0; allowance < needed; allowance += needed / 200) {
    Calculator short_of_work(allowance);
    EXPECT_EQ(denest(short_of_work), Truth::undecided) << allowance;
  }
  Calculator just_enough(needed);
  EXPECT_EQ(denest(just_enough), Truth::yes);
}

TEST(Calculator, StopsAFractionThatKeepsGrowing) {
  Calculator calculator;
  Outcome value = Real(3);
  for (int squarings = 0; squarings < 64 && value; ++squarings) value = calculator.multiply(*value, *value);
  ASSERT_FALSE(value);
  EXPECT_EQ(value.error(), Fault::undecided);
}

}  // namespace
}  // namespace reckon::number
