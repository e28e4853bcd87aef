#include <gtest/gtest.h>

#include <set>

#include "plate/game/player.hpp"
#include "support/refusal.hpp"

namespace reckon::plate {
namespace {

constexpr Date christmas{2026, 12, 25};

/// A streak of 1, with an unsolved plate in play.
Player on_a_streak() {
  Player player;
  player.solve();
  player.act(move::Next{});
  return player;
}

TEST(Scoring, PaysForTheRealLevelLessHintsAndAtLeastOne) {
  const std::pair<Level, int> points[] = {
      {Level::easy, 1}, {Level::medium, 2}, {Level::hard, 4}, {Level::expert, 6}};
  for (const auto& [level, full] : points) {
    for (const int hints : {0, 1, 4, 5}) {
      Player player(plates_of(level).back());
      player.take_hints(hints);
      EXPECT_EQ(player.solve().points, std::max(1, full - std::min(hints, 4)));
      EXPECT_EQ(player.game.points, std::max(1, full - std::min(hints, 4)));
      EXPECT_EQ(player.game.streak, 1);
    }
  }
}

TEST(Scoring, TakesAnyCorrectEquationButOnlyOnce) {
  Player player({1372});
  const int points = player.submit("-1 + 3! = 7 - 2").points;
  EXPECT_GT(points, 0);
  EXPECT_EQ(player.solve().points, 0);
  player.act(move::Open{{1284}});
  player.insist(move::Open{{1372}});
  EXPECT_EQ(player.solve().outcome, Outcome::solved);
  EXPECT_EQ(player.game.points, points);
}

TEST(Scoring, PaysNothingAfterTheAnswerWasShown) {
  Player player({1372});
  player.act(move::Reveal{});
  EXPECT_EQ(player.solve().points, 0);
  player.act(move::Next{});
  player.act(move::Open{{1372}});
  EXPECT_EQ(player.solve().points, 0);
  EXPECT_EQ(player.game.streak, 0);
}

TEST(Scoring, RefundsNoHintForAChangeOfModeOrADetour) {
  Player player(plates_of(Level::hard).front());
  const Plate plate = player.game.plate();
  player.take_hints(2);
  player.choose(Mode::eco);
  player.act(move::Next{});
  player.make({move::Open{plate}, Mode::normal});
  EXPECT_EQ(player.solve().points, 2);
}

TEST(Scoring, MistakesCostNothing) {
  Player player = on_a_streak();
  player.insist(move::Open{{1372}});
  player.game.streak = 3;
  const int before = worth(player.game);
  EXPECT_EQ(player.submit("1+3=7+2").outcome, Outcome::wrong);
  EXPECT_EQ(player.submit("1+3").outcome, Outcome::illegal);
  EXPECT_EQ(player.solve().points, before);
  EXPECT_EQ(player.game.streak, 4);
}

TEST(Streak, EndsOnLeavingOrRevealingButOnlyAfterAsking) {
  const Action ways_out[] = {move::Next{}, move::Reveal{}, move::PickLevel{Level::hard}, move::Open{{1372}},
                             move::OpenSet{{"oak", 3}}};
  for (const Action& action : ways_out) {
    Player player = on_a_streak();
    const Game before = player.game;
    EXPECT_TRUE(player.act(action).confirm);
    EXPECT_TRUE(player.game == before);
    EXPECT_FALSE(player.insist(action).confirm);
    EXPECT_EQ(player.game.streak, 0);
    EXPECT_EQ(player.game.history.best_streak, 1);
    EXPECT_FALSE(Player().act(action).confirm);
  }
}

TEST(Streak, SurvivesADailyPlateWhileTheOtherWaits) {
  Player player = on_a_streak();
  player.take_hints(2);
  player.act(move::Draft{"1 ="});
  const Puzzle waiting = player.game.puzzle;
  EXPECT_FALSE(player.act(move::Daily{christmas, christmas}).confirm);
  EXPECT_TRUE(player.act(move::Next{}).confirm);
  player.solve();
  EXPECT_TRUE(player.act(move::PickLevel{Level::hard}).confirm);
  EXPECT_FALSE(player.act(move::Next{}).confirm);
  EXPECT_TRUE(player.game.puzzle == waiting);
  EXPECT_FALSE(player.game.waiting);
  EXPECT_EQ(player.game.streak, 2);
}

TEST(Streak, GoesOnAcrossModesAndLevels) {
  Player player = on_a_streak();
  EXPECT_FALSE(player.choose(Mode::restricted).confirm);
  player.solve();
  EXPECT_FALSE(player.act(move::PickLevel{Level::hard}).confirm);
  EXPECT_EQ(profile(player.game.plate()).level(), Level::hard);
  player.solve();
  EXPECT_EQ(player.game.streak, 3);
  EXPECT_EQ(player.game.points, 1 + 1 + 4);
}

TEST(Dealing, RepeatsNoPlateUntilThePoolIsUsedUp) {
  const std::size_t pool = plates_of(Level::expert).size();
  Player player;
  std::set<Plate> dealt;
  for (std::size_t deal = 0; deal < pool; ++deal) {
    player.act(move::PickLevel{Level::expert});
    dealt.insert(player.game.plate());
    player.act(move::Reveal{});
  }
  EXPECT_EQ(dealt.size(), pool);
  const Plate last = player.game.plate();
  player.act(move::Next{});
  EXPECT_NE(player.game.plate(), last);
  EXPECT_EQ(worth(player.game), 6);
}

TEST(Links, ToThePuzzleInPlayChangeNothing) {
  const Action links[] = {move::Open{{1372}}, move::Daily{christmas, christmas},
                          move::OpenSet{{"oak", 3}, 1}};
  for (const Action& link : links) {
    Player player;
    player.act(link);
    player.take_hints(1);
    player.act(move::Draft{"1 ="});
    const Game before = player.game;
    player.act(link);
    EXPECT_TRUE(player.game == before);
  }
}

TEST(Daily, KeepsItsResultAndCountsTheRunOfDays) {
  Player player;
  for (const int day : {22, 24, 25}) {
    player.act(move::Daily{{2026, 12, day}, christmas});
    player.take_hints(1);
    player.solve();
  }
  EXPECT_EQ(day_streak(player.game.history, christmas), 2);
  EXPECT_EQ(day_streak(player.game.history, {2026, 12, 26}), 2);
  EXPECT_EQ(day_streak(player.game.history, {2026, 12, 27}), 0);

  const auto shared = share_text(player.game);
  player.act(move::Daily{{2026, 12, 22}, christmas});
  player.act(move::Daily{christmas, christmas});
  EXPECT_EQ(share_text(player.game), shared);
  EXPECT_TRUE(shared.value().starts_with("Reckon Plates 2026-12-25\n"));
  EXPECT_TRUE(shared->ends_with(" · Hard · Normal\n✅ Solved with 1 hint 💡"));
}

TEST(Daily, IsNotIssuedAheadOfEveryTimeZone) {
  EXPECT_EQ(test::refusal([] { Player().act(move::Daily{{2026, 12, 26}, christmas}); }), "(accepted)");
  EXPECT_EQ(test::refusal([] {
              Player().act(move::Daily{{2026, 12, 27}, christmas});
            }),
            "The plate for 2026-12-27 has not been issued yet.");
}

TEST(Sets, ArePlayedInOrderAndResumeWhereTheyWereLeft) {
  const SetRecipe recipe{"oak", 3, Level::medium, {Tool::factorial}};
  const std::vector<Deal> deals = deal_set(recipe);
  Player player;
  player.act(move::OpenSet{recipe});
  EXPECT_EQ(player.game.puzzle.deal, deals[0]);
  EXPECT_EQ(tools_in_play(player.game), ToolSet{Tool::factorial});
  player.solve();
  player.act(move::Open{{1372}});
  player.insist(move::OpenSet{recipe});
  EXPECT_EQ(player.game.puzzle.deal, deals[1]);
  player.act(move::Next{});
  EXPECT_EQ(player.game.puzzle.deal, deals[2]);
  EXPECT_TRUE(player.act(move::Next{}).notice);
  EXPECT_TRUE(std::holds_alternative<source::Dealt>(player.game.puzzle.source));
}

}  // namespace
}  // namespace reckon::plate
