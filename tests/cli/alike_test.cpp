// What a user learns in one game's commands holds in the others.

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace reckon::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(EveryGame, TellsTheSeedThatRepeatsAFreshDeal) {
  for (const std::string game : {"plate", "24", "countdown", "mathem"}) {
    const Outcome fresh = run_reckon({game, "new", "--count", "5"});
    ASSERT_THAT(fresh.err, HasSubstr("--seed")) << game;
    const std::size_t start = fresh.err.rfind(' ') + 1;
    const std::string seed = fresh.err.substr(start, fresh.err.size() - start - 1);
    const Outcome again = run_reckon({game, "new", "--count", "5", "--seed", seed});
    EXPECT_EQ(again.out, fresh.out);
    EXPECT_EQ(again.err, "");
  }
}

TEST(EveryGame, DealsAfreshUnlessItsLuckIsFixed) {
  for (const std::string game : {"plate", "24", "countdown", "mathem"}) {
    const std::string deal = "reckon " + game + " new --count 20";
    EXPECT_EQ(run_shell(deal).out, run_shell(deal).out);
    EXPECT_NE(run_shell("env -u RECKON_LUCK " + deal).out, run_shell("env -u RECKON_LUCK " + deal).out);
  }
}

TEST(EveryGame, PlaysOnAfterABadLineAndStopsAtQuit) {
  for (const std::string game : {"plate", "24", "mathem"}) {
    const Outcome outcome = run_reckon({game, "play"}, "\xFF\n QUIT \n12\xFF\n");
    EXPECT_EQ(outcome.status, 0) << game;
    EXPECT_THAT(outcome.out, HasSubstr("not valid UTF-8 at byte 1"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("at byte 3")));
  }
}

TEST(DailyGames, DealTodayInEitherSpelling) {
  for (const std::string game : {"plate", "24"}) {
    const Outcome daily = run_reckon({game, "new", "--daily"});
    EXPECT_EQ(daily.status, 0) << game;
    const Outcome today = run_reckon({game, "new", "--date", "Today"});
    const Outcome perhaps_past_midnight = run_reckon({game, "new", "--daily"});
    EXPECT_THAT(today.out, testing::AnyOf(daily.out, perhaps_past_midnight.out));
    EXPECT_EQ(run_reckon({game, "new", "--daily", "--date", "2024-03-14"}).status, 2);
  }
}

TEST(DailyGames, PlayAPastDayAndShareIt) {
  for (const std::string game : {"plate", "24"}) {
    EXPECT_THAT(run_reckon({game, "play", "--date", "2024-03-14"}).out, HasSubstr("2024-03-14")) << game;
    const Outcome typed = run_reckon({game, "play"}, "daily 2024-03-14\nshow\nshare\n");
    EXPECT_THAT(typed.out, testing::ContainsRegex("Reckon[^\n]*2024-03-14"));
  }
}

TEST(DailyGames, TakeALevelByItsName) {
  EXPECT_THAT(run_reckon({"plate", "play", "1284"}, "expert\n").out, HasSubstr("· Expert ·"));
  EXPECT_THAT(run_reckon({"24", "play", "1234"}, "expert\n").out, HasSubstr("÷   expert"));
}

}  // namespace
}  // namespace reckon::test
