#include "number/integer.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "number/primes.hpp"
#include "number/rational.hpp"

namespace reckon::number {
namespace {

/// Lengths gather around 63 bits, where a word gives way to Boost.
Integer random_integer(Random& random) {
  const int bits = random.below(2) == 0 ? random.between(60, 66) : random.between(1, 400);
  Integer value = 1;
  for (int bit = 1; bit < bits; ++bit) value = value + value + random.between(0, 1);
  return random.below(2) == 0 ? value : -value;
}

TEST(Integer, NeverWrapsAtTheEdgeOfAWord) {
  const Integer largest = std::numeric_limits<std::int64_t>::max();
  EXPECT_EQ((largest + 1).bits(), 64);
  EXPECT_EQ(-(-largest - 1), largest + 1);
  EXPECT_EQ(shift(-1, 62) * 2, -largest - 1);
  EXPECT_TRUE((largest + 1 - 1).is_word());
  EXPECT_LT(-largest - 1, -largest);
}

TEST(Integer, KeepsTheLawsOfArithmetic) {
  Random random(5);
  for (int round = 0; round < 1000; ++round) {
    const Integer a = random_integer(random);
    const Integer b = random_integer(random);
    const Integer c = abs(random_integer(random));
    EXPECT_EQ((a + b) * c - b * c, a * c);
    EXPECT_EQ(a / b * b + a % b, a);
    EXPECT_EQ(a < b, (a - b).sign() < 0);
    EXPECT_EQ(gcd(a * c, b * c), gcd(a, b) * c);
    EXPECT_EQ(a.is_odd(), a % 2 != 0);
    const int places = random.between(0, 130);
    EXPECT_EQ(shift(a, places), a * pow(2, places));
    EXPECT_EQ(shift(a, -places), floor_divide(a, pow(2, places)));
    EXPECT_EQ(Rational(a, c) + Rational(b, c), Rational(a + b, c));
    EXPECT_EQ(Rational(a, b) * Rational(b, c), Rational(a, c));
  }
}

TEST(Integer, RootsRoundDown) {
  Random random(6);
  for (int round = 0; round < 300; ++round) {
    const Integer root = abs(random_integer(random));
    const int index = random.between(2, 9);
    EXPECT_EQ(floor_root(pow(root, index), index), root);
    EXPECT_EQ(floor_root(pow(root, index) - 1, index), root - 1);
  }
}

TEST(Factorize, LeavesACofactorThatIsNoPerfectPower) {
  const std::vector<Factor> factors = factorize(pow(2, 100) * 1021 * pow(1031 * 1033, 6));
  ASSERT_EQ(factors.size(), 3U);
  EXPECT_EQ(std::pair(factors[0].base, factors[0].count), std::pair(Integer(2), std::int64_t{100}));
  EXPECT_EQ(std::pair(factors[1].base, factors[1].count), std::pair(Integer(1021), std::int64_t{1}));
  EXPECT_EQ(std::pair(factors[2].base, factors[2].count), std::pair(Integer(1031 * 1033), std::int64_t{6}));
}

}  // namespace
}  // namespace reckon::number
