#include <gmock/gmock.h>

#include <set>

#include "player.hpp"
#include "support/data.hpp"
#include "support/refusal.hpp"

namespace reckon::api {
namespace {

using testing::HasSubstr;

class TargetPlay : public testing::Test, public TargetPlayer {
 protected:
  TargetPlay() : TargetPlayer("target.play") {}

  const Json& solve() {
    Json question = view["rules"];
    question["numbers"] = view["numbers"];
    return submit(call("target.solve", question)["solutions"].at(0));
  }

  void win_streak(int length) {
    for (int i = 0; i < length; ++i) {
      solve();
      play("next");
    }
  }

  const Json& change(const Json& settings) { return play("settings", {{"settings", settings}}); }
};

TEST_F(TargetPlay, TapsShowAsCardsAndSteps) {
  play("open", {{"numbers", "3388"}});
  play("join", {{"left", 2}, {"operator", "divide"}, {"right", 0}});
  EXPECT_EQ(view["slots"][0],
            (Json{{"text", "8/3"}, {"numerator", "8"}, {"denominator", "3"}, {"from", "8 ÷ 3"}}));
  EXPECT_EQ(view["slots"][2], nullptr);
  EXPECT_EQ(view["newest"], 0);
  EXPECT_EQ(play("open", {{"numbers", {3, 3, 8, 8}}})["steps"], Json{"8 ÷ 3 = 8/3"});
  EXPECT_EQ(play("hint")["hint"], (Json{{"kind", "step"},
                                        {"left", 1},
                                        {"operator", "subtract"},
                                        {"right", 0},
                                        {"text", "Try 3 − 8/3 = 1/3."}}));
  EXPECT_EQ(play("look")["hint"]["kind"], "step");
  EXPECT_EQ(play("undo")["steps"], Json::array());
  EXPECT_EQ(view["hints_taken"], 1);
  EXPECT_EQ(play("undo")["feedback"]["outcome"], "refused");
}

TEST_F(TargetPlay, KeepsTheDraftAndPointsAtMistakes) {
  play("open", {{"numbers", "3388"}});
  play("draft", {{"text", "8 × (3"}});
  EXPECT_EQ(play("look")["draft"], "8 × (3");
  EXPECT_EQ(view["typing"], (Json{{"total", "24"}, {"spent", {true, false, true, false}}}));
  EXPECT_EQ(submit("8 × 3 × 7")["feedback"]["place"], (Json{{"start", 8}, {"end", 9}}));
}

TEST_F(TargetPlay, AHandCountsOnce) {
  EXPECT_EQ(solve()["streak"], 1);
  EXPECT_EQ(view["answers"]["yours"]["steps"].size(), 3U);
  EXPECT_EQ(solve()["feedback"]["outcome"], "refused");
  EXPECT_EQ(play("next")["streak"], 1);
  EXPECT_EQ(view["answers"], nullptr);
}

TEST_F(TargetPlay, AsksBeforeEndingAStreak) {
  win_streak(2);
  const Json before = state;
  for (const char* type : {"next", "reveal", "settings"}) {
    state = before;
    Json move = {{"settings", {{"level", "hard"}}}};
    EXPECT_EQ(play(type, move)["confirm"], "This will end your streak of 2. Go ahead?");
    EXPECT_EQ(state, before);
    move["confirm"] = true;
    EXPECT_EQ(play(type, move)["streak"], 0);
    EXPECT_EQ(view["statistics"]["best_streak"], 2);
  }
}

TEST_F(TargetPlay, RemembersSettingsAndKeepsThemWhenOthersCannotBeDealt) {
  change({{"level", "easy"}});
  change({{"target", 10}, {"max", 9}});
  EXPECT_EQ(play("next")["level"], "easy");
  EXPECT_EQ(view["target"], 10);
  EXPECT_THAT(test::refusal([&] { change({{"max", 1}}); }), HasSubstr("there is no"));
  EXPECT_EQ(change({{"size", 5}})["numbers"].size(), 5U);
  EXPECT_EQ(view["settings"]["level"], nullptr);
  EXPECT_EQ(view["settings"]["max"], 9);
}

TEST_F(TargetPlay, DealsEveryHandBeforeRepeatingOne) {
  change({{"min", 1}, {"max", 2}, {"solvability", "either"}});
  std::set<Json> seen;
  for (int i = 0; i < 5; ++i, play("next")) EXPECT_TRUE(seen.insert(view["numbers"]).second);
  EXPECT_TRUE(seen.contains(view["numbers"]));
}

TEST_F(TargetPlay, NoSolutionIsRightOrEndsTheStreak) {
  change({{"solvability", "unsolvable"}});
  EXPECT_EQ(play("no-solution")["streak"], 1);
  EXPECT_EQ(view["answers"]["solution"], nullptr);
  change({{"solvability", "either"}, {"min", 6}, {"max", 6}});
  EXPECT_EQ(view["level"], nullptr);
  EXPECT_EQ(play("no-solution")["feedback"]["outcome"], "wrong");
  EXPECT_EQ(view["streak"], 0);
  EXPECT_EQ(view["status"], "playing");
}

TEST_F(TargetPlay, TheDailyHandRefundsNothingAndTheDealtOneWaits) {
  win_streak(1);
  const Json dealt = view["numbers"];
  EXPECT_EQ(play("daily")["numbers"], call("target.new", {{"date", today}})["hands"][0]["numbers"]);
  play("hint");
  EXPECT_EQ(play("resume")["numbers"], dealt);
  EXPECT_EQ(play("daily")["hints_taken"], 1);
  EXPECT_EQ(solve()["share"], "Reckon 24, 2026-03-14: solved with 1 hint");
  play("daily", {{"date", "2026-03-13"}});
  EXPECT_EQ(solve()["statistics"]["day_streak"], 2);
  EXPECT_EQ(play("daily")["status"], "solved");
  EXPECT_EQ(view["streak"], 3);
  EXPECT_EQ(test::refusal([&] {
              play("daily", {{"date", "2026-03-15"}});
            }),
            "The hand of 2026-03-15 is not out yet.");
}

TEST_F(TargetPlay, ALinkGivesAFriendTheSameDeals) {
  change({{"level", "hard"}});
  play("next");
  TargetPlayer other(method);
  other.play("set", view["link"]);
  for (int i = 0; i < 3; ++i, play("next"), other.play("next"))
    EXPECT_EQ(other.view["numbers"], view["numbers"]);
  EXPECT_EQ(other.view["settings"]["level"], nullptr);
}

TEST_F(TargetPlay, ASetIsTheWorksheetsHandsAndComesBackToSkippedOnes) {
  const Json sheet = call("target.new", {{"seed", "Class 4"}, {"count", 2}, {"level", "easy"}})["hands"];
  const Json link = {{"seed", "class 4"}, {"count", 2}, {"settings", {{"level", "easy"}}}};
  EXPECT_EQ(play("set", link)["numbers"], sheet[0]["numbers"]);
  EXPECT_EQ(play("next")["numbers"], sheet[1]["numbers"]);
  EXPECT_EQ(play("set", link)["source"]["index"], 1);
  EXPECT_EQ(solve()["source"]["marks"], (Json{"playing", "solved"}));
  EXPECT_EQ(play("next")["source"]["index"], 0);
  solve();
  EXPECT_EQ(play("next")["source"]["kind"], "dealt");
  EXPECT_EQ(play("set", link)["status"], "solved");
}

TEST_F(TargetPlay, ASprintLastsTwoMinutesAndKeepsABest) {
  win_streak(1);
  EXPECT_EQ(play("sprint", {{"level", "easy"}})["source"]["remaining"], 120'000);
  EXPECT_EQ(play("hint")["feedback"]["outcome"], "refused");
  EXPECT_EQ(solve()["status"], "playing");
  play("next");
  now += 119'999;
  EXPECT_EQ(solve()["source"]["solved"], 2);
  ++now;
  EXPECT_EQ(solve()["feedback"]["message"], "Time is up.");
  EXPECT_EQ(view["share"], "Reckon 24 sprint (easy): 2 hands in two minutes");
  EXPECT_EQ(view["statistics"]["best_sprints"]["easy"], 2);
  EXPECT_EQ(view["streak"], 1);

  EXPECT_EQ(play("sprint", {{"level", "easy"}})["source"]["to_beat"], 2);
  now = 0;
  EXPECT_EQ(play("look")["source"]["remaining"], 120'000);
  now = 120'000;
  EXPECT_EQ(play("next")["source"]["over"], true);
  EXPECT_EQ(play("next")["source"]["kind"], "dealt");
}

TEST_F(TargetPlay, OpensTheFirstVersionOfItsSave) {
  state = Json::parse(test::read_text(test::data_path("saves/24-1.json")));
  const Json sample = state;
  EXPECT_EQ(play("look")["source"]["kind"], "sprint");
  EXPECT_EQ(view["streak"], 2);
  EXPECT_EQ(state, sample);
  EXPECT_EQ(play("resume")["hint"]["kind"], "step");
  state["version"] = 2;
  EXPECT_THAT(test::refusal([&] { play("look"); }), HasSubstr("from a later Reckon"));
}

using TargetPlaySlow = TargetPlay;

TEST_F(TargetPlaySlow, ADamagedSaveIsRefusedOrPlaysOn) {
  state = Json::parse(test::read_text(test::data_path("saves/24-1.json")));
  expect_damage_is_caught({"look", "resume"});
  play("set", state["set"]["run"]);
  expect_damage_is_caught({"hint", "next"});
}

}  // namespace
}  // namespace reckon::api
