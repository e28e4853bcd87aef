#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "expr/print.hpp"
#include "plate/teach/difficulty.hpp"
#include "plate/teach/today.hpp"
#include "plate/teach/trip.hpp"
#include "play/player.hpp"
#include "target/difficulty.hpp"

namespace reckon::play {
namespace {

TEST(Today, GivesStarsOneLineToShareAndTheDayStreak) {
  PlatesPlayer player;
  player.open("daily=");
  player.solve();
  player.today = days_after(christmas, 1);
  player.change("mode=eco");
  player.open("today=");
  EXPECT_EQ(player.board.mode, plate::Mode::normal);
  std::vector<std::string> shortfalls;
  for (const plate::Deal& deal : plate::todays_plates(player.today)) {
    EXPECT_EQ(player.board.plate, deal.plate);
    const std::size_t index = player.progress().index;
    const std::string at_par = to_text(plate::shortest(deal.plate).value().equation);
    if (index == 1) player.take_hints(1);
    const std::string over_par = "------(" + std::string(at_par).replace(at_par.find('='), 1, ")=");
    player.insist(index == 2 ? Move(move::Reveal{}) : move::Submit{index == 3 ? over_par : at_par});
    shortfalls.push_back(player.board.today->shortfall.value_or(""));
    EXPECT_EQ(player.next().standing.day_streak, 2);
  }
  EXPECT_THAT(shortfalls, testing::ElementsAre("", "1 star short: you took a hint.", "",
                                               HasSubstr("1 star short: par is "), ""));
  EXPECT_EQ(player.board.today->stars, (std::vector{3, 2, 0, 2, 3}));
  EXPECT_EQ(player.view.share, "Reckon 2026-12-26 🟩🟨⬜🟨🟩 10/15 ⭐");
  EXPECT_EQ(player.play(move::History{}).past->days.size(), 2U);
  EXPECT_TRUE(player.view.past->sets.empty());
  EXPECT_THAT(test::refusal([&] { player.open("today=2026-12-28"); }), HasSubstr("not out yet"));
}

TEST(Today, SaysWhyAPlateWhoseAnswerWasSeenHasOneStar) {
  PlatesPlayer player;
  player.open("plate=" + to_string(plate::todays_plates(player.today)[0].plate));
  player.insist(move::Reveal{});
  player.open("today=");
  player.solve();
  EXPECT_EQ(player.board.today->stars[0], 1);
  EXPECT_EQ(player.board.today->shortfall, "2 stars short: you had seen its answer before.");
}

void finish_chapter(PlatesPlayer& player, int shown = 0) {
  for (; !player.progress().at_summary; player.next())
    shown-- > 0 ? player.insist(move::Reveal{}) : player.solve();
}

TEST(RoadTripSlow, BringsInKeysAndFillsTheGarage) {
  PlatesPlayer player;
  for (const plate::Chapter& chapter : plate::chapters) {
    player.open("chapter=");
    EXPECT_EQ(player.board.issuer.id, chapter.issuer);
    EXPECT_EQ(player.board.typing.keys, chapter.keys);
    EXPECT_EQ(player.board.lesson->trick.id, chapter.trick);
    EXPECT_EQ(player.progress().count, plate::plates_in_a_chapter);
    finish_chapter(player);
  }
  player.play(move::History{});
  for (const api::plates::TripStop& stop : player.board.trip)
    EXPECT_TRUE(stop.in_garage && stop.solved == stop.plates);
  EXPECT_EQ(player.board.trip.size(), 14U);
}

TEST(RoadTrip, BringsAMissedTrickBackUntilItIsFound) {
  PlatesPlayer player;
  player.open("chapter=1");
  finish_chapter(player, 1);
  for (const int shown : {1, 0}) {
    player.play(move::Open{player.board.lesson->next.value().link});
    EXPECT_TRUE(player.board.lesson->is_repeat);
    EXPECT_EQ(player.board.lesson->trick.id, plate::chapters[0].trick);
    finish_chapter(player, shown);
  }
  player.open("chapter=4");
  EXPECT_FALSE(player.board.lesson->is_repeat);
  EXPECT_EQ(player.open("chapter=3").progress->solved, 9);
}

TEST(Lessons, HintAtTheTrickAndWhereToTryIt) {
  const auto first_hint = [](const std::string& link) {
    PlatesPlayer player;
    player.open(link);
    player.take_hints(1);
    return player.board.hints.at(0);
  };
  EXPECT_EQ(
      first_hint("chapter=2&count=9&of=1&again=7169"),
      "Look at the 1 and the 6 on the plate. Digits that stand side by side can be read as one number.");
  EXPECT_THAT(first_hint("chapter=2"), HasSubstr("doesn't go in the middle"));
  EXPECT_EQ(first_hint("today=2026-12-22&index=4"),
            "Look at the 3 on the plate. 3! means 3 × 2 × 1, so any 3 can be a 6.");
  EXPECT_EQ(first_hint("today=2026-12-22"), "You can do it with just + − × ÷.");
  EXPECT_THAT(first_hint("plate=2385"), HasSubstr("You'll need"));
}

TEST(Review, NamesTheChaptersTrickIfTheAnswerHasIt) {
  PlatesPlayer player;
  player.open("chapter=3&count=9&of=2&again=5459");
  player.submit("5=45/9");
  EXPECT_EQ(player.board.ending->review->trick->id, plate::Trick::move_equals);
}

TEST(Review, ShowsTheWorkingAndRecognisesEachNewIdea) {
  PlatesPlayer player;
  player.open("plate=1234");
  player.submit("12=3*4");
  const auto review = [&] { return player.board.ending.value().review.value(); };
  EXPECT_EQ(review().right, std::vector<std::string>{"3 × 4 = 12"});
  EXPECT_EQ(review().trick.value().id, plate::Trick::join);
  EXPECT_THAT(review().praise.value(), HasSubstr("same idea"));
  EXPECT_EQ(player.submit("12/3=4").outcome, Outcome::retry);
  EXPECT_EQ(player.submit("1-2=3-4").message, "A new idea! You have found 2 of 2.");
  EXPECT_EQ(review().found.size(), 2U);
  EXPECT_EQ(player.streak(), 1);
  EXPECT_NE(player.play(move::Open{review().another.value()}).mark.puzzle, "1234");
  EXPECT_FALSE(player.view.caveat);
}

/// Players of many strengths, whose chances fall more and less steeply than the rating supposes.
template <class Anyone, class Difficulty>
void expect_to_settle(Difficulty difficulty_of) {
  Random luck(13);
  std::vector<double> chances;
  for (const int skill : {15, 30, 45, 60, 75, 85}) {
    for (const double halving : {7.0, 10.0, 14.0}) {
      Anyone player;
      player.deal("level=for-you");
      const auto chance = [&] {
        return 1 / (1 + std::exp2((difficulty_of(player.board) - skill) / halving) / 3);
      };
      for (int puzzle = 0; puzzle < 20; ++puzzle, player.next()) {
        static_cast<double>(luck.below(1000)) < 1000 * chance() ? player.solve()
                                                                : player.insist(move::Reveal{});
      }
      chances.push_back(chance());
    }
  }
  std::sort(chances.begin(), chances.end());
  fmt::print("Chance of solving the 21st: least {:.2f}, median {:.2f}, most {:.2f}\n", chances.front(),
             chances[chances.size() / 2], chances.back());
  EXPECT_NEAR(chances[chances.size() / 2], 0.75, 0.08);
  EXPECT_GT(chances[1], 0.5);
  EXPECT_LT(chances[chances.size() - 2], 0.92);
}

TEST(ForYouSlow, SettlesAtThreeSolvesInFourWithinTwentyPuzzles) {
  expect_to_settle<PlatesPlayer>([](const auto& board) { return plate::difficulty(board.plate); });
  expect_to_settle<HandsPlayer>(
      [](const auto& board) { return target::difficulty(board.numbers, board.rules).value(); });
}

TEST(ForYou, LastsUntilALevelIsPicked) {
  HandsPlayer player;
  EXPECT_TRUE(player.deal("level=for-you").standing.for_you);
  EXPECT_TRUE(player.deal("size=3").standing.for_you);
  EXPECT_FALSE(player.deal("size=4&level=any").standing.for_you);
  EXPECT_EQ(player.next().standing.rating, Rating{}.value());
  Rating rating;
  rating.count({.status = Status::solved}, 25);
  EXPECT_EQ(rating.value(), 36);
}

}  // namespace
}  // namespace reckon::play
