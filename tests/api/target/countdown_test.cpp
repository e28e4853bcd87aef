#include <gmock/gmock.h>

#include "player.hpp"
#include "support/data.hpp"
#include "support/refusal.hpp"

namespace reckon::api {
namespace {

TEST(CountdownMethods, SolveGivesTheClosestAndItsSteps) {
  const Json result = call("countdown.solve", {{"numbers", "1,1,2,2,3,3"}, {"target", 100}});
  EXPECT_EQ(result["value"], 81);
  EXPECT_EQ(result["distance"], 19);
  EXPECT_EQ(result["steps"].size(), 5U);
  EXPECT_EQ(call("countdown.solve", {{"numbers", {4, 100, 25}}, {"target", 100}})["expression"], "100");
}

TEST(CountdownMethods, CheckGivesDistanceAndPoints) {
  const Json result =
      call("countdown.check", {{"numbers", {100, 9, 3, 2}}, {"target", 905}, {"expression", "100*9+3"}});
  EXPECT_EQ(result["verdict"], "unbalanced");
  EXPECT_EQ(result["distance"], 2);
  EXPECT_EQ(result["points"], 7);
}

TEST(CountdownMethods, NameWhatIsWrongWithARequest) {
  const auto refusal = [](const Json& numbers) {
    return test::refusal([&] { call("countdown.solve", {{"numbers", numbers}, {"target", 500}}); });
  };
  EXPECT_EQ(refusal({1, 2, 101}), "\"numbers[2]\" must be a whole number from 1 to 100, not 101.");
  EXPECT_EQ(refusal({1, 2, 3, 4, 5, 6, 7}), "\"numbers\" must be a list of at most 6, not a list of 7.");
  EXPECT_THAT(refusal("1 2 x"), testing::StartsWith("A Countdown tile is a whole number, not"));
}

class CountdownPlay : public testing::Test, public TargetPlayer {
 protected:
  CountdownPlay() : TargetPlayer("countdown.play") {}

  Json best() const {
    return call("countdown.solve", {{"numbers", view["numbers"]}, {"target", view["target"]}});
  }
};

TEST_F(CountdownPlay, TheBestAnswerEndsTheRoundAndScoresOnce) {
  play("settings", {{"settings", {{"large", 4}, {"exact", true}}}});
  EXPECT_EQ(view["numbers"][3], 25);
  EXPECT_EQ(submit(best()["expression"])["feedback"]["outcome"], "solved");
  EXPECT_EQ(submit(best()["expression"])["feedback"]["outcome"], "refused");
  EXPECT_EQ(play("next")["statistics"], (Json{{"rounds", 1}, {"perfect", 1}, {"points", 10}}));
  EXPECT_EQ(view["numbers"][3], 25);
}

TEST_F(CountdownPlay, KeepsTheClosestValueThroughUndo) {
  play("open", {{"numbers", {100, 9, 3, 2}}, {"target", 905}});
  EXPECT_EQ(play("join", {{"left", 1}, {"operator", "divide"}, {"right", 3}})["feedback"]["outcome"],
            "refused");
  play("join", {{"left", 0}, {"operator", "multiply"}, {"right", 1}});
  EXPECT_EQ(submit("900 + 3")["closest"]["expression"], "100 × 9 + 3");
  play("restart");
  EXPECT_EQ(submit("100 + 9")["feedback"]["outcome"], "noted");
  EXPECT_EQ(view["steps"], Json{"100 + 9 = 109"});
  EXPECT_EQ(play("declare")["result"]["message"], "Your closest was 903, which is 2 away. 905 can be made.");
  EXPECT_EQ(view["statistics"]["rounds"], 0);
}

TEST_F(CountdownPlay, TheClockHidesTheTargetAndThenRunsOut) {
  EXPECT_EQ(play("settings", {{"settings", {{"clock", true}}}})["target"], nullptr);
  EXPECT_EQ(play("hint")["feedback"]["message"], "Start the clock first.");
  play("start");
  now += 29'000;
  EXPECT_EQ(play("start")["remaining"], 1'000);
  now += 1'000;
  EXPECT_EQ(submit(best()["expression"])["feedback"]["message"], "Time is up.");
  EXPECT_EQ(view["result"]["timed_out"], true);
  EXPECT_EQ(view["closest"]["tiles_used"], 1);
  EXPECT_EQ(play("next")["status"], "ready");
}

TEST_F(CountdownPlay, HintsLeadToTheBestAnswerButEarnNothing) {
  for (int round = 0; round < 20; ++round, play("next")) {
    play("join", {{"left", 0}, {"operator", "multiply"}, {"right", 1}});
    for (int i = 0; i < 7 && view["status"] == "playing"; ++i) play("hint");
    if (view["status"] == "playing") play("join", view["hint"]);
    ASSERT_EQ(view["result"]["perfect"], true) << view["numbers"] << view["target"];
    ASSERT_TRUE(view["hints_taken"] == 0 || view["result"]["points"] == 0);
  }
}

TEST_F(CountdownPlay, OpensTheFirstVersionOfItsSaveAndRefusesDamage) {
  state = Json::parse(test::read_text(test::data_path("saves/countdown-1.json")));
  const Json sample = state;
  EXPECT_EQ(play("look")["remaining"], 30'000);
  EXPECT_EQ(view["steps"].size(), 1U);
  EXPECT_EQ(state, sample);
  expect_damage_is_caught({"look", "hint", "declare"});
}

}  // namespace
}  // namespace reckon::api
