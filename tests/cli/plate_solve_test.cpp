#include <gmock/gmock.h>

#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "support/program.hpp"

namespace reckon::test {
namespace {

using testing::HasSubstr;

TEST(PlateSolve, ShowsBothAnswersAndWhatThePlateNeeds) {
  const Outcome outcome = run_reckon({"plate", "solve", "13", "72"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("Most basic  1 = 3! − 7 + 2"));
  EXPECT_THAT(outcome.out, HasSubstr("Needs       sqrt or factorial"));
}

TEST(PlateSolve, TellsNoAnswerFromBadInputByItsStatus) {
  EXPECT_EQ(run_reckon({"plate", "solve", "1372", "--tools", "none"}).status, 1);
  EXPECT_EQ(run_reckon({"plate", "solve", "1372", "--tools", "none", "--json", "--all"}).status, 1);
  EXPECT_EQ(run_reckon({"plate", "solve", "1372", "--tools", "log"}).status, 2);
  const Outcome outcome = run_reckon({"plate", "solve", "13"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("digits"));
}

TEST(PlateAtlasSlow, PrintsTheSameRowsOnAnyNumberOfThreads) {
  const Outcome alone = run_reckon({"plate", "atlas", "--shortest-only", "--threads", "1"});
  const std::vector<std::string_view> rows = split(alone.out, "\n");
  ASSERT_EQ(rows.size(), 10'001);
  EXPECT_EQ(rows[0], "plate,shortest,operations");
  EXPECT_EQ(rows[1 + 1234], "1234,12 = 3 × 4,1");
  EXPECT_TRUE(run_reckon({"plate", "atlas", "--shortest-only", "--threads", "3"}).out == alone.out);
}

}  // namespace
}  // namespace reckon::test
