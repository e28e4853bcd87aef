#include <set>

#include "core/random.hpp"
#include "play/player.hpp"

namespace reckon::play {
namespace {

struct Hands : testing::Test, HandsPlayer {
  Hands() { look(); }

  std::optional<Feedback> join(std::size_t left, const char* op, std::size_t right) {
    return play(move::Join{left, op, right}).feedback;
  }
  Feedback claim_none(std::string_view link) {
    open(link);
    return play(move::NoSolution{}).feedback.value();
  }
  std::string hint() {
    take_hints(1);
    return board.hint.value().text;
  }
  std::string cards() const {
    std::string faces;
    for (const auto& card : board.slots) {
      if (card) faces += (faces.empty() ? "" : " ") + card->text;
    }
    return faces;
  }
};

TEST_F(Hands, AreSolvedByTappingThroughFractions) {
  open("numbers=3388");
  EXPECT_FALSE(join(2, "divide", 0));
  EXPECT_EQ(json::write(board.slots[0]),
            R"({"denominator":"3","from":"8 ÷ 3","numerator":"8","text":"8/3"})");
  EXPECT_EQ(board.newest, 0U);
  open("numbers=3,3,8,8");
  EXPECT_EQ(board.steps, std::vector<std::string>{"8 ÷ 3 = 8/3"});
  EXPECT_FALSE(join(1, "subtract", 0));
  EXPECT_EQ(join(3, "divide", 0)->outcome, Outcome::solved);
  EXPECT_EQ(board.ending->yours->expression, "8 ÷ (3 − 8 ÷ 3)");
  EXPECT_EQ(board.ending->yours->steps.size(), 3U);
}

TEST_F(Hands, RefuseStepsThatCannotBeMade) {
  open("numbers=0 2 3 1000000&operators=divide,power,root");
  EXPECT_EQ(join(1, "divide", 0)->message, "Nothing can be divided by zero.");
  EXPECT_EQ(join(1, "add", 2)->message, "You cannot use + here.");
  EXPECT_EQ(join(1, "power", 3)->message, "That is too large to write on a card.");
  EXPECT_THAT(join(1, "root", 2)->message, testing::StartsWith("A root must"));
  EXPECT_EQ(join(1, "divide", 1)->outcome, Outcome::refused);
  EXPECT_EQ(join(1, "divide", 4)->outcome, Outcome::refused);
  EXPECT_EQ(play(move::Undo{}).feedback->outcome, Outcome::refused);
  EXPECT_EQ(cards(), "0 2 3 1000000");
}

TEST_F(Hands, LetAWrongLastCardBeUndone) {
  open("numbers=1234");
  submit("1+2+3");
  EXPECT_EQ(submit("6+4").message, "That makes 10, not 24.");
  play(move::Undo{});
  EXPECT_EQ(submit("4 x 6 = 24").outcome, Outcome::solved);
  EXPECT_EQ(view.mark.answer, "4 × (1 + 2 + 3)");
}

TEST_F(Hands, TakeTypedStepsThatNameFractionsAndNegatives) {
  open("numbers=1 3 8 9 2");
  submit("8/3");
  submit("1-2");
  for (const auto& [step, left] : {std::pair{"9 * 8/3", "24 −1"},
                                   {"9 / 8/3", "27/8 −1"},
                                   {"9/(8/3)", "27/8 −1"},
                                   {"9 - -1", "8/3 10"},
                                   {"(8/3 + -1) * 9", "15"}}) {
    const std::string before = text;
    submit(step);
    EXPECT_EQ(cards(), left) << step;
    text = before;
  }
  EXPECT_EQ(submit("(9/8)/3").message,
            "Combine the cards on the table (8/3, 9 and −1), or answer from the start with 1 3 8 9 2.");
  EXPECT_THAT(submit("9 * 8/3 = 25").message, HasSubstr("24, not 25."));
  EXPECT_EQ(cards(), "8/3 9 −1");
}

TEST_F(Hands, TakeAStepAsTheGamePrintsIt) {
  open("numbers=3388");
  EXPECT_THAT(submit("8 ÷ 3 = 3/8").message, HasSubstr("8/3, not 3/8."));
  for (const char* step : {"3-8=-5", "8 / -5 = -16/10"})
    EXPECT_EQ(submit(step).outcome, Outcome::noted) << step;
  play(move::Restart{});
  for (const char* step : {"8 ÷ 3 = 8/3", "3 − 8/3 = 1/3"})
    EXPECT_EQ(submit(step).outcome, Outcome::noted) << step;
  EXPECT_EQ(submit("24 = 8 ÷ 1/3").outcome, Outcome::solved);
}

TEST_F(Hands, TakeAWholeAnswerWhateverIsOnTheTable) {
  open("numbers=1234");
  submit("1+4");
  EXPECT_EQ(submit("1+2+3+4").outcome, Outcome::wrong);
  EXPECT_EQ(submit("1*2*3*4").outcome, Outcome::solved);
}

TEST_F(Hands, FollowADraftAndPointAtMistakes) {
  open("numbers=3388");
  const auto total_of = [&](const char* draft) {
    play(move::Draft{draft});
    return board.typing.total;
  };
  EXPECT_EQ(total_of("8/(3-"), "8/3");
  EXPECT_THAT(board.typing.spent, testing::ElementsAre(true, false, true, false));
  EXPECT_EQ(total_of("24 = 8*3"), "24");
  EXPECT_EQ(total_of("8/(3-3)"), std::nullopt);
  EXPECT_EQ(total_of(""), std::nullopt);
  EXPECT_EQ(submit("8 × 3 × 7").place, (expr::Place{8, 9}));
}

TEST_F(Hands, HaveHintsThatLeadOutOfADeadEndAndLeaveTheLastStep) {
  open("numbers=3388");
  submit("3+3+8");
  EXPECT_EQ(hint(), "There is no way from here. Take back 2 steps.");
  EXPECT_EQ(hint(), "Try 8 ÷ 3 = 8/3.");
  EXPECT_EQ(hint(), "Try 3 − 8/3 = 1/3.");
  EXPECT_EQ(hint(), "Try 8 ÷ (1/3) = 24.");
  EXPECT_EQ(hint(), "Try 8 ÷ (1/3) = 24.");
  EXPECT_EQ(view.mark.hints, 4);
  open("numbers=1111");
  EXPECT_THAT(hint(), HasSubstr("has no solution"));
}

TEST_F(Hands, AreAlwaysWonByFollowingTheHints) {
  for (const std::string settings :
       {"", "&target=10&operators=all&fractions=1&min=0", "&target=100&size=5"}) {
    for (open("seed=3&count=15" + settings); !progress().at_summary; next()) {
      join(0, "subtract", 1);
      take_hints(static_cast<int>(board.numbers.size()) + 1);
      const target::Join last = board.hint.value().step.value();
      join(last.left, std::string(name(last.op)).c_str(), last.right);
      ASSERT_EQ(view.mark.status, Status::solved) << view.mark.puzzle;
    }
  }
}

TEST_F(Hands, TakeNoSolutionForAnAnswerOnlyWithProof) {
  EXPECT_EQ(claim_none("").outcome, Outcome::refused);
  EXPECT_EQ(claim_none("numbers=6666").outcome, Outcome::wrong);
  EXPECT_EQ(claim_none("numbers=1111").message, "These numbers cannot make 24.");
  EXPECT_EQ(claim_none("numbers=3388").message, "Whole steps cannot do it, although fractions can.");
  EXPECT_EQ(board.ending->message, view.feedback->message);
  EXPECT_EQ(claim_none("numbers=3388&fractions=1").outcome, Outcome::wrong);
  EXPECT_EQ(claim_none("numbers=3 7 20&operators=subtract").message,
            "Whole steps cannot do it, although negative numbers can.");
  EXPECT_NE(claim_none("numbers=9 27 36&operators=all").outcome, Outcome::solved);
}

TEST_F(Hands, EndTheStreakAtAWrongNoSolution) {
  deal("solvability=unsolvable");
  EXPECT_EQ(play(move::NoSolution{}).standing.streak, 1);
  EXPECT_FALSE(board.ending->solution);
  deal("solvability=either&min=6&max=6");
  EXPECT_FALSE(board.level);
  EXPECT_EQ(play(move::NoSolution{}).feedback->outcome, Outcome::wrong);
  EXPECT_EQ(streak(), 0);
  EXPECT_EQ(view.mark.status, Status::playing);
}

TEST_F(Hands, KeepTheirSettingsWhenOthersCannotBeDealt) {
  deal("level=easy");
  deal("target=10&max=9");
  next();
  EXPECT_EQ(board.level, target::Level::easy);
  EXPECT_EQ(board.rules.target, 10);
  EXPECT_THAT(test::refusal([&] { deal("max=1"); }), HasSubstr("there is no"));
  EXPECT_EQ(test::refusal([&] { deal("target=ten"); }), R"(The target must be a whole number, not "ten".)");
  deal("size=5");
  EXPECT_EQ(board.numbers.size(), 5U);
  EXPECT_FALSE(board.settings.level);
  EXPECT_EQ(board.settings.max, 9);
}

TEST_F(Hands, AreAllDealtBeforeOneIsRepeated) {
  deal("min=1&max=2&solvability=either");
  std::set<target::Hand> seen;
  for (int i = 0; i < 5; ++i, next()) EXPECT_TRUE(seen.insert(board.numbers).second);
  EXPECT_TRUE(seen.contains(board.numbers));
}

TEST_F(Hands, ComeAlikeToAFriendWithTheLink) {
  deal("size=5");
  next();
  HandsPlayer other;
  other.play(move::Open{board.series.value()});
  for (int i = 0; i < 12; ++i, next(), other.next()) EXPECT_EQ(other.board.numbers, board.numbers);
  EXPECT_EQ(other.board.settings.size, 4U);
}

TEST_F(Hands, OfASetOrADayAreThoseThatAreDealtForIt) {
  const std::vector<target::Hand> sheet = target::deal({.size = 5}, seed_from("Class 4"), 12);
  for (const char* link : {"seed=class 4&size=5&count=12&index=11", "seed=class 4&size=5&index=11"}) {
    open(link);
    EXPECT_EQ(board.numbers, sheet[11]);
  }
  open("daily=");
  EXPECT_EQ(board.numbers, target::daily_hand(today));
}

TEST_F(Hands, OfASprintLastTwoMinutesAndKeepABest) {
  win_streak(1);
  EXPECT_EQ(open("sprint=&level=easy").remaining, 120'000);
  EXPECT_EQ(play(move::Hint{}).feedback->outcome, Outcome::refused);
  EXPECT_EQ(solve().mark.status, Status::playing);
  EXPECT_THAT(play(move::Leave{}).question.value().title, HasSubstr("sprint"));
  next();
  now += 119'999;
  EXPECT_EQ(solve().progress->solved, 2);
  ++now;
  EXPECT_EQ(solve().feedback->message, "Time is up.");
  EXPECT_EQ(view.share, "Reckon 24 sprint (easy): 2 hands in 2 minutes");
  EXPECT_EQ(progress().time, 120'000);
  EXPECT_EQ(view.standing.best_sprints.at("easy"), 2);
  EXPECT_EQ(streak(), 1);

  EXPECT_EQ(open(to_query(view.link)).progress->to_beat, 2);
  now = 0;
  EXPECT_EQ(look().remaining, 120'000);
  now = 120'000;
  EXPECT_TRUE(next().progress->at_summary);
  EXPECT_EQ(next().kind, Kind::dealt);
}

}  // namespace
}  // namespace reckon::play
