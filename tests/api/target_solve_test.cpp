#include <gmock/gmock.h>

#include "api/json.hpp"
#include "api/target/original.hpp"
#include "support/refusal.hpp"

namespace reckon::api {
namespace {

using test::refusal;
using testing::HasSubstr;

Json solved_hand(const char* params) { return call("target.solve", Json::parse(params)); }
Json dealt_hands(const char* params) { return call("target.new", Json::parse(params))["hands"]; }

TEST(TargetSolveSlow, NeverGivesAFalseNo) {
  EXPECT_EQ(solved_hand(R"({"numbers": [9, 27, 36], "operators": "all", "steps": true})")["steps"][0][0],
            "log(27, 9^36) = 24");
  EXPECT_EQ(solved_hand(R"({"numbers": [3, 7, 20], "operators": "-"})")["detour"], "negative");

  const Json doubted = solved_hand(
      R"({"numbers": [999953, 999959, 999961, 999979, 999983, 999931], "target": 123456789, "operators": "all"})");
  EXPECT_EQ(doubted["solvable"], false);
  EXPECT_EQ(doubted["complete"], false);
  const Json dealt = dealt_hands(R"({"seed": 1, "size": 6, "min": 999000, "max": 999999, "target": 123456789,
                                     "operators": "all", "solvability": "either"})")[0];
  EXPECT_EQ(dealt["solvable"], false);
  EXPECT_EQ(dealt["complete"], false);
}

TEST(TargetSolve, TellsTheTruthAboutAHandThatNeedsFractions) {
  const Json whole = solved_hand(R"({"numbers": [3, 3, 8, 8]})");
  EXPECT_EQ(whole["solvable"], false);
  EXPECT_EQ(whole["needs_fractions"], true);
  EXPECT_EQ(whole["solutions"], Json::array());

  const Json any = solved_hand(R"({"numbers": "3388", "fractions": true, "steps": true, "mathml": true})");
  EXPECT_EQ(any["solutions"], Json::array({"8 ÷ (3 − 8 ÷ 3)"}));
  EXPECT_EQ(any["steps"][0][0], "8 ÷ 3 = 8/3");
  EXPECT_THAT(any["mathml"][0].get<std::string>(), HasSubstr("<mfrac>"));
  EXPECT_EQ(any["difficulty"], whole["difficulty"]);
  EXPECT_EQ(any["level"], "expert");
}

TEST(TargetSolve, TakesCardNamesAndMarksACutList) {
  EXPECT_EQ(solved_hand(R"({"numbers": ["K", "q", 1, "1"]})")["numbers"], Json({13, 12, 1, 1}));
  const Json cut = solved_hand(R"({"numbers": [1, 2, 3, 4], "limit": 2})");
  EXPECT_EQ(cut["solutions"].size(), 2);
  EXPECT_EQ(cut["count"], 3);
  EXPECT_EQ(cut["cut"], true);
}

TEST(TargetSolve, ListsOnlyWhatTheCheckerAccepts) {
  Json params = Json::parse(R"({"numbers": [1, 2, 3, 4, 8], "operators": "all", "fractions": true})");
  const Json solutions = call("target.solve", params)["solutions"];
  EXPECT_GT(solutions.size(), 500);
  for (const Json& solution : solutions) {
    params["expression"] = solution;
    ASSERT_EQ(call("target.check", params)["verdict"], "correct") << solution;
  }
}

TEST(TargetSolve, TakesWhatIsLeftPartwayThrough) {
  EXPECT_EQ(solved_hand(R"({"numbers": [8, "1/3"]})")["solutions"], Json({"8 ÷ (1/3)"}));
  EXPECT_EQ(solved_hand(R"({"numbers": [5, 4.8]})")["values"], Json({"5", "24/5"}));
  EXPECT_EQ(solved_hand(R"({"numbers": "−4 -6"})")["numbers"], Json({-4, -6}));
  for (const char* params :
       {R"({"numbers": [24]})", R"({"numbers": "3 8 8/3"})", R"({"numbers": [-4, 6], "target": -24})"}) {
    EXPECT_EQ(solved_hand(params)["solvable"], true) << params;
  }
  EXPECT_EQ(solved_hand(R"({"numbers": [23]})")["solvable"], false);
}

TEST(TargetSolve, NamesWhatIsWrongWithARequest) {
  const auto problem = [](const char* params) { return refusal([&] { solved_hand(params); }); };
  EXPECT_THAT(problem("{}"), HasSubstr("\"numbers\" is missing"));
  EXPECT_THAT(problem(R"({"numbers": [1, 2, 3, 4, 5, 6, 7, 8]})"), HasSubstr("1 to 7 numbers, not 8"));
  EXPECT_THAT(problem(R"({"numbers": [1, true]})"), HasSubstr("numbers[1]"));
  EXPECT_THAT(problem(R"({"numbers": [1, 2], "target": -1000000001})"), HasSubstr("\"target\" must be"));
  EXPECT_THAT(problem(R"({"numbers": [1, 2], "operators": ["modulo"]})"),
              HasSubstr("no operator \"modulo\""));
  EXPECT_THAT(problem(R"({"numbers": [1, 2], "operators": []})"), HasSubstr("at least one operator"));
}

TEST(TargetNew, GivesAKeyThatIsTrueOfEveryHand) {
  const Json hands =
      dealt_hands(R"({"seed": 1, "max": 8, "count": 330, "solvability": "either", "answers": true})");
  ASSERT_EQ(hands.size(), 330);
  for (const Json& hand : hands) {
    const Json truth = call("target.solve", {{"numbers", hand["numbers"]}});
    EXPECT_EQ(hand["solvable"], truth["solvable"]) << hand;
    EXPECT_EQ(hand["needs_fractions"], truth["needs_fractions"]) << hand;
    ASSERT_EQ(hand.contains("answer"), truth["solvable"] == true || truth["needs_fractions"] == true) << hand;
    if (!hand.contains("answer")) continue;
    EXPECT_EQ(call("target.check", {{"numbers", hand["numbers"]}, {"expression", hand["answer"]}})["verdict"],
              "correct");
  }
}

TEST(TargetNew, WantsASeedOrADateAlone) {
  EXPECT_EQ(dealt_hands(R"({"seed": 7})"), dealt_hands(R"({"seed": "7"})"));
  EXPECT_FALSE(dealt_hands(R"({"date": "2026-03-14"})")[0].contains("answer"));
  EXPECT_THAT(refusal([] { dealt_hands("{}"); }), HasSubstr("\"seed\" is missing"));
  EXPECT_THAT(refusal([] { dealt_hands(R"({"date": "2026-03-14", "level": "easy"})"); }),
              HasSubstr("same for everybody"));
}

Json solve_24(const Json& request) {
  return Json::parse(json::write(original::solve_24(json::read<original::SolveRequest>(request.dump()))));
}

Json random_game(const Json& request) {
  return Json::parse(json::write(original::random_game(json::read<original::GameRequest>(request.dump()))));
}

TEST(OriginalRoutes, GiveSolutionsAsTrees) {
  EXPECT_EQ(solve_24(Json::parse(R"({"numbers": [1, 5, 6]})")), Json::parse(R"({"solutions": [{
    "lhs": {"type": "expression", "operation":
      {"lhs": {"type": "number", "value": 5}, "operator": "-", "rhs": {"type": "number", "value": 1}}},
    "operator": "*", "rhs": {"type": "number", "value": 6}}]})"));
  EXPECT_EQ(
      solve_24(Json::parse(R"({"numbers": [3, 3, 8, 8], "gameRuleSettings": {"allowedOperations": []}})")),
      Json::parse(R"({"solutions": []})"));
}

TEST(OriginalRoutes, PutTheRadicandAndTheBaseOnTheLeft) {
  const auto only_solution = [](int target, const char* operation) {
    const Json settings{{"targetValue", target}, {"allowedOperations", Json::array({operation})}};
    const Json step = solve_24({{"numbers", {2, 64}}, {"gameRuleSettings", settings}})["solutions"].at(0);
    return Json{step["lhs"]["value"], step["operator"], step["rhs"]["value"]};
  };
  EXPECT_EQ(only_solution(8, "ROOT"), Json({64, "√", 2}));
  EXPECT_EQ(only_solution(6, "LOGARITHM"), Json({2, "log", 64}));
  EXPECT_EQ(only_solution(4096, "EXPONENTIATION"), Json({64, "^", 2}));
}

TEST(OriginalRoutes, DealAsRequested) {
  EXPECT_EQ(random_game({{"seed", 1}})["actualSolvability"], "SOLVABLE");
  EXPECT_EQ(random_game({{"seed", 1}, {"solvability", "UNSOLVABLE"}})["actualSolvability"], "UNSOLVABLE");
  EXPECT_EQ(
      random_game({{"seed", 1}, {"solvability", "UNKNOWN"}, {"maximumNumber", 0}}),
      Json::parse(
          R"({"numbers": [0, 0, 0, 0], "requestedSolvability": "UNKNOWN", "actualSolvability": "UNSOLVABLE"})"));
  EXPECT_THAT(refusal([] {
                random_game({{"seed", 1}, {"minimumNumber", 1}, {"maximumNumber", 1}});
              }),
              HasSubstr("no solvable hand"));
  EXPECT_THAT(refusal([] {
                random_game({{"seed", 1}, {"gameRuleSettings", 5}});
              }),
              HasSubstr("gameRuleSettings"));
}

}  // namespace
}  // namespace reckon::api
