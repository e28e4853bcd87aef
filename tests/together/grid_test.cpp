#include "together/grid.hpp"

#include "core/text.hpp"
#include "json/codec.hpp"
#include "together/name.hpp"
#include "together/people.hpp"
#include "together/review.hpp"

namespace reckon::together {
namespace {

using play::Outcome;
using play::Status;

TEST(Games, AreFoundByName) {
  const auto find_game = [](const std::string& name) { return json::read<GameName>(json::write(name)); };
  EXPECT_EQ(game_of(find_game(" Plates")).facts.noun, "plate");
  EXPECT_EQ(game_of(find_game("24")).facts.noun, "hand");
  EXPECT_EQ(game_of(find_game("countdown")).facts.noun, "round");
  EXPECT_THAT(test::refusal([&] { find_game("chess"); }), HasSubstr("must be plates, 24"));
}

TEST(Sets, NeedALinkThatLeavesNothingToLuck) {
  for (const char* const link :
       {"", "level=easy", "sprint=", "daily=today", "daily=", "today=today", "today="})
    EXPECT_THAT(test::refusal([&] { set_of(GameName::plates, link); }), HasSubstr("names no set")) << link;
  EXPECT_EQ(set_of(GameName::plates, "sprint=otter", 7).puzzles.size(), 7);
}

TEST(Sets, LinkToOnePuzzleWithoutTheSeed) {
  const Set set = set_of(GameName::plates, "seed=otter&count=3&hints=0&mode=eco");
  EXPECT_EQ(play::to_query(set.link_to(2)), "hints=0&mode=eco&plate=" + set.puzzles[2].puzzle);
}

TEST(Sets, JudgeOnTheLinksTerms) {
  play::Mark mark;
  EXPECT_EQ(set_of(GameName::plates, "plate=1372&tools=sqrt,power").answer(0, "1=3!-7+2", mark).outcome,
            Outcome::illegal);
  EXPECT_EQ(mark.status, Status::playing);
  EXPECT_EQ(set_of(GameName::plates, "plate=1372").answer(0, "1=3!-7+2", mark).outcome, Outcome::solved);
  EXPECT_EQ(mark.answer, "1 = 3! − 7 + 2");
}

TEST(Sets, TakeNoSolutionOnlyWhereItIsTrue) {
  EXPECT_EQ(answerer_of(set_of(GameName::twenty_four, "numbers=1,1,1,1"), "Ada", "").marks[0].status,
            Status::solved);
  const Set solvable = set_of(GameName::twenty_four, "numbers=1,2,3,4");
  EXPECT_EQ(answerer_of(solvable, "Ada", "").marks[0].status, Status::playing);
  EXPECT_EQ(answerer_of(solvable, "Ada", "1+2").marks[0].status, Status::playing);
  EXPECT_EQ(answerer_of(set_of(GameName::plates, "plate=1372"), "Ada", "").marks[0].status, Status::playing);
}

TEST(Sets, KeepTheBestOfCountdown) {
  const Set set = set_of(GameName::countdown, "numbers=100,5,3,2,1,1&target=500");
  play::Mark mark;
  set.answer(0, "100*5+3", mark);
  set.answer(0, "100*3", mark);
  EXPECT_EQ(mark, (play::Mark{set.puzzles[0].puzzle, Status::playing, "100 × 5 + 3", 0, 0, 7}));
  set.answer(0, "100*5", mark);
  set.answer(0, "5*100", mark);
  EXPECT_EQ(mark, (play::Mark{set.puzzles[0].puzzle, Status::solved, "100 × 5", 0, 0, 10}));
}

TEST(Names, AreOneSafeLine) {
  EXPECT_EQ(read_name("  Ada \t\n Lovelace\u00a0"), "Ada Lovelace");
  EXPECT_EQ(read_name("\u202eAda\x1b[31m"), "Ada [31m");
  EXPECT_EQ(read_name("علی\u200cرضا"), "علی\u200cرضا");
  EXPECT_EQ(read_name("＝1"), "=1");
  EXPECT_THAT(test::refusal([] { read_name(" \u200b\u200d "); }), HasSubstr("Type a name"));
  EXPECT_THAT(test::refusal([] { read_name("\xff"); }), HasSubstr("UTF-8"));
  std::string longest;
  while (count_characters(longest) < longest_name) longest += "é";
  EXPECT_EQ(read_name(longest), longest);
  EXPECT_THAT(test::refusal([&] { read_name(longest + "e"); }), HasSubstr("at most 40"));
}

TEST(Grids, PlaceByScoreThenHintsThenTime) {
  const Set set = set_of(GameName::twenty_four, "seed=otter&count=3");
  std::vector results{solver_of(set, "Slow", 2, 20'000), solver_of(set, "Hinted", 2, 1'000),
                      solver_of(set, "Best", 3, 90'000), solver_of(set, "Equal", 2, 20'000),
                      solver_of(set, "Tried", 0),        play::Result{"Absent"}};
  results[1].marks[0].hints = 1;
  results[4].marks[0].time = 5'000;
  const Grid grid = grid_of(set, results);
  std::vector<int> places;
  places.reserve(grid.rows.size());
  for (const Row& row : grid.rows) places.push_back(row.place);
  EXPECT_THAT(places, ElementsAre(2, 4, 1, 2, 5, 5));
  EXPECT_EQ(grid.columns[1].solved, 4);
  EXPECT_EQ(grid.rows[5].marks.size(), 3);
}

TEST(Grids, TimeASprintToItsLastAnswer) {
  const Set set = set_of(GameName::plates, "sprint=otter", 3);
  play::Result result = solver_of(set, "Ada", 2);
  result.marks[2].time = 160'000;
  EXPECT_EQ(tallies_of(set, {&result, 1})[0].time, 20'000);
}

TEST(Csv, HasALineForEachPerson) {
  const Set set = set_of(GameName::plates, "plate=1230");
  std::vector results{answerer_of(set, "Ada", "-1-2+3=0"), solver_of(set, "Ben", 0)};
  results[0].marks[0].time = 4'200;
  EXPECT_EQ(csv_of(grid_of(set, results)),
            "name,place,solved,score,hints,seconds,1. 1230,1 answer,1 hints,1 seconds\r\n"
            "Ada,1,1,1,0,5,solved,−1 − 2 + 3 = 0,0,5\r\n"
            "Ben,2,0,0,0,0,,,0,0\r\n");
}

TEST(Csv, KeepsNamesAsText) {
  const Set set = set_of(GameName::plates, "plate=1230");
  for (const auto& [name, cell] : std::vector<std::pair<std::string, std::string>>{
           {"=1+1", "'=1+1"},
           {"@SUM(A1)", "'@SUM(A1)"},
           {"-2", "'-2"},
           {"Ann-Marie", "Ann-Marie"},
           {"a; =1", "\"a; '=1\""},
           {"Lee, \"Jo\"", "\"Lee, \"\"Jo\"\"\""},
       }) {
    const play::Result result{name};
    EXPECT_THAT(csv_of(grid_of(set, {&result, 1})), HasSubstr("\r\n" + cell + ",1,0,"));
  }
}

TEST(Reviews, GroupAnswersByIdea) {
  const Set set = set_of(GameName::twenty_four, "numbers=1,2,3,4");
  const Review review =
      review_of(set, 0,
                std::vector{answerer_of(set, "Ada", "(1+3)*(2+4)"), answerer_of(set, "Ben", "(1+2+3)*4"),
                            answerer_of(set, "Cy", "4*(3+(2+1))"), answerer_of(set, "Di", "1+2+3+4")});
  EXPECT_EQ(review.title, "1 2 3 4 → 24");
  ASSERT_EQ(review.ideas.size(), 2);
  EXPECT_EQ(review.ideas[0].text, "(1 + 2 + 3) × 4");
  EXPECT_THAT(review.ideas[0].names, ElementsAre("Ben", "Cy"));
  EXPECT_THAT(review.ideas[1].names, ElementsAre("Ada"));
}

TEST(Reviews, AddTheGamesOwnAnswerOnlyIfNobodyHadIt) {
  for (const GameName game : {GameName::plates, GameName::twenty_four, GameName::countdown}) {
    const Set set = set_of(game, "seed=otter&count=1");
    EXPECT_TRUE(review_of(set, 0, {}).missed);
    const Review review = review_of(set, 0, std::vector{solver_of(set, "Ada", 1)});
    EXPECT_EQ(review.ideas.size(), 1);
    EXPECT_FALSE(review.missed);
  }
}

}  // namespace
}  // namespace reckon::together
