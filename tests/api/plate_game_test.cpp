#include <gtest/gtest.h>

#include <string>

#include "api/dispatch.hpp"
#include "api/json.hpp"
#include "core/random.hpp"
#include "support/data.hpp"
#include "support/refusal.hpp"

namespace reckon::api {
namespace {

Json plates_turn(const Json& state, const Json& move) {
  return call("plate.play", {{"state", state}, {"move", move}, {"today", "2026-12-25"}, {"seed", 1}});
}

Json plates_sample() { return Json::parse(test::read_text(test::data_path("saves/plates-1.json"))); }

TEST(PlateCheckMethod, GivesEveryCaseItsVerdict) {
  const auto lines = test::read_lines(test::data_path("plate-check.jsonl"));
  ASSERT_FALSE(lines.empty());
  for (const std::string& line : lines) {
    const Json expected = Json::parse(line);
    Json result = call("plate.check", expected);
    for (const char* key : {"verdict", "operations", "score", "tier"}) {
      if (expected.contains(key)) {
        EXPECT_EQ(result[key], expected[key]) << line;
      }
    }
    EXPECT_NE(result["message"], "") << line;
    EXPECT_EQ(result.contains("place"), expected["verdict"] == "illegal") << line;
  }
}

TEST(PlateCheckMethod, RefusesABadRequest) {
  const auto refusal = [](const Json& params) { return test::refusal([&] { call("plate.check", params); }); };
  EXPECT_EQ(refusal({{"plate", 42}, {"equation", "4=2"}}),
            R"("plate" must be a string of four digits, such as "1372", not 42.)");
  EXPECT_EQ(refusal({{"plate", "1372"}}), R"("equation" is missing: it must be a string.)");
  EXPECT_EQ(refusal({{"plate", "1372"}, {"equation", std::string(501, '(')}}),
            "The answer is longer than the limit of 500 characters.");
}

TEST(PlateTypeMethod, CountsPositionsAsABrowserDoes) {
  const Json typed = call("plate.type", {{"plate", "1372"}, {"text", "🙂sqrt(1*7"}, {"caret", 6}});
  EXPECT_EQ(typed["text"], "🙂√(1×7");
  EXPECT_EQ(typed["caret"], 3);
  EXPECT_EQ(typed["roots"], Json::parse(R"([{"sign": 2, "start": 3, "end": 7}])"));
  EXPECT_EQ(typed["problem"]["start"], 6);
  EXPECT_EQ(typed["spent"], Json({true, false, true, false}));
}

TEST(PlateTypeMethod, ShowsTotalsOnlyInNormal) {
  for (const std::string mode : {"normal", "restricted", "eco"}) {
    Json params =
        plates_turn(nullptr, {{"type", "open"}, {"plate", "1372"}, {"mode", mode}})["view"]["typing"];
    params["text"] = "1+3=7";
    EXPECT_EQ(call("plate.type", params)["left"].is_null(), mode != "normal");
  }
}

TEST(PlateNewMethod, GivesAnswersWithinTheToolsThatTheCheckerAccepts) {
  const Json dealt =
      call("plate.new", {{"seed", 7}, {"count", 20}, {"tools", Json::array()}, {"answers", true}});
  ASSERT_EQ(dealt["plates"].size(), 20U);
  for (const Json& each : dealt["plates"]) {
    const Json checked =
        call("plate.check", {{"plate", each["plate"]}, {"equation", each["basic"]["equation"]}});
    EXPECT_EQ(checked["verdict"], "correct");
    EXPECT_EQ(checked["tier"], "basic");
  }
}

TEST(PlateNewMethod, DealsTheSameDailyPlateAsTheGame) {
  EXPECT_EQ(call("plate.new", {{"date", "2026-12-25"}})["plates"][0]["plate"],
            plates_turn(nullptr, {{"type", "daily"}})["view"]["plate"]);
}

TEST(PlatePlayMethod, KeepsAnswersOutOfSightUntilThePuzzleIsOver) {
  Json turn = plates_turn(nullptr, {{"type", "open"}, {"plate", "1372"}, {"mode", "eco"}});
  EXPECT_EQ(turn["view"]["answers"], nullptr);
  EXPECT_EQ(turn["view"]["goal"]["operations"], nullptr);
  turn = plates_turn(turn["state"], {{"type", "submit"}, {"text", "1=3!-7+2"}});
  EXPECT_EQ(turn["view"]["status"], "solved");
  EXPECT_EQ(turn["view"]["answers"]["yours"]["equation"], "1 = 3! − 7 + 2");
  EXPECT_EQ(turn["view"]["solved"], Json::array({1372}));
}

TEST(PlateSave, OfVersionOneStillOpens) {
  const Json turn = plates_turn(plates_sample(), {{"type", "look"}});
  EXPECT_EQ(turn["state"], plates_sample());
  EXPECT_EQ(turn["view"]["points"], 2);
  EXPECT_EQ(turn["view"]["solved"], Json({1284, 1372}));
  EXPECT_EQ(turn["view"]["days"].size(), 1U);
  EXPECT_EQ(turn["view"]["hints"].size(), 1U);
}

TEST(PlateSave, OfVersionOneKeepsThePlateThatWaits) {
  const Json saved = Json::parse(test::read_text(test::data_path("saves/plates-1-waiting.json")));
  EXPECT_EQ(plates_turn(saved, {{"type", "next"}})["state"]["puzzle"], plates_sample()["puzzle"]);
}

TEST(PlateSave, WithAnyOnePartDamagedIsRefusedOrPlaysOn) {
  const Json sample = plates_sample();
  const Json parts = sample.flatten();
  int refused = 0;
  for (const auto& part : parts.items()) {
    for (const Json& damage : {Json(), Json(-1), Json(999), Json("?"), Json("expert")}) {
      Json state = sample;
      state[Json::json_pointer(part.key())] = damage;
      try {
        EXPECT_EQ(plates_turn(state, {{"type", "next"}, {"confirm", true}})["view"]["status"], "playing");
      } catch (const InputError& error) {
        EXPECT_EQ(error.code(), ErrorCode::bad_save) << part.key() << ": " << error.what();
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 100);
}

TEST(PlateSave, WithTheLargestCountsStillOpensAfterAMove) {
  Json state = plates_sample();
  state["points"] = state["streak"] = state["deals"] = 1'000'000'000;
  state = plates_turn(state, {{"type", "open"}, {"plate", "1212"}, {"confirm", true}})["state"];
  state = plates_turn(state, {{"type", "submit"}, {"text", "12=12"}})["state"];
  EXPECT_EQ(plates_turn(state, {{"type", "look"}})["view"]["points"], 1'000'000'000);
}

TEST(PlateSave, AfterAnyMoveReloadsToTheSameView) {
  const Json moves = Json::parse(R"([
    {"type": "hint"}, {"type": "hint"}, {"type": "goal"}, {"type": "reveal"}, {"type": "next"}, {"type": "daily"},
    {"type": "level", "level": "random"}, {"type": "level", "level": "hard"}, {"type": "draft", "text": "1 ="},
    {"type": "mode", "mode": "eco"}, {"type": "mode", "mode": "restricted"}, {"type": "mode", "mode": "normal"},
    {"type": "switches", "tools": ["root"]}, {"type": "switches", "tools": ["power", "decimal"]},
    {"type": "open", "plate": "1372"}, {"type": "submit", "text": "1=3!-7+2"},
    {"type": "set", "seed": "oak", "count": 3, "tools": ["double-factorial"]}])");
  Random random(5);
  Json state;
  for (int step = 0; step < 150; ++step) {
    Json turn = plates_turn(state, random.pick(moves));
    state = Json::parse(to_line(turn["state"]));
    turn["view"].update({{"feedback", nullptr}, {"confirm", nullptr}, {"notice", nullptr}});
    ASSERT_EQ(plates_turn(state, {{"type", "look"}}), turn);
  }
}

}  // namespace
}  // namespace reckon::api
