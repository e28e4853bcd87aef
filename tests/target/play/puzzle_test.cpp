#include "target/play/puzzle.hpp"

#include <gmock/gmock.h>

#include "target/deal.hpp"
#include "target/play/typing.hpp"

namespace reckon::target {
namespace {

using Outcome = Feedback::Outcome;

std::string cards(const Puzzle& puzzle) {
  std::string text;
  for (const Fraction value : puzzle.attempt.table.values())
    text += (text.empty() ? "" : " ") + to_string(value);
  return text;
}

std::string hint_text(Puzzle& puzzle) {
  puzzle.take_hint();
  return describe(*puzzle.attempt.hint, puzzle.attempt.table, "stuck");
}

TEST(TargetPuzzle, IsSolvedByTappingThroughFractions) {
  Puzzle puzzle = Puzzle::of({3, 3, 8, 8}, {}, false);
  EXPECT_FALSE(puzzle.join({2, Operator::divide, 0}));
  EXPECT_EQ(cards(puzzle), "8/3 3 8");
  EXPECT_FALSE(puzzle.join({1, Operator::subtract, 0}));
  EXPECT_EQ(puzzle.join({3, Operator::divide, 0})->outcome, Outcome::solved);
  EXPECT_EQ(puzzle.status, Status::solved);
  EXPECT_EQ(puzzle.yours, "8 ÷ (3 − 8 ÷ 3)");
  EXPECT_TRUE(puzzle.needs_fractions);
}

TEST(TargetPuzzle, RefusesStepsThatCannotBeMade) {
  Puzzle puzzle =
      Puzzle::of({0, 2, 3, 1'000'000}, {24, {Operator::divide, Operator::power, Operator::root}}, false);
  EXPECT_EQ(puzzle.join({1, Operator::divide, 0})->message, "Nothing can be divided by zero.");
  EXPECT_EQ(puzzle.join({1, Operator::add, 2})->message, "You cannot use + here.");
  EXPECT_EQ(puzzle.join({1, Operator::power, 3})->message, "That is too large to write on a card.");
  EXPECT_THAT(puzzle.join({1, Operator::root, 2})->message, testing::StartsWith("A root must"));
  EXPECT_EQ(puzzle.join({1, Operator::divide, 1})->outcome, Outcome::refused);
  EXPECT_EQ(puzzle.join({1, Operator::divide, 4})->outcome, Outcome::refused);
  EXPECT_EQ(cards(puzzle), "0 2 3 1000000");
}

TEST(TargetPuzzle, AWrongLastCardCanBeUndone) {
  Puzzle puzzle = Puzzle::of({1, 2, 3, 4}, {}, false);
  EXPECT_FALSE(puzzle.submit("1+2+3"));
  EXPECT_EQ(puzzle.submit("6+4")->message, "That makes 10, not 24.");
  puzzle.attempt.undo(1);
  EXPECT_EQ(puzzle.submit("4 x 6 = 24")->outcome, Outcome::solved);
  EXPECT_EQ(puzzle.yours, "4 × (1 + 2 + 3)");
}

TEST(TargetPuzzle, TypedStepsMayNameFractionsAndNegatives) {
  Puzzle puzzle = Puzzle::of({1, 3, 8, 9, 2}, {}, false);
  puzzle.submit("8/3");
  puzzle.submit("1-2");
  for (const auto& [text, left] : {std::pair{"9 * 8/3", "24 −1"},
                                   {"9 / 8/3", "27/8 −1"},
                                   {"9/(8/3)", "27/8 −1"},
                                   {"9 - -1", "8/3 10"},
                                   {"(8/3 + -1) * 9", "15"}}) {
    Puzzle tried = puzzle;
    tried.submit(text);
    EXPECT_EQ(cards(tried), left) << text;
  }
  EXPECT_EQ(puzzle.submit("(9/8)/3")->message,
            "Combine the cards on the table (8/3, 9 and −1), or answer from the start with 1 3 8 9 2.");
  EXPECT_EQ(puzzle.submit("9 * 8/3 = 25")->message, "That makes 24, not 25.");
  EXPECT_EQ(cards(puzzle), "8/3 9 −1");
}

TEST(TargetPuzzle, AStepMayBeTypedAsTheGamePrintsIt) {
  Puzzle puzzle = Puzzle::of({3, 3, 8, 8}, {}, false);
  EXPECT_EQ(puzzle.submit("8 ÷ 3 = 3/8")->message, "That makes 8/3, not 3/8.");
  for (const char* step : {"3-8=-5", "8 / -5 = -16/10"}) EXPECT_FALSE(puzzle.submit(step)) << step;
  puzzle.attempt.undo(2);
  for (const char* step : {"8 ÷ 3 = 8/3", "3 − 8/3 = 1/3"}) EXPECT_FALSE(puzzle.submit(step)) << step;
  EXPECT_EQ(puzzle.submit("24 = 8 ÷ 1/3")->outcome, Outcome::solved);
}

TEST(TargetPuzzle, AWholeAnswerCountsWhateverIsOnTheTable) {
  Puzzle puzzle = Puzzle::of({1, 2, 3, 4}, {}, false);
  puzzle.submit("1+4");
  EXPECT_EQ(puzzle.submit("1+2+3+4")->outcome, Outcome::wrong);
  EXPECT_EQ(puzzle.submit("1*2*3*4")->outcome, Outcome::solved);
}

TEST(TargetPuzzle, HintsLeadOutOfADeadEndAndLeaveTheLastStep) {
  Puzzle puzzle = Puzzle::of({3, 3, 8, 8}, {}, false);
  puzzle.submit("3+3+8");
  EXPECT_EQ(hint_text(puzzle), "There is no way from here. Take back 2 steps.");
  EXPECT_EQ(hint_text(puzzle), "Try 8 ÷ 3 = 8/3.");
  EXPECT_EQ(hint_text(puzzle), "Try 3 − 8/3 = 1/3.");
  EXPECT_EQ(hint_text(puzzle), "Try 8 ÷ (1/3) = 24.");
  EXPECT_EQ(hint_text(puzzle), "Try 8 ÷ (1/3) = 24.");
  EXPECT_EQ(puzzle.attempt.hints_taken, 4);
  EXPECT_EQ(puzzle.status, Status::playing);
}

TEST(TargetPuzzle, FollowingHintsAlwaysWins) {
  for (const Dealing& dealing : {Dealing{}, Dealing{.rules = {10, all_operators, true}, .lowest = 0},
                                 Dealing{.rules = {.target = 100}, .size = 5}}) {
    for (const Hand& hand : deal(dealing, 3, 40)) {
      Puzzle puzzle = Puzzle::of(hand, dealing.rules, false);
      puzzle.join({0, Operator::subtract, 1});
      for (std::size_t i = 0; i <= hand.size(); ++i) puzzle.take_hint();
      ASSERT_TRUE(puzzle.attempt.hint->join) << to_string(hand);
      puzzle.join(Join(*puzzle.attempt.hint->join));
      ASSERT_EQ(puzzle.status, Status::solved) << to_string(hand);
    }
  }
}

TEST(TargetPuzzle, NoSolutionIsAnAnswerWhereItMayBeTrue) {
  EXPECT_EQ(Puzzle::of({1, 2, 3, 4}, {}, false).claim_no_solution().outcome, Outcome::refused);
  EXPECT_EQ(Puzzle::of({1, 2, 3, 4}, {}, true).claim_no_solution().outcome, Outcome::wrong);
  EXPECT_EQ(Puzzle::of({1, 1, 1, 1}, {}, true).claim_no_solution().message, "These numbers cannot make 24.");
  EXPECT_EQ(Puzzle::of({3, 3, 8, 8}, {}, true).claim_no_solution().message,
            "Whole steps cannot do it, although fractions can.");
  EXPECT_EQ(Puzzle::of({3, 3, 8, 8}, {.fractions = true}, true).claim_no_solution().outcome, Outcome::wrong);
  Puzzle hopeless = Puzzle::of({1, 1, 1, 1}, {}, true);
  EXPECT_EQ(hint_text(hopeless), "stuck");
}

TEST(TargetPuzzle, FollowsADraft) {
  const Table table({3, 3, 8, 8}, basic_operators);
  const Typing typing = follow_draft(table, "8/(3-");
  EXPECT_EQ(typing.total, "8/3");
  EXPECT_THAT(typing.spent, testing::ElementsAre(true, false, true, false));
  EXPECT_EQ(follow_draft(table, "24 = 8*3").total, "24");
  EXPECT_EQ(follow_draft(table, "8/(3-3)").total, std::nullopt);
  EXPECT_EQ(follow_draft(table, "").total, std::nullopt);
}

}  // namespace
}  // namespace reckon::target
