#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "plate/game/hints.hpp"
#include "plate/game/player.hpp"

namespace reckon::plate {
namespace {

constexpr ToolSet advanced_tools = ToolSet::up_to(Tier::advanced);

TEST(Restricted, TurnsOffTheKeysThatTheLevelNeverNeeds) {
  const auto keys = [](Level level, Tier tier, Mode mode = Mode::restricted) {
    return working_keys(Player(first_plate_of(level, tier), mode).game);
  };
  EXPECT_EQ(keys(Level::easy, Tier::basic), ToolSet{});
  EXPECT_EQ(keys(Level::medium, Tier::basic), advanced_tools);
  EXPECT_EQ(keys(Level::hard, Tier::advanced), advanced_tools);
  EXPECT_EQ(keys(Level::expert, Tier::expert), all_switches);
  EXPECT_EQ(keys(Level::easy, Tier::basic, Mode::eco), all_switches);
}

TEST(Restricted, RefusesTheTypedFormOfAKeyThatIsOff) {
  const Feedback feedback = Player({0}, Mode::restricted).submit("0 = sqrt0+0+0");
  EXPECT_EQ(feedback.outcome, Outcome::illegal);
  EXPECT_EQ(feedback.message, "In Restricted you can't use a square root (√) on this plate.");
  EXPECT_EQ(feedback.place, (expr::Span{4, 8}));
}

TEST(Restricted, AsksAgainWhenAnAnswerUsesATierThatThePlateDoesNotNeed) {
  Player player({7249}, Mode::restricted);
  ASSERT_EQ(profile({7249}).level(), Level::medium);
  ASSERT_EQ(profile({7249}).tier(), Tier::basic);
  const Feedback feedback = player.submit("7^2=49");
  EXPECT_EQ(feedback.outcome, Outcome::retry);
  EXPECT_EQ(
      feedback.message,
      "That works, but this plate doesn't need a power (^). For the points, try again with only + − × ÷.");
  EXPECT_EQ(player.solve().points, 2);
}

TEST(Eco, ScoresOnlyTheFewestOperations) {
  Player player({1372}, Mode::eco);
  EXPECT_FALSE(shown_goal(player.game));
  const int full = worth(player.game);
  player.act(move::ShowGoal{});
  EXPECT_EQ(shown_goal(player.game), 3);
  EXPECT_EQ(player.submit("-1+3!=7-2").outcome, Outcome::retry);
  EXPECT_EQ(player.submit("1=3!-7+2").points, full);
}

TEST(Modes, OnlyNormalTellsTheTotalsOfAWrongAnswer) {
  EXPECT_EQ(Player({1372}).submit("13=72").message,
            "Not balanced. The left side is 13 and the right side is 72.");
  EXPECT_EQ(Player({1372}, Mode::restricted).submit("13=72").message, "Not balanced");
  EXPECT_EQ(Player({1372}, Mode::eco).submit("13=72").message, "Not balanced");
}

TEST(Switches, DecideWhatRandomDealsAndShows) {
  for (const Mode mode : {Mode::normal, Mode::restricted}) {
    const ToolSet switches{Tool::factorial, Tool::decimal};
    Player player;
    player.make({move::SetSwitches{switches}, mode});
    for (int deal = 0; deal < 40; ++deal) {
      player.act(move::PickLevel{});
      ASSERT_EQ(tools_left_on(player.game), switches);
      const AnswerKey key = answer_key(player.game.plate(), switches);
      EXPECT_TRUE(switches.contains(key.shortest.value_or(key.basic).measure.tools));
      EXPECT_TRUE(mode == Mode::normal || switches.contains(working_keys(player.game)));
      EXPECT_GT(player.solve().points, 0);
    }
  }
}

TEST(Switches, AreIgnoredByLevelsTypedPlatesAndEco) {
  Player player;
  player.act(move::SetSwitches{});
  player.act(move::PickLevel{Level::hard});
  EXPECT_EQ(tools_in_play(player.game), ToolSet::all());
  player.act(move::PickLevel{});
  EXPECT_EQ(tools_in_play(player.game), ToolSet{});
  player.choose(Mode::eco);
  EXPECT_EQ(tools_in_play(player.game), ToolSet::all());
  player.make({move::Open{{1284}}, Mode::normal});
  EXPECT_EQ(tools_in_play(player.game), ToolSet::all());
}

TEST(Switches, ReplaceAPlateOnlyWhenItNeedsAToolThatIsOff) {
  Player player;
  player.deal_at_random({1372});
  player.act(move::SetSwitches{{Tool::factorial}});
  EXPECT_EQ(player.game.plate(), Plate{1372});
  EXPECT_TRUE(player.act(move::SetSwitches{}).notice);
  EXPECT_EQ(profile(player.game.plate()).tier(), Tier::basic);
}

TEST(Switches, StandAsideWhenAChangeOfModeLeavesNoWayToScore) {
  Player player;
  player.make({move::SetSwitches{}, Mode::eco});
  player.deal_at_random({1372});
  EXPECT_TRUE(player.choose(Mode::restricted).notice);
  EXPECT_GT(player.solve().points, 0);
}

std::vector<std::string> all_hints(Player player) {
  player.take_hints(most_hints);
  return hints(player.game);
}

TEST(Hints, GrowMoreSpecific) {
  EXPECT_EQ(all_hints(Player({1284})),
            (std::vector<std::string>{"You need no advanced tool: + − × ÷ are enough.",
                                      "The = goes after the second digit, between 12 and 84.",
                                      "The answer uses exactly 1 addition (+).", "Both sides equal 12."}));
  EXPECT_EQ(all_hints(Player({1212}))[2],
            "The answer uses no operation at all, only the digits and the = sign.");
  EXPECT_EQ(all_hints(Player({1372}))[2],
            "The answer uses exactly 1 addition (+), 1 subtraction (−) and 1 factorial (!).");
}

TEST(Hints, PointToAShortestAnswerInEco) {
  const std::vector<std::string> eco = all_hints(Player({7249}, Mode::eco));
  EXPECT_EQ(eco[0], "One shortest answer uses a power (^).");
  EXPECT_EQ(eco[3], "Both sides equal 49.");
  EXPECT_NE(all_hints(Player({7249}))[3], eco[3]);
}

TEST(Hints, NameAChoiceOfToolsAndClaimNoMoreThanIsTrue) {
  const Plate plate = first_plate([](const Profile& known) {
    return known.options.needs().one_of == ToolSet{Tool::sqrt, Tool::factorial} &&
           known.options.solvable({Tool::double_factorial});
  });
  EXPECT_EQ(all_hints(Player(plate, Mode::restricted))[0], "You need a square root (√) or a factorial (!).");
  EXPECT_EQ(all_hints(Player(plate))[0],
            "You need a square root (√) or a factorial (!), unless you turn to Expert tools.");

  Player player;
  player.deal_at_random(plate);
  player.act(move::SetSwitches{{Tool::double_factorial}});
  EXPECT_EQ(all_hints(player)[0], "With the tools that are on, you need a double factorial (!!).");
}

TEST(Answers, ShowTheShortestOnlyWhenItIsShorter) {
  EXPECT_FALSE(answer_key({1284}, ToolSet::all()).shortest);
  EXPECT_EQ(to_text(answer_key({7249}, ToolSet::all()).shortest.value().equation), "7^2 = 49");
}

}  // namespace
}  // namespace reckon::plate
