#include <gmock/gmock.h>

#include "api/dispatch.hpp"
#include "api/json.hpp"
#include "support/refusal.hpp"

namespace reckon::api {
namespace {

TEST(PlateSolveMethod, AnswersWithinTheToolsButKeepsThePlatesOwnLevel) {
  const Json result = call("plate.solve", {{"plate", "1372"}, {"tools", Json::array({"decimal"})}});
  EXPECT_EQ(result["solvable"], true);
  EXPECT_EQ(result["tier"], "advanced");
  EXPECT_EQ(result["level"], "medium");
  EXPECT_EQ(result["basic"]["tier"], "expert");
  EXPECT_EQ(result["needs"]["each"], Json::array({"decimal"}));
}

TEST(PlateSolveMethod, LetsThePowerSwitchBringFractionalPowers) {
  const Json result = call("plate.solve", {{"plate", "8645"}, {"tools", Json::array({"power", "decimal"})}});
  EXPECT_EQ(result["shortest"],
            (Json{{"equation", "8 = 64^.5"}, {"operations", 2}, {"score", 6}, {"tier", "expert"}}));
}

TEST(PlateSolveMethod, GivesNullAnswersWhenThereAreNone) {
  const Json result = call("plate.solve", {{"plate", "1372"}, {"tools", Json::array()}, {"all", true}});
  EXPECT_EQ(result["solvable"], false);
  EXPECT_EQ(result.at("basic"), nullptr);
  EXPECT_EQ(result.at("shortest"), nullptr);
  EXPECT_EQ(result.at("answers"), Json::array());
}

TEST(PlateSolveMethod, ListsAsManyAnswersAsIdeas) {
  const Json result = call("plate.solve", {{"plate", "1372"}, {"all", true}});
  EXPECT_EQ(result["answers"].size(), result["ideas"]);
  EXPECT_EQ(result["answers"][0], result["basic"]);
}

TEST(PlateSolveMethod, RefusesBadParameters) {
  const auto reason = [](const Json& params) { return test::refusal([&] { call("plate.solve", params); }); };
  EXPECT_THAT(reason({{"plate", 1372}}), testing::HasSubstr("string of four digits"));
  EXPECT_THAT(reason({{"plate", "1372"}, {"tools", Json::array({"log"})}}), testing::HasSubstr("not a tool"));
}

}  // namespace
}  // namespace reckon::api
