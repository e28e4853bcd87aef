#include "core/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>

namespace reckon {
namespace {

TEST(Random, IsSplitMix64) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Random, ShufflesEvenly) {
  Random random(1);
  std::map<std::array<int, 3>, int> seen;
  for (int i = 0; i < 6000; ++i) {
    std::array items = {1, 2, 3};
    random.shuffle(items);
    ++seen[items];
  }
  ASSERT_EQ(seen.size(), 6);
  for (const auto& [order, count] : seen) EXPECT_NEAR(count, 1000, 100);
}

TEST(Random, ASeedWordIgnoresCaseAndPadding) {
  EXPECT_EQ(seed_from("a"), 0xaf63dc4c8601ec8c);
  EXPECT_EQ(seed_from(" Otter\u00A0"), seed_from("otter"));
  EXPECT_NE(seed_from("otter"), seed_from("otters"));
}

}  // namespace
}  // namespace reckon
