#include "target/arithmetic.hpp"

#include <gtest/gtest.h>

#include <boost/multiprecision/cpp_int.hpp>

#include "core/random.hpp"

namespace reckon::target {
namespace {

std::optional<Fraction> by_big_integers(Operator op, Fraction a, Fraction b) {
  using Big =
      boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
  const Big a_share = Big(a.numerator) * b.denominator;
  const Big b_share = Big(b.numerator) * a.denominator;
  const std::array<Big, 4> tops{a_share + b_share, a_share - b_share, Big(a.numerator) * b.numerator,
                                a_share};
  Big top = tops[static_cast<std::size_t>(op)];
  Big bottom = op == Operator::divide ? b_share : Big(a.denominator) * b.denominator;
  if (bottom == 0) return std::nullopt;
  const Big factor = gcd(top, bottom) * bottom.sign();
  top /= factor;
  bottom /= factor;
  if (abs(top) > largest_step || bottom > largest_step) return std::nullopt;
  return Fraction{static_cast<std::int64_t>(top), static_cast<std::int64_t>(bottom)};
}

TEST(Apply, AgreesWithBigIntegersAtEverySize) {
  Random random(63);
  const auto term = [&] { return static_cast<std::int64_t>(random.next() >> random.between(1, 63)); };
  const auto fraction = [&] {
    const std::int64_t numerator = random.below(2) == 0 ? term() : -term();
    return reduced(numerator, std::max<std::int64_t>(1, term()));
  };
  for (int done = 0; done < 20'000; ++done) {
    const auto op = static_cast<Operator>(random.below(4));
    const Fraction a = fraction();
    const Fraction b = fraction();
    ASSERT_EQ(apply(op, a, b), by_big_integers(op, a, b)) << to_string(a) << symbol(op) << to_string(b);
  }
}

TEST(Apply, RootAndLogUndoEveryPowerAndNothingNearIt) {
  for (const std::int64_t base : {2, 3, 10, 999'983, 2'097'151}) {
    for (std::int64_t exponent = 2; const auto power = apply(Operator::power, {base}, {exponent});
         ++exponent) {
      EXPECT_EQ(apply(Operator::root, {exponent}, *power), Fraction{base});
      EXPECT_EQ(apply(Operator::log, {base}, *power), Fraction{exponent});
      for (const Fraction near : {Fraction{power->numerator - 1}, Fraction{power->numerator + 1}}) {
        EXPECT_FALSE(apply(Operator::root, {exponent}, near));
        EXPECT_FALSE(apply(Operator::log, {base}, near));
      }
    }
  }
}

TEST(Apply, KnowsTheEdgesOfPowerRootAndLog) {
  EXPECT_EQ(apply(Operator::power, {2}, {62}), Fraction{std::int64_t{1} << 62});
  EXPECT_EQ(apply(Operator::power, {1}, {largest_step}), Fraction{1});
  EXPECT_EQ(apply(Operator::power, {0}, {5}), Fraction{0});
  EXPECT_EQ(apply(Operator::power, {5}, {0}), Fraction{1});
  EXPECT_EQ(apply(Operator::root, {1000}, {1}), Fraction{1});
  EXPECT_EQ(apply(Operator::log, {7}, {1}), Fraction{0});
  EXPECT_FALSE(apply(Operator::power, {2}, {63}));
  EXPECT_FALSE(apply(Operator::power, {0}, {0}));
  EXPECT_FALSE(apply(Operator::power, {-2}, {2}));
  EXPECT_FALSE(apply(Operator::power, {4}, {1, 2}));
  EXPECT_FALSE(apply(Operator::root, {0}, {1}));
  EXPECT_FALSE(apply(Operator::log, {1}, {1}));
  EXPECT_FALSE(apply(Operator::log, {2}, {0}));
}

}  // namespace
}  // namespace reckon::target
