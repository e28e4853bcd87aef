#include "mathem/operators.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <limits>

#include "mathem/departures.hpp"
#include "mathem/portable_math.hpp"

namespace reckon::mathem {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

const Operator& spelt(std::string_view faces) {
  return operator_of(faces[0], faces.size() == 1 ? blank_face : faces[1]);
}

struct Sum {
  Value hi;
  std::string_view faces;
  Value lo;
  Value by_manual;
  std::optional<Value> by_module;
};

constexpr Value most_negative = std::numeric_limits<Value>::min();

TEST(Operators, FollowTheManualAndTheModule) {
  const std::vector<Sum> sums{{17, "+", 5, 22, 22},
                              {17, "-", 5, 12, 12},
                              {17, "/", 5, 2, 2},
                              {17, "/", 0, 0, 0},
                              {12, "^", 10, 6, 6},
                              {4, "++", 3, 10, 10},
                              {3, "++", 2, 7, 6},
                              {2, "++", 2, 5, std::nullopt},
                              {1, "++", 0, 2, 0},
                              {11, "+-", 5, 7, 7},
                              {6, "+/", 2, 3, 3},
                              {8, "+/", 8, 8, 7},
                              {9, "+/", 0, 0, 0},
                              {12, "+^", 10, 14, 14},
                              {8, "--", 5, 4, 4},
                              {7, "--", 6, 5, std::nullopt},
                              {1, "--", 1, 1, 0},
                              {100, "-/", 0, 10, 10},
                              {12, "-^", 10, 8, 8},
                              {17, "//", 7, 1, 1},
                              {14, "//", 7, 0, 0},
                              {7, "/^", 5, 6, 6},
                              {12, "^^", 10, 6, 6},
                              {6, "^^", 0, 6, 7},
                              {0, "+/", 0, 0, most_negative},
                              {90000001, "+/", 80000002, 84705883, 84705885}};
  for (const Sum& sum : sums) {
    SCOPED_TRACE(testing::Message() << sum.hi << sum.faces << sum.lo);
    EXPECT_EQ(spelt(sum.faces).apply(sum.hi, sum.lo), sum.by_manual);
    EXPECT_EQ(module_result(spelt(sum.faces), sum.hi, sum.lo), sum.by_module);
  }
}

TEST(Operators, IgnoreTheOrderOfAPair) {
  for (const char first : operator_faces) {
    for (const char last : operator_faces) {
      EXPECT_EQ(&operator_of(first, last), &operator_of(last, first));
      EXPECT_THAT(operator_of(first, last).spelling, UnorderedElementsAre(first, last));
    }
  }
}

TEST(Operators, WrapOrSeeNoDigitsAfterANegativeResult) {
  const Value negative = most_negative + 3;
  EXPECT_EQ(module_result(spelt("+"), 5, negative), most_negative + 8);
  EXPECT_EQ(module_result(spelt("-"), 2, negative), std::numeric_limits<Value>::max());
  EXPECT_EQ(module_result(spelt("/"), 5, negative), 5);
  EXPECT_EQ(module_result(spelt("//"), 7, negative), -5);
  EXPECT_EQ(module_result(spelt("++"), 4, negative), 10);
  EXPECT_EQ(module_result(spelt("+^"), 5, negative), 5);
  EXPECT_EQ(module_result(spelt("-/"), 55, negative), 5);
  EXPECT_EQ(module_result(spelt("+/"), 5, negative), most_negative);
}

/// The module's iteration, given far longer than it needs when it ends at all.
std::optional<Value> newton_root(Value x) {
  Value guess = x / 2;
  Value last = 0;
  for (int round = 0; round < 100; ++round) {
    if (guess == last) return guess;
    last = guess;
    guess = (guess + x / guess) / 2;
  }
  return std::nullopt;
}

TEST(Operators, HangJustWhereNewtonsIterationDoes) {
  for (Value hi = 0; hi < 200; ++hi) {
    for (Value lo = 0; lo <= hi; ++lo) {
      ASSERT_EQ(module_result(spelt("--"), hi, lo), newton_root(std::abs(lo * lo - (hi - lo) * (hi - lo))));
    }
  }
}

TEST(Operators, TakeExactRootsWhereADoubleRoundsUp) {
  constexpr std::uint64_t root = 4'000'000'001;
  EXPECT_EQ(isqrt(root * root), root);
  EXPECT_EQ(isqrt(root * root - 1), root - 1);
}

TEST(FloatMean, OffersBothSidesOfAWholeMeanAndTheUnroundedSum) {
  EXPECT_THAT(possible_module_results(spelt("+/"), 8, 8), ElementsAre(7, 8));
  EXPECT_THAT(possible_module_results(spelt("+/"), 90000001, 80000002), ElementsAre(84705885, 84705883));
  EXPECT_THAT(possible_module_results(spelt("+/"), 9, 8), ElementsAre(8));
  EXPECT_THAT(possible_module_results(spelt("+"), 8, 8), ElementsAre(16));
}

TEST(FloatMean, HasPortableFunctionsWithKnownBits) {
  EXPECT_EQ(portable_log10(1), 0);
  EXPECT_EQ(portable_log10(1000), 3);
  EXPECT_EQ(portable_log10(2), 0x1.34413509f79ffp-2);
  EXPECT_EQ(portable_pow10(8), 1e8);
  EXPECT_EQ(portable_pow10(0.5), 0x1.94c583ada5b53p+1);
}

TEST(FloatMean, MatchesTheGamesLibraryOnEverySmallPairWithAWholeMean) {
#if __GLIBC__ == 2 && __GLIBC_MINOR__ == 36 && defined(__x86_64__)
  for (Value hi = 1; hi < 2000; ++hi) {
    for (Value lo = 1; lo <= hi; ++lo) {
      if (2 * hi * lo % (hi + lo) != 0 && hi > 200) continue;
      const double half_sum = static_cast<float>(hi + lo) / 2;
      const double mean = std::pow(10, std::log10(hi) + std::log10(lo) - std::log10(half_sum));
      ASSERT_EQ(module_result(spelt("+/"), hi, lo), static_cast<Value>(mean)) << hi << " +/ " << lo;
    }
  }
#else
  GTEST_SKIP() << "The module was measured with glibc 2.36 on x86-64.";
#endif
}

}  // namespace
}  // namespace reckon::mathem
