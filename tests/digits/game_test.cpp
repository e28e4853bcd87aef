#include "digits/game/game.hpp"

#include <set>

#include "api/digits/play.hpp"
#include "digits/game/deal.hpp"
#include "digits/plates.hpp"
#include "play/player.hpp"
#include "support/data.hpp"
#include "together/games.hpp"

namespace reckon::play {
namespace {

using DigitsPlayer = Player<api::DigitsBoard, api::play_digits>;

TEST(DigitsGame, DealsEveryPresetWithHintsAndAnAnswerThatCounts) {
  for (const digits::Preset& preset : digits::presets()) {
    SCOPED_TRACE(preset.id);
    DigitsPlayer player;
    player.deal("preset=" + std::string(preset.id));
    EXPECT_EQ(player.board.preset.id, preset.id);
    player.take_hints(5);
    EXPECT_EQ(player.board.hints.size(), 4U);
    DigitsPlayer peeking = player;
    peeking.play(move::Reveal{});
    EXPECT_EQ(player.submit(peeking.board.ending->shortest.value().text).outcome, Outcome::solved);
    EXPECT_EQ(player.view.standing.groups.at(std::string(preset.id)).solved, 1);
  }
}

TEST(DigitsGame, HintsAtOneAnswerStepByStep) {
  DigitsPlayer player;
  player.open("preset=train&digits=2350");
  player.take_hints(4);
  EXPECT_THAT(player.board.hints,
              testing::ElementsAre(HasSubstr("3 operations, with only + − × ÷"), HasSubstr("2, 3, 5 and 0"),
                                   HasSubstr("Add"), "Its last step is 10 + 0."));
  player.open("preset=train&digits=1158");
  EXPECT_EQ(player.play(move::Hint{}).feedback->message, "This one has no answer.");
  EXPECT_EQ(player.view.mark.hints, 0);
}

TEST(DigitsGame, KeepsWhatASeedDeals) {
  EXPECT_THAT(digits::deal_puzzles(digits::find_preset("hectoc"), "maple", 2),
              testing::ElementsAre("867666?preset=hectoc", "883192?preset=hectoc"));
  const auto sixes = digits::deal_puzzles(digits::find_preset("six"), "maple", 25);
  EXPECT_EQ(std::set(sixes.begin(), sixes.begin() + 10).size(), 10U);
}

TEST(DigitsGame, FillsWhicheverSquareAnAnswerMakes) {
  DigitsPlayer player;
  player.open("preset=year&digits=2027");
  ASSERT_EQ(player.board.squares.size(), 100U);
  player.play(move::Draft{"20 + 27"});
  EXPECT_EQ(player.submit("20 + 27").outcome, Outcome::solved);
  EXPECT_EQ(player.board.target, 47);
  player.next();
  EXPECT_EQ(player.submit("20 + 27").message, "That makes 47, not 48.");
  EXPECT_EQ(player.submit("72 + 20 = 92").outcome, Outcome::solved);
  EXPECT_EQ(player.play(move::Go{0}).draft, "");

  player.open("preset=four-fours");
  EXPECT_EQ(player.submit("44 / 44").outcome, Outcome::solved);
  player.open("preset=hectoc");
  player.today = days_after(christmas, 30);
  player.open("preset=year");
  EXPECT_EQ(player.progress().solved, 2);
  EXPECT_TRUE(player.board.squares[46].starred);
  EXPECT_EQ(player.board.squares[91].status, Status::solved);
  EXPECT_FALSE(player.board.squares[91].starred);
}

TEST(DigitsGame, ReadsTheDailyDateInThePlayersOrder) {
  DigitsPlayer player;
  player.open("preset=date");
  EXPECT_EQ(player.board.shown, "25/12/2026");
  player.change("order=mdy");
  EXPECT_EQ(player.board.shown, "12/25/2026");
  EXPECT_EQ(player.submit("1 + 2 + 2 + 5 = 2 + 0 + 2 + 6").outcome, Outcome::solved);
  EXPECT_TRUE(player.view.standing.daily_done);
  player.change("order=ymd");
  EXPECT_EQ(player.board.ending->yours.value().operations, 6);
}

TEST(DigitsGame, RefusesALinkThatNamesNoPuzzle) {
  DigitsPlayer player;
  for (const char* link :
       {"preset=chess", "preset=hectoc&digits=100000", "preset=year&digits=2027&target=101", "digits=12"}) {
    EXPECT_NE(test::refusal([&] { player.open(link); }), "(accepted)") << link;
  }
}

TEST(DigitsGame, OpensItsStoredSample) {
  DigitsPlayer player;
  player.text = test::read_text(test::data_path("saves/digits-2.json"));
  player.open("preset=year&digits=2027");
  EXPECT_EQ(player.progress().solved, 2);
}

TEST(DigitsGame, IsSharedAsASet) {
  const together::Set set(together::GameName::digits,
                          {{"preset", "hectoc"}, {"seed", "maple"}, {"count", "3"}});
  const together::GameRow& row = row_of(set.game);
  Mark mark;
  EXPECT_EQ(set.answer(2, row.solve(set.puzzles[2], set.terms).value(), mark).outcome, Outcome::solved);
  EXPECT_EQ(row.show(mark.puzzle, mark.answer).text, mark.answer);
  EXPECT_THAT(row.title(mark.puzzle), testing::EndsWith(" → 100"));
}

TEST(OtherPlates, ArePlayedWithHintsAndEco) {
  digits::lend_to_plates();
  PlatesPlayer player;
  for (const char* typed : {"787", "AB-63733", "987654", "7 ABC 654321", "97979798"}) {
    for (const char* mode : {"mode=normal", "mode=restricted", "mode=eco"}) {
      SCOPED_TRACE(std::string(typed) + " " + mode);
      player.change(mode);
      player.play(move::Open{{{"plate", typed}}});
      player.take_hints(4);
      EXPECT_EQ(player.board.hints.size(), 4U);
      EXPECT_EQ(player.solve().mark.status, Status::solved);
    }
  }
  player.open("plate=12345678");
  EXPECT_EQ(player.submit("1 + 2 + 3 + 4 + 5 + 6 - 7 - 8 = 6").outcome, Outcome::illegal);
  EXPECT_EQ(player.submit("1 - 2 - 3 + 4 = 5 - 6 - 7 + 8").outcome, Outcome::retry);
  EXPECT_THAT(test::refusal([&] { player.open("plate=867"); }), HasSubstr("No equation is known"));
}

}  // namespace
}  // namespace reckon::play
