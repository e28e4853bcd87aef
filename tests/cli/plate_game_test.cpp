#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "support/data.hpp"
#include "support/program.hpp"

namespace reckon::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(PlateCheckCommand, ExitsByTheVerdict) {
  EXPECT_EQ(run_reckon({"plate", "check", "1372", "-1 + 3! = 7 - 2"}).status, 0);
  EXPECT_EQ(run_reckon({"plate", "check", "1372", "1", "=", "3!", "-", "7", "+", "2"}).status, 0);
  EXPECT_EQ(run_reckon({"plate", "check", "1372", "13=72"}).status, 1);
  EXPECT_EQ(run_reckon({"plate", "check", "1372", "1+3=7"}).status, 1);
}

TEST(PlateCheckCommand, RefusesBadInput) {
  const std::vector<std::string> requests[] = {{"plate", "check", "13", "1=3"},
                                               {"plate", "check", "1372"},
                                               {"plate", "check", "1372", "1=\xFF"},
                                               {"plate", "check", "1372", std::string(501, '1')}};
  for (const auto& request : requests) {
    const Outcome outcome = run_reckon(request);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_NE(outcome.err, "");
  }
}

TEST(PlateCheckCommand, PointsAtTheMistakeInWideOrControlCharacters) {
  EXPECT_THAT(run_reckon({"plate", "check", "1372", "１＝３×\x1b"}).out, HasSubstr("\n  1=3× \n      ^\n"));
}

TEST(PlateNewCommand, RefusesMorePlatesThanThereAre) {
  EXPECT_EQ(run_reckon({"plate", "new", "--level", "expert", "--count", "50"}).status, 2);
}

TEST(PlatePlayCommand, ScoresASolveAndCarriesOnNextTime) {
  const ScratchFolder state;
  const Outcome first = run_reckon({"plate", "play", "1372"}, "3!-7\r\n13=72\r\nHINT\r\n", &state);
  EXPECT_EQ(first.status, 0);
  EXPECT_THAT(first.out, HasSubstr("Total: −1"));
  EXPECT_THAT(first.out, HasSubstr("Not balanced"));

  const Outcome second = run_reckon({"plate", "play"}, "1=3!-7+2\nquit\n", &state);
  EXPECT_THAT(second.out, HasSubstr("Hint 1:"));
  EXPECT_THAT(second.out, HasSubstr("Correct! You earn 1 point."));
  EXPECT_THAT(second.out, HasSubstr("Most basic  1 = 3! − 7 + 2"));
}

TEST(PlatePlayCommand, TeachesAndKeepsTheTrip) {
  const Outcome outcome = run_reckon({"plate", "play", "1234"},
                                     "12=3*4\n1-2=3-4\nlike\nchapter 2\ntrip\ntoday\nshow\ny\nfor you\nn\n");
  for (const char* words : {"Working     3 × 4 = 12", "found 2 of 2", "Chapter 2", "→  1  Arithmezona",
                            "Par: ", "Stars       0 of 3."})
    EXPECT_THAT(outcome.out, HasSubstr(words));
  EXPECT_EQ(outcome.err, "");
}

TEST(PlatePlayCommand, AsksBeforeEndingAStreak) {
  const std::string opening = "12=8+4\n1372\nskip\n";
  EXPECT_THAT(run_reckon({"plate", "play", "1284"}, opening + "n\n1=3!-7+2\n").out, HasSubstr("streak of 2"));
  EXPECT_THAT(run_reckon({"plate", "play", "1284"}, opening + "y\nstats\n").out,
              HasSubstr("streak 0 (best 1)"));
}

TEST(PlatePlayCommand, GoesOnAfterABadLine) {
  const Outcome outcome =
      run_reckon({"plate", "play", "1284", "--mode", "eco"},
                 "plate 12\nmode fast\n\xFF\n" + std::string(600, '=') + "\n12\n12=8+4\n");
  EXPECT_THAT(outcome.out, HasSubstr("Correct!"));
  EXPECT_THAT(outcome.out, HasSubstr(R"(The mode must be normal, restricted or eco, not "fast".)"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("Total: ")));
}

TEST(PlatePlayCommand, SetsADamagedSaveAside) {
  const ScratchFolder state;
  const std::string damaged = R"({"format": "reckon-plates", "version": 1, "points": 900})";
  std::filesystem::create_directory(state.path() / "reckon");
  state.write("reckon/plates.json", damaged);
  const Outcome outcome = run_reckon({"plate", "play"}, "", &state);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("set aside"));
  EXPECT_EQ(read_text(state.path() / "reckon/plates.json.damaged"), damaged);
}

}  // namespace
}  // namespace reckon::test
