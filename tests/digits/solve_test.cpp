#include "digits/solve.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "core/random.hpp"
#include "core/watch.hpp"
#include "digits/plain_solver.hpp"
#include "digits/plates.hpp"
#include "digits/presets.hpp"
#include "digits/search/deepen.hpp"
#include "plate/atlas.hpp"
#include "support/data.hpp"
#include "support/refusal.hpp"

namespace reckon::digits {
namespace {

using plate::Tool;
using plate::ToolSet;

constexpr int no_answer = 99;

ToolSet tools_named(std::string_view names) { return plate::parse_switches(names).switched_on(); }

/// Reads the answer back, as a player's would be.
int checked_operations(const Puzzle& puzzle, const std::optional<Answer>& answer) {
  if (!answer) return no_answer;
  const Check verdict = check(puzzle, to_text(*answer));
  EXPECT_EQ(verdict.verdict, expr::Verdict::correct) << to_text(*answer) << ": " << verdict.message;
  EXPECT_EQ(verdict.measure, answer->measure) << to_text(*answer);
  return verdict.measure.operations;
}

std::string solved(const Puzzle& puzzle) {
  const Solution found = solve(puzzle);
  return (found.shortest ? to_text(*found.shortest) : "none") + (found.complete ? "" : " so far");
}

std::string random_digits(Random& random, int length) {
  std::string digits;
  for (; length > 0; --length) digits += static_cast<char>('0' + random.between(0, 9));
  return digits;
}

TEST(DigitsSolverSlow, MeetsOrBeatsEveryKnownRow) {
  const auto rows = test::read_rows(test::data_path("digits.tsv"));
  ASSERT_EQ(rows.size(), 592U);
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    SCOPED_TRACE(fmt::format("{}", fmt::join(*row, " ")));
    Puzzle puzzle{.digits = row->at(0), .rules = {.tools = tools_named(row->at(2))}};
    if (row->at(1) != "equation") puzzle.target = std::stoi(row->at(1));
    const Solution found = solve(puzzle);
    const int ours = checked_operations(puzzle, found.shortest);
    const int known = row->at(3) == "-" ? no_answer : std::stoi(row->at(3));
    EXPECT_LE(ours, known);
    if (puzzle.rules.tools.empty()) {
      EXPECT_EQ(ours, known);
      EXPECT_TRUE(found.complete);
    }
  }
}

TEST(DigitsSolverSlow, AgreesWithBruteForceUnderAnyRules) {
  Random random(2027);
  int with_answers = 0;
  for (int round = 0; round < 150; ++round) {
    Puzzle puzzle{random_digits(random, random.between(2, 4)),
                  std::nullopt,
                  {round % 3 == 0 ? Order::any : Order::kept, round % 4 != 0,
                   ToolSet::from_bits(random.between(0, ToolSet::switch_settings - 1)).switched_on()}};
    if (round % 5 < 3) puzzle.target = random.between(-3, 30);
    SCOPED_TRACE(fmt::format("round {}: {}", round, puzzle.digits));
    const int most =
        std::min(3, (puzzle.rules.order == Order::any ? 5 : 6) - static_cast<int>(puzzle.digits.size()));
    const int ours = checked_operations(puzzle, solve(puzzle).shortest);
    EXPECT_EQ(ours <= most ? ours : no_answer, fewest_by_brute_force(puzzle, most).value_or(no_answer));
    with_answers += ours <= most ? 1 : 0;
  }
  EXPECT_GT(with_answers, 40);
}

/// Every fraction that + − × ÷, minus signs and joining make of the digits, in order.
std::set<std::pair<std::int64_t, std::int64_t>> every_value(const std::string& digits) {
  std::set<std::pair<std::int64_t, std::int64_t>> values;
  const auto add = [&](std::int64_t top, std::int64_t bottom) {
    if (bottom == 0) return;
    const std::int64_t common = std::gcd(top, bottom);
    for (const int sign : {1, -1}) values.emplace(sign * top / common, std::abs(bottom) / common);
  };
  if (digits.size() == 1 || digits[0] != '0') add(std::stoll(digits), 1);
  for (std::size_t cut = 1; cut < digits.size(); ++cut) {
    const auto rights = every_value(digits.substr(cut));
    for (const auto& [a, b] : every_value(digits.substr(0, cut))) {
      for (const auto& [c, d] : rights) {
        add(a * d + c * b, b * d);
        add(a * c, b * d);
        add(a * d, b * c);
      }
    }
  }
  return values;
}

TEST(DigitsSolver, WithBasicToolsReachesExactlyWhatCanBeReached) {
  for (const char* digits : {"907081", "111111", "8035", "0000170", "987987"}) {
    const auto values = every_value(digits);
    for (const Range targets : {Range{-150, 450}, Range{7900, 8000}}) {
      const std::vector<Solution> found = solve({.digits = digits, .rules = {.tools = {}}}, targets);
      for (std::int64_t target = targets.from; target <= targets.to; ++target) {
        const Solution& solution = found[target - targets.from];
        EXPECT_EQ(solution.shortest.has_value(), values.contains({target, 1})) << digits << " " << target;
        EXPECT_TRUE(solution.complete);
      }
    }
  }
}

TEST(DigitsSolver, IsCompleteWithBasicToolsUpToNineDigits) {
  const Rules basic{.tools = {}};
  EXPECT_EQ(solved({"12345678", 987'653, basic}), "none");
  EXPECT_EQ(solved({"987654321", 999'999'937, basic}), "none");
  EXPECT_EQ(solved({"123456789", 111'111'102, basic}), "12345678 × 9");
  EXPECT_EQ(solved({"123456789", 100, basic}), "123 − 45 − 67 + 89");
}

TEST(DigitsSolver, ClaimsNoProofWhereItLeavesValuesOut) {
  EXPECT_EQ(solved({"112117", 100, find_preset("hectoc").rules}), "none so far");
  EXPECT_EQ(solved({"78"}), "none so far");
  EXPECT_EQ(solved({"888", 6, find_preset("six").rules}), "8 − √√(8 + 8) so far");
  EXPECT_EQ(solved({"222", 6, find_preset("six").rules}), "2 + 2 + 2");

  const Puzzle cut_short{"12345678", 987'653, {.tools = {}}};
  EXPECT_FALSE(search::deepen({&cut_short, 1}, {.work = 1000}).front().complete);
}

TEST(DigitsSolver, PassesThroughRootsAndGiants) {
  const auto operations = [](const char* digits, std::int64_t target, const char* tools) {
    const Puzzle puzzle{digits, target, {.tools = tools_named(tools)}};
    return checked_operations(puzzle, solve(puzzle).shortest);
  };
  EXPECT_EQ(operations("1938", 93, "sqrt,power"), 5);   // 1 × √√√93^8
  EXPECT_EQ(operations("9795", 9312, "factorial"), 3);  // 97! ÷ 95!
}

TEST(DigitsSolver, WritesWhatAPersonWould) {
  EXPECT_EQ(solved({"1234", 10, {.joining = false}}), "1 + 2 + 3 + 4");
  EXPECT_EQ(solved({"12345", std::nullopt, {.order = Order::any}}), "13 × 4 = 52");
  EXPECT_EQ(solved({"2027", 27, {.order = Order::any, .tools = {}}}), "2 × 0 + 27");
}

TEST(DigitsSolverSlow, MakesEveryTargetOf2027AndOfFourFours) {
  for (const char* id : {"year", "four-fours"}) {
    const Preset& preset = find_preset(id);
    Puzzle puzzle{.digits = std::string(preset.example), .rules = preset.rules};
    const std::vector<Solution> found = solve(puzzle, *preset.targets);
    const auto in_order = answers_in_order(puzzle, *preset.targets, found);
    ASSERT_EQ(found.size(), 100U);
    EXPECT_GE(std::count_if(in_order.begin(), in_order.end(),
                            [](const auto& answer) { return answer.has_value(); }),
              91);
    for (int target = 1; target <= 100; ++target) {
      puzzle.target = target;
      const int fewest = checked_operations(puzzle, found[target - 1].shortest);
      ASSERT_NE(fewest, no_answer) << target;
      const Puzzle kept{puzzle.digits, target, {.tools = preset.rules.tools}};
      const int fewest_in_order = checked_operations(kept, in_order[target - 1]);
      EXPECT_GE(fewest_in_order, fewest);
      EXPECT_EQ(keeps_order(puzzle, found[target - 1].shortest->equation), fewest_in_order == fewest)
          << target;
    }
  }
}

TEST(DigitsSolver, CanAnswerWithNoIdlePart) {
  EXPECT_EQ(solved({"02012028"}), "0 × 2012 = 0 × 28 so far");
  for (int day = 1; day <= 29; ++day) {
    const Puzzle puzzle{fmt::format("02{:02}2028", day)};
    const std::optional<Answer> answer = answer_with_no_idle_part(puzzle);
    ASSERT_NE(checked_operations(puzzle, answer), no_answer);
    EXPECT_THAT(" " + to_text(*answer) + " ",
                testing::Not(testing::ContainsRegex("[ (]0 ×|× 0[ )]|\\^0[ )]|[ (]1\\^")));
  }
}

TEST(DigitsSolver, RefusesARangeThatIsEmptyOrTooLong) {
  const auto reason = [](Range targets) { return test::refusal([&] { solve({"2027"}, targets); }); };
  EXPECT_THAT(reason({5, 4}), testing::HasSubstr("no targets from 5 to 4"));
  EXPECT_THAT(reason({1, 1001}), testing::HasSubstr("at most 1000 targets"));
  EXPECT_THAT(reason({INT64_MIN, INT64_MAX}), testing::HasSubstr("nine digits"));
}

TEST(DigitsSolver, CanBeCancelled) {
  const Watch watch([](std::int64_t) { throw Cancelled{}; });
  EXPECT_THROW(solve({"123456789", 987'654'329, {.order = Order::any}}), Cancelled);
}

void expect_as_short_as_the_plate_solver(ToolSet tools, int stride) {
  for (int number = 0; number < plate::Plate::count; number += stride) {
    const Puzzle puzzle{.digits = to_string(plate::Plate{number}), .rules = {.tools = tools}};
    EXPECT_EQ(checked_operations(puzzle, search::deepen({&puzzle, 1}).front().shortest),
              checked_operations(puzzle, plate::shortest({number}, tools)))
        << puzzle.digits;
  }
}

TEST(DigitsSolverSlow, IsAsShortAsThePlateSolverOnEveryPlate) {
  expect_as_short_as_the_plate_solver(ToolSet::all(), 1);
  expect_as_short_as_the_plate_solver({}, 1);
  for (const char* tools : {"sqrt,factorial,power", "power,root", "factorial,double-factorial"}) {
    expect_as_short_as_the_plate_solver(tools_named(tools), 37);
  }
}

TEST(DigitsSolverSlow, ScoresAsLowAsThePlateSolver) {
  for (int number = 0; number < plate::Plate::count; number += 7) {
    const plate::Answer basic = plate::most_basic({number}).value();
    const Puzzle puzzle{.digits = to_string(plate::Plate{number}),
                        .rules = {.tools = ToolSet::up_to(basic.measure.tier())}};
    const Solution found = search::deepen({&puzzle, 1}, {.aim = search::Aim::score}).front();
    EXPECT_EQ(found.shortest.value().measure.score, basic.measure.score) << puzzle.digits;
  }
}

TEST(OtherPlatesSlow, HaveAProfileThatTheirAnswersBearOut) {
  lend_to_plates();
  Random random(1372);
  for (int round = 0; round < 60; ++round) {
    const std::string digits = random_digits(random, round % 2 == 0 ? 3 : random.between(5, 8));
    SCOPED_TRACE(digits);
    const plate::Plate plate = plate::parse_plate(digits);
    const ToolSet tools = ToolSet::from_bits(random.between(0, ToolSet::switch_settings - 1)).switched_on();
    const Puzzle puzzle{.digits = digits, .rules = {.tools = tools}};
    const std::optional<Answer> basic = most_basic(plate, tools);
    const std::optional<Answer> fewest = shortest(plate, tools);
    EXPECT_EQ(checked_operations(puzzle, fewest), checked_operations(puzzle, solve(puzzle).shortest));
    EXPECT_GE(checked_operations(puzzle, basic), checked_operations(puzzle, fewest));
    EXPECT_EQ(profile(plate).options.tier(tools),
              basic ? std::optional(basic->measure.tier()) : std::nullopt);
  }
  EXPECT_EQ(profile(plate::parse_plate("787")).options.needs().each, (ToolSet{Tool::sqrt, Tool::power}));
}

}  // namespace
}  // namespace reckon::digits
