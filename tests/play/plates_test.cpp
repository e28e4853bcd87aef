#include <set>

#include "plate/atlas.hpp"
#include "play/player.hpp"

namespace reckon::play {
namespace {

using plate::Level;
using plate::Tier;
using plate::Tool;
using plate::ToolSet;

PlatesPlayer playing(plate::Plate plate, const std::string& mode = "normal") {
  PlatesPlayer player;
  player.open("plate=" + to_string(plate) + "&mode=" + mode);
  return player;
}

/// With that plate in play as if Random had dealt it.
PlatesPlayer dealt_at_random(plate::Plate plate, std::string_view settings) {
  PlatesPlayer player;
  player.deal("level=random&" + std::string(settings));
  player.save.dealt->puzzle = to_string(plate);
  player.text = json::write(player.save);
  player.look();
  return player;
}

/// The lowest plate whose profile passes `test`.
template <class Test>
plate::Plate first_plate(Test test) {
  int number = 0;
  while (!test(plate::profile({number}))) ++number;
  return {number};
}

std::vector<std::string> all_hints(PlatesPlayer player) {
  player.take_hints(plate::most_hints);
  return player.board.hints;
}

TEST(PlateScoringSlow, PaysForTheRealLevelLessHintsAndAtLeastOne) {
  const std::pair<Level, int> points[] = {
      {Level::easy, 1}, {Level::medium, 2}, {Level::hard, 4}, {Level::expert, 6}};
  for (const auto& [level, full] : points) {
    for (const int hints : {0, 1, 4, 5}) {
      PlatesPlayer player = playing(plate::plates_of(level).back());
      player.take_hints(hints);
      EXPECT_EQ(player.solve().mark.points, std::max(1, full - std::min(hints, 4)));
      EXPECT_EQ(player.view.standing.points, player.view.mark.points);
      EXPECT_EQ(player.view.standing.groups.at(std::string(name(level))).solved, 1);
      EXPECT_EQ(player.streak(), 1);
    }
  }
}

TEST(PlateScoring, TakesAnyCorrectEquationAndChargesNothingForMistakes) {
  PlatesPlayer player = playing({1372});
  EXPECT_FALSE(player.board.ending);
  EXPECT_EQ(player.submit("1+3=7+2").outcome, Outcome::wrong);
  EXPECT_EQ(player.submit("1+3").outcome, Outcome::illegal);
  EXPECT_EQ(player.submit("-1+3!=7-2").message, "Correct! You earn 2 points.");
  EXPECT_EQ(player.board.ending->yours->equation, "−1 + 3! = 7 − 2");
  EXPECT_EQ(player.play(move::History{}).past->solved, std::vector<Puzzle>{"1372"});
}

TEST(PlateScoring, PaysNothingAfterTheAnswerWasShown) {
  PlatesPlayer player = playing({1372});
  player.play(move::Reveal{});
  EXPECT_EQ(player.solve().standing.points, 0);
  player.next();
  player.open("plate=1372");
  EXPECT_EQ(player.solve().standing.points, 0);
  EXPECT_EQ(player.streak(), 0);
}

TEST(PlateScoring, RefundsNoHintForAChangeOfModeOrADetour) {
  const plate::Plate plate = plate::plates_of(Level::hard).front();
  PlatesPlayer player = playing(plate);
  player.take_hints(2);
  player.change("mode=eco");
  player.next();
  player.open("plate=" + to_string(plate));
  EXPECT_EQ(player.solve().mark.points, 2);
}

TEST(PlateScoring, GoesOnAcrossModesAndLevels) {
  PlatesPlayer player;
  player.win_streak(1);
  EXPECT_FALSE(player.change("mode=restricted").question);
  player.solve();
  EXPECT_FALSE(player.deal("level=hard").question);
  EXPECT_EQ(player.board.level, Level::hard);
  EXPECT_EQ(player.solve().standing.points, 1 + 1 + 4);
  EXPECT_EQ(player.streak(), 3);
}

TEST(PlateDealing, RepeatsNoPlateUntilThePoolIsUsedUp) {
  PlatesPlayer player;
  for (int round = 0; round < 2; ++round) {
    std::set<Puzzle> dealt;
    for (std::size_t left = plate::plates_of(Level::expert).size(); left > 0; --left) {
      EXPECT_TRUE(dealt.insert(player.deal("level=expert").mark.puzzle).second);
      EXPECT_EQ(player.board.worth, 6);
    }
  }
}

TEST(PlateLinks, LendTheirModeAndToolsOnlyUntilTheyAreLeft) {
  PlatesPlayer player = playing({1372}, "eco");
  EXPECT_EQ(player.board.mode, plate::Mode::eco);
  player.change("mode=restricted");
  EXPECT_EQ(player.board.mode, plate::Mode::restricted);
  player.next();
  EXPECT_EQ(player.board.mode, plate::Mode::normal);

  player.open("seed=oak&count=3&level=medium&tools=factorial&mode=normal");
  EXPECT_EQ(player.board.plate, plate::deal_set({"oak", 3, Level::medium, {Tool::factorial}})[0].plate);
  for (const char* mode : {"mode=normal", "mode=eco", "tools=all"}) {
    player.change(mode);
    EXPECT_EQ(player.board.typing.keys, ToolSet{Tool::factorial});
  }
  EXPECT_EQ(player.solve().mark.status, Status::solved);
  player.play(move::Leave{});
  EXPECT_EQ(player.board.typing.keys, plate::all_switches);
  EXPECT_EQ(player.board.mode, plate::Mode::normal);
}

TEST(PlateSprint, RisesInLevelForThreeMinutes) {
  PlatesPlayer player;
  EXPECT_EQ(player.open("sprint=otter").remaining, 180'000);
  for (const Level level : {Level::easy, Level::medium, Level::hard}) {
    for (int plate = 0; plate < 4; ++plate, player.solve()) EXPECT_EQ(player.board.level, level);
  }
  EXPECT_EQ(player.progress().solved, 12);
  EXPECT_EQ(player.view.standing.points, 0);
}

TEST(Restricted, TurnsOffTheKeysThatTheLevelNeverNeeds) {
  const auto keys = [](Level level, Tier tier, const char* mode = "restricted") {
    const auto fits = [&](const plate::Profile& known) {
      return known.level() == level && known.tier() == tier;
    };
    return playing(first_plate(fits), mode).board.typing.keys;
  };
  EXPECT_EQ(keys(Level::easy, Tier::basic), ToolSet{});
  EXPECT_EQ(keys(Level::medium, Tier::basic), ToolSet::up_to(Tier::advanced));
  EXPECT_EQ(keys(Level::hard, Tier::advanced), ToolSet::up_to(Tier::advanced));
  EXPECT_EQ(keys(Level::expert, Tier::expert), plate::all_switches);
  EXPECT_EQ(keys(Level::easy, Tier::basic, "eco"), plate::all_switches);
}

TEST(Restricted, RefusesTheTypedFormOfAKeyThatIsOff) {
  const Feedback feedback = playing({0}, "restricted").submit("0 = sqrt0+0+0");
  EXPECT_EQ(feedback.outcome, Outcome::illegal);
  EXPECT_THAT(feedback.message, HasSubstr("can't use a square root (√) on this plate."));
  EXPECT_EQ(feedback.place, (expr::Place{4, 8}));
}

TEST(Restricted, AsksAgainWhenAnAnswerUsesATierThatThePlateDoesNotNeed) {
  PlatesPlayer player = playing({7249}, "restricted");
  EXPECT_EQ(
      player.submit("7^2=49").message,
      "That works, but this plate doesn't need a power (^). For the points, try again with only + − × ÷.");
  EXPECT_EQ(player.solve().mark.points, 2);
  EXPECT_EQ(player.board.ending->shortest.value().equation, "7^2 = 49");
}

TEST(Eco, ScoresOnlyTheFewestOperations) {
  PlatesPlayer player = playing({1372}, "eco");
  EXPECT_FALSE(player.board.goal->operations);
  player.play(move::Goal{});
  EXPECT_EQ(player.board.goal->operations, 3);
  EXPECT_EQ(player.submit("-1+3!=7-2").outcome, Outcome::retry);
  player.submit("1=3!-7+2");
  EXPECT_EQ(player.view.mark.points, 2);
  EXPECT_FALSE(player.board.ending->shortest);
}

TEST(PlateModes, OnlyNormalTellsTheTotals) {
  EXPECT_EQ(playing({1372}).submit("13=72").message,
            "Not balanced. The left side is 13 and the right side is 72.");
  EXPECT_TRUE(playing({1372}).board.typing.totals);
  for (const char* mode : {"restricted", "eco"}) {
    EXPECT_EQ(playing({1372}, mode).submit("13=72").message, "Not balanced");
    EXPECT_FALSE(playing({1372}, mode).board.typing.totals);
  }
}

TEST(Switches, DecideWhatRandomDealsAndShows) {
  for (const std::string mode : {"normal", "restricted"}) {
    PlatesPlayer player;
    for (int deal = 0; deal < 20; ++deal) {
      player.deal("level=random&tools=factorial,decimal&mode=" + mode);
      EXPECT_TRUE(mode == "normal" ||
                  (ToolSet{Tool::factorial, Tool::decimal}.contains(player.board.typing.keys)));
      player.play(move::Reveal{});
      const api::plates::Ending& ending = *player.board.ending;
      for (const auto& answer : {*ending.basic, ending.shortest.value_or(*ending.basic)}) {
        EXPECT_THAT(answer.equation, testing::Not(testing::ContainsRegex("√|\\^|!!")));
      }
    }
  }
}

TEST(Switches, AreIgnoredByLevelsTypedPlatesAndEco) {
  PlatesPlayer player;
  player.deal("tools=none&level=hard");
  EXPECT_EQ(player.board.level, Level::hard);
  EXPECT_FALSE(player.board.remark);
  player.deal("level=random");
  player.open("plate=1372");
  EXPECT_FALSE(player.board.remark);
  EXPECT_FALSE(dealt_at_random({1372}, "tools=none&mode=eco").board.remark);
}

TEST(Switches, ReplaceAPlateOnlyWhenItNeedsAToolThatHasJustGoneOff) {
  PlatesPlayer player = dealt_at_random({1372}, "");
  EXPECT_EQ(player.change("tools=factorial").mark.puzzle, "1372");
  EXPECT_EQ(player.change("tools=").notice, "1372 needs a tool that is now off. Here is a new plate.");
  EXPECT_EQ(plate::profile(player.board.plate).tier(), Tier::basic);
}

TEST(Switches, StandAsideWhenAChangeOfModeLeavesNoWayToScore) {
  PlatesPlayer player = dealt_at_random({1372}, "tools=none&mode=eco");
  player.change("mode=normal");
  EXPECT_TRUE(player.board.remark);
  EXPECT_EQ(player.change("tools=root").mark.puzzle, "1372");
  player.change("mode=restricted");
  EXPECT_GT(player.solve().mark.points, 0);
}

TEST(PlateHints, GrowMoreSpecific) {
  EXPECT_EQ(all_hints(playing({1284})),
            (std::vector<std::string>{"You can do it with just + − × ÷.", "Put the = after the second digit.",
                                      "Add once. That's all.", "Make each side come to 12."}));
  EXPECT_EQ(all_hints(playing({1212}))[2], "You need nothing but the digits and the =.");
  EXPECT_EQ(all_hints(playing({1372}))[2], "Add once, take away once and use ! once. That's all.");
}

TEST(PlateHints, PointToAShortestAnswerInEco) {
  const std::vector<std::string> eco = all_hints(playing({7249}, "eco"));
  EXPECT_EQ(eco[0], "One of the shortest ways uses a power (^). 2^3 is 2 × 2 × 2.");
  EXPECT_EQ(eco[3], "Make each side come to 49.");
  EXPECT_NE(all_hints(playing({7249}))[3], eco[3]);
}

TEST(PlateHints, NameAChoiceOfToolsAndClaimNoMoreThanIsTrue) {
  const plate::Plate plate = first_plate([](const plate::Profile& known) {
    return known.options.needs().one_of == ToolSet{Tool::sqrt, Tool::factorial} &&
           known.options.solvable({Tool::double_factorial});
  });
  const std::string reminder = "√25 is 5, because 5 × 5 is 25. 4! is 4 × 3 × 2 × 1.";
  EXPECT_EQ(all_hints(playing(plate, "restricted"))[0],
            "You'll need a square root (√) or a factorial (!). " + reminder);
  EXPECT_EQ(all_hints(playing(plate))[0],
            "You'll need a square root (√) or a factorial (!), unless you use Expert tools. " + reminder);
  EXPECT_EQ(all_hints(dealt_at_random(plate, "tools=double-factorial"))[0],
            "With the tools that are on, you'll need a double factorial (!!). 7!! is 7 × 5 × 3 × 1.");
}

}  // namespace
}  // namespace reckon::play
