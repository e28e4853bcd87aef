#include "core/streak.hpp"

#include <gtest/gtest.h>

namespace reckon {
namespace {

/// On 2 January, after three solved days that span the new year.
int streak_when_today_is(DailyResult result) {
  constexpr Date today{2027, 1, 2};
  return daily_streak(today, [&](Date date) {
    if (date == today) return result;
    return date >= Date{2026, 12, 30} ? DailyResult::solved : DailyResult::unfinished;
  });
}

TEST(DailyStreak, LastsUntilTodayIsGivenUp) {
  EXPECT_EQ(streak_when_today_is(DailyResult::unfinished), 3);
  EXPECT_EQ(streak_when_today_is(DailyResult::solved), 4);
  EXPECT_EQ(streak_when_today_is(DailyResult::given_up), 0);
}

}  // namespace
}  // namespace reckon
