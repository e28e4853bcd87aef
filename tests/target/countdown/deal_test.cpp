#include "target/countdown/deal.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/random.hpp"
#include "support/refusal.hpp"
#include "target/countdown/solve.hpp"

namespace reckon::target::countdown {
namespace {

TEST(CountdownDeal, DrawsDifferentRoundsFromTheBox) {
  for (int large = 0; large <= 4; ++large) {
    std::set<std::pair<std::vector<std::int64_t>, std::int64_t>> seen;
    for (const Round& round : deal({.large = large}, 7, 1000)) {
      validate(round);
      ASSERT_EQ(round.tiles.size(), tile_count);
      ASSERT_EQ(std::count_if(round.tiles.begin(), round.tiles.end(), [](auto tile) { return tile > 10; }),
                large);
      for (const std::int64_t tile : round.tiles) {
        ASSERT_LE(std::count(round.tiles.begin(), round.tiles.end(), tile), tile > 10 ? 1 : 2);
      }
      ASSERT_TRUE(seen.emplace(round.tiles, round.target).second);
    }
  }
}

TEST(CountdownDeal, CanKeepToTargetsThatCanBeMade) {
  const auto misses = [](const Dealing& dealing) {
    const auto rounds = deal(dealing, 7, 200);
    return std::count_if(rounds.begin(), rounds.end(),
                         [](const Round& round) { return solve(round).value != round.target; });
  };
  EXPECT_GT(misses({.large = 0}), 0);
  EXPECT_EQ(misses({.large = 0, .exact = true}), 0);
}

TEST(CountdownDeal, SeedsDealWhatTheyAlwaysHave) {
  EXPECT_EQ(deal({}, seed_from("maple"), 2),
            (std::vector<Round>{{{100, 75, 8, 8, 4, 2}, 422}, {{100, 10, 10, 7, 3, 3}, 902}}));
  EXPECT_EQ(deal({.large = 2}, seed_from("7")), (std::vector<Round>{{{100, 50, 10, 10, 9, 7}, 861}}));
}

TEST(CountdownDeal, RefusesWhatTheBoxCannotDeal) {
  EXPECT_EQ(test::refusal([] { deal({.large = 5}, 1); }), "The box has 4 large tiles, so it cannot deal 5.");
  EXPECT_EQ(test::refusal([] { deal({}, 1, 10'001); }), "A set has 1 to 10000 rounds, not 10001.");
}

}  // namespace
}  // namespace reckon::target::countdown
