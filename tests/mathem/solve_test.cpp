#include <gmock/gmock.h>

#include "mathem/boards.hpp"
#include "mathem/evaluate.hpp"
#include "mathem/miss.hpp"
#include "mathem/shuffle_text.hpp"
#include "support/refusal.hpp"

namespace reckon::mathem {
namespace {

using test::refusal;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> reasons_for(std::string_view board) {
  std::vector<std::string> reasons;
  for (const auto& variable :
       variable_values(solve(parse_board(board), example_inputs()), example_inputs())) {
    reasons.push_back(std::to_string(*variable.value) + " " + variable.why);
  }
  return reasons;
}

TEST(Solve, WorksTheExample) {
  const Solution solution = solve(parse_board(example_board), {.serial = "AB3DE7"});
  EXPECT_EQ(line_text(solution.board, solution.digits), "07 + 7770 ^+ 77 ^ 1415");
  EXPECT_THAT(solution.line.numbers, ElementsAre(7, 7770, 77, 1415));
  EXPECT_EQ(solution.by_module.steps[1].result, 7789);
  EXPECT_EQ(solution.by_manual.answer, 7146);
  EXPECT_TRUE(solution.answers_agree());
  EXPECT_THAT(notes_on(solution), IsEmpty());
}

TEST(Solve, SaysWhyEachVariableHasItsValue) {
  EXPECT_THAT(
      reasons_for(example_board),
      ElementsAre("7 not in column A or C, so the last digit of AB3DE7",
                  "0 the next gold constant is G0 in A1", "7 constants less than 7: 0 + 1 + 1 + 5 = 7",
                  "4 constants off its row, column and colour: 7 + 7 = 14"));
  EXPECT_THAT(reasons_for("WA BD SE GF BG GH W1 B9 W+ W+ S8 W+ W+ W2 W3 W4"),
              ElementsAre("8 other white tiles: 8", "9 its place, counting down the columns from D1: 9",
                          "4 constants next to it: 1 + 3 = 4", "3 constants in column D: 9 + 4 = 13",
                          "5 the hour (0 to 23) is 15", "5 consonants in the indicator labels: 5"));
}

TEST(Solve, KeepsTheFirstEightDigitsOfANumberAndTheLastEightOfTheAnswer) {
  EXPECT_THAT(solve_faces("0001234567891+12").line.numbers, ElementsAre(12345678, 12));
  EXPECT_EQ(solve_faces("99999999+0000003").by_manual.answer, 2);
}

TEST(Solve, CopiesNumbersForOperatorsAtTheEnds) {
  EXPECT_THAT(solve_faces("+000012-00000034").by_manual.values, ElementsAre(34, 12, 34));
  EXPECT_THAT(solve_faces("000012-00000034+").by_module.values, ElementsAre(12, 34, 12));
}

TEST(Solve, ExplainsEachDeparture) {
  const auto notes = [](std::string_view faces) { return notes_on(solve_faces(faces)); };
  EXPECT_THAT(notes("+000012-0000034+"), ElementsAre("With an operator at both ends, the module ends on the "
                                                     "last number, not the first: 34 in place of 12."));
  EXPECT_THAT(notes("0000003++0000002"), ElementsAre("Under ++ the module rounds the root down before it "
                                                     "doubles it: 3 ++ 2 gives 6, where the manual has 7."));
  EXPECT_THAT(notes("0000006^^0000000"), ElementsAre(HasSubstr("counts 0 as 1: 6 ^^ 0 gives 7")));
  EXPECT_THAT(notes("0000001--0000001"), ElementsAre(HasSubstr("root of 1 to be 0")));
  EXPECT_THAT(notes("+--+000000000005"), ElementsAre(HasSubstr("slips a 0")));
  EXPECT_THAT(notes("0000002++0000002"),
              ElementsAre(HasSubstr("The module hangs"), HasSubstr("2 ++ 2 hangs")));
  EXPECT_THAT(notes("0000000+/0000000"), ElementsAre(HasSubstr("cannot be typed"), HasSubstr("0 +/ 0")));
  EXPECT_THAT(notes("0000008+/0000008"),
              ElementsAre(HasSubstr("8 +/ 8 gives 7"), HasSubstr("may want 8 instead")));
}

TEST(Solve, OffersTheOtherCandidateEvenWhenBothAnswersAgree) {
  const Solution solution = solve_faces("000006+/00002+10");
  EXPECT_TRUE(solution.answers_agree());
  EXPECT_THAT(solution.candidates, ElementsAre(12));
}

TEST(Solve, CarriesWhatFourLeadingOperatorsLeave) {
  const Solution first = solve_faces("+--^000000000005");
  EXPECT_THAT(first.by_module.values, ElementsAre(5, 0, 5));
  const Solution next = solve_faces("000010+00020+030", carry_after(first.by_module));
  EXPECT_THAT(next.by_module.values, ElementsAre(5, 10, 20, 30));
  EXPECT_EQ(next.by_module.answer, 35);
  EXPECT_EQ(next.by_manual.answer, 60);
  EXPECT_THAT(notes_on(next), ElementsAre(HasSubstr("leaves unused")));
  EXPECT_THAT(carry_after(next.by_module), ElementsAre(30));
}

TEST(Solve, NamesOnlyTheMissingInputsThatTheBoardNeeds) {
  const Board board = parse_board("W1 WH W+ W2 W3 SG W+ W4 W5 WJ W+ W6 W7 WA W+ W8");
  EXPECT_EQ(refusal([&] { solve(board, {.serial = "A1"}); }),
            "This board needs the number of batteries (for WH in B1) and the time (for SG in B2).");
  EXPECT_EQ(solve(board, {.serial = "A1", .batteries = 12, .time = example_time}).line.numbers.front(), 12);
}

TEST(Solve, WarnsOfAnUnusualMixAndRefusesABoardWithNoNumber) {
  EXPECT_THAT(warnings_on(parse_board(example_board)), IsEmpty());
  EXPECT_THAT(warnings_on(white_board("1234567890123456")), ElementsAre(HasSubstr("has 16, 0 and 0")));
  EXPECT_EQ(solve_faces("1234567890123456").by_module.answer, 12345678);
  EXPECT_THAT(refusal([] { solve_faces("++++----////^^^^"); }), HasSubstr("no number"));
}

std::string explained(const Board& board, Value submitted, std::span<const Shuffle> shuffles = {}) {
  const Inputs inputs = example_inputs();
  const Solution solution = solve(shuffled(board, shuffles), inputs);
  return explain_miss(
      {submitted, *solution.by_module.answer, RuleSet::by_module, solution, inputs, shuffles});
}

TEST(Miss, NamesTheSlipThatGivesTheWrongAnswer) {
  const Board example = parse_board(example_board);
  EXPECT_EQ(explained(example, 55), "The answer was 7146, not 55.");
  EXPECT_THAT(explained(example, 0), HasSubstr("without typing"));
  EXPECT_THAT(explained(example, 7789), HasSubstr("before the last step, ^ 1415"));
  EXPECT_THAT(explained(example, 7789 ^ 1915), HasSubstr("if GI in B4 is taken for 9, but that tile is 4"));
  EXPECT_THAT(explained(example, 1746), HasSubstr("out of order"));
  EXPECT_THAT(explained(example, 9146), HasSubstr("one digit"));
  EXPECT_THAT(explained(white_board("0000003++0000002"), 7), HasSubstr("the manual's answer"));
  EXPECT_THAT(explained(white_board("99999999+1234567"), 10123456), HasSubstr("first eight digits"));
}

TEST(Miss, FindsAShuffleThatWasReversedOrLeftOut) {
  const Board board = white_board("1234567+89012345");
  const auto shuffles = parse_shuffles("r1r r34");
  EXPECT_THAT(explained(board, 2341567 + 23458901, shuffles),
              HasSubstr("shuffle 1 is taken the wrong way round"));
  EXPECT_THAT(explained(board, 4123567 + 89012345, shuffles),
              HasSubstr("shuffle 2 is left out: Swap rows 3 and 4."));
}

}  // namespace
}  // namespace reckon::mathem
