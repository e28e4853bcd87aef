#include "mathem/trainer.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/random.hpp"
#include "mathem/boards.hpp"
#include "mathem/shuffle_text.hpp"

namespace reckon::mathem {
namespace {

Value answer_now(const Trainer& trainer) {
  Inputs inputs = trainer.dealt().bomb.edgework();
  inputs.time = trainer.time;
  return *solve(rearranged(trainer.dealt().board, trainer.layout()), inputs).by_manual.answer;
}

Response enter(Trainer& trainer, Value number) {
  for (const char digit : std::to_string(number)) trainer.press_digit(digit - '0');
  return trainer.submit();
}

TEST(Trainer, HasAKeypadOfEightDigits) {
  Trainer trainer = Trainer::start("tuesday", example_time);
  for (const int digit : {0, 0, 1, 2, 3, 4, 5, 6, 7, 8}) EXPECT_EQ(trainer.press_digit(digit), Response::key);
  EXPECT_EQ(trainer.press_digit(9), Response::ignored);
  trainer.press_back();
  EXPECT_EQ(trainer.display(), "1234567");
  EXPECT_EQ(trainer.press_button(), Response::ignored);
  EXPECT_EQ(trainer.finish(example_time), Response::ignored);
}

TEST(Trainer, LivesThroughStrikesInBothStages) {
  Trainer trainer = Trainer::start("tuesday", example_time);
  const Value first = answer_now(trainer);
  EXPECT_EQ(enter(trainer, first + 1), Response::strike);
  EXPECT_EQ(trainer.display(), "0");
  EXPECT_EQ(trainer.review()->solution.by_manual.answer, first);
  EXPECT_EQ(enter(trainer, first), Response::opened);
  EXPECT_TRUE(trainer.hatch_is_open());
  EXPECT_FALSE(trainer.review());
  EXPECT_EQ(trainer.press_digit(1), Response::ignored);

  trainer.press_button();
  const auto first_shuffles = trainer.shuffles();
  EXPECT_EQ(first_shuffles.size(), 5);
  EXPECT_FALSE(trainer.tiles_are_face_up());
  EXPECT_EQ(trainer.submit(), Response::ignored);
  const Moment later{example_time.date, 16, 1};
  trainer.finish(later);
  EXPECT_EQ(trainer.time, later);
  EXPECT_EQ(enter(trainer, first), Response::strike);
  EXPECT_THAT(trainer.review()->explanation, testing::HasSubstr("before the shuffle"));
  EXPECT_TRUE(trainer.tiles_are_face_up());
  EXPECT_EQ(trainer.layout(), permutation_of(first_shuffles));

  trainer.finish(later);
  EXPECT_EQ(trainer.layout(), unmoved());
  trainer.press_button();
  EXPECT_NE(trainer.shuffles(), first_shuffles);
  trainer.finish(later);
  EXPECT_EQ(enter(trainer, answer_now(trainer)), Response::solved);
  EXPECT_EQ(trainer.display(), "CORRECT");
  EXPECT_EQ(trainer.strikes, 2);
}

TEST(Trainer, CountsEachBoardOnceTowardsItsStreakAndBestTime) {
  Trainer trainer = Trainer::start("unplayed", example_time);
  const auto defuse = [&](std::string seed, play::Time time, int strikes = 0) {
    trainer.restart(std::move(seed), example_time);
    for (; strikes > 0; --strikes) enter(trainer, answer_now(trainer) + 1);
    enter(trainer, answer_now(trainer));
    trainer.press_button();
    trainer.finish(example_time);
    trainer.note_time(time);
    ASSERT_EQ(enter(trainer, answer_now(trainer)), Response::solved);
  };
  defuse("a", 90'000), defuse("b", 70'000), defuse("c", 80'000), defuse("a", 5'000);
  EXPECT_EQ(trainer.record.score.streak, 3);
  defuse("d", 6'000, 2), defuse("d", 7'000), defuse("e", 75'000);
  EXPECT_EQ(trainer.record.score.all, (play::Tally{.solved = 4, .unaided = 4, .shown = 1}));
  EXPECT_EQ(trainer.record.score.streak, 1);
  EXPECT_EQ(trainer.record.score.best_streak, 3);
  EXPECT_EQ(trainer.record.best_time, 70'000);
}

TEST(Deal, NeverChangesForASeed) {
  const Deal dealt = deal(seed_from("tuesday"));
  EXPECT_EQ(to_text(dealt.board), "S7 W9 B- WI B1 B^ SJ B^ B9 G^ G6 B7 G6 SG S6 SB");
  EXPECT_EQ(dealt.bomb.serial, "R78AR0");
  EXPECT_EQ(dealt.bomb.edgework().ports, 7);
  EXPECT_THAT(*dealt.bomb.edgework().indicators, testing::ElementsAre("NSA", "CAR"));
  EXPECT_EQ(deal_shuffles(seed_from("tuesday"), 1), parse_shuffles("r4l c24 r2l r4l c3u"));
}

TEST(DealSlow, DrawsBoardsOnWhichTheModuleDepartsSixTimesInAHundred) {
  constexpr int boards = 20'000;
  int departures = 0;
  for (int index = 0; index < boards; ++index) {
    const Deal dealt = deal(1, index);
    ASSERT_THAT(warnings_on(dealt.board), testing::IsEmpty());
    Inputs inputs = dealt.bomb.edgework();
    inputs.time = example_time;
    departures += solve(dealt.board, inputs).answers_agree() ? 0 : 1;
  }
  EXPECT_NEAR(100.0 * departures / boards, 6.08, 0.5);
}

TEST(Deal, DrawsEveryShuffleAndEachKindAThirdOfTheTime) {
  std::set<std::string> sentences;
  std::map<std::size_t, int> kinds;
  for (int attempt = 1; attempt <= 3000; ++attempt) {
    for (const Shuffle& shuffle : deal_shuffles(1, attempt)) {
      ++kinds[shuffle.index()];
      if (!sentences.insert(to_sentence(shuffle)).second) continue;
      EXPECT_EQ(read_shuffle(to_sentence(shuffle)), shuffle);
      EXPECT_EQ(read_shuffle(to_short_form(shuffle)), shuffle);
      EXPECT_EQ(permutation_of(reversed(shuffle)), inverse(permutation_of(shuffle)));
    }
  }
  EXPECT_EQ(sentences.size(), 2 * 12 + 2 * 8 + 16 * 9);
  for (const auto& kind : kinds) EXPECT_NEAR(kind.second, 5000, 200);
}

}  // namespace
}  // namespace reckon::mathem
