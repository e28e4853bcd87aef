#include "mathem/miss.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mathem/evaluate.hpp"
#include "mathem/shuffle_text.hpp"
#include "mathem/variables.hpp"

namespace reckon::mathem {
namespace {

using Slip = std::optional<std::string>;

/// A smaller answer comes out of too many slips by chance to point to any one.
constexpr Value least_telling_answer = 100;

const Run& judged_run(const Miss& miss) {
  return miss.rules == RuleSet::by_manual ? miss.solution.by_manual : miss.solution.by_module;
}

bool would_give_it(const Miss& miss, const Board& board, const Digits& digits) {
  const Line line = read_line(board, digits);
  const Run run = miss.rules == RuleSet::by_manual ? run_manual(line) : run_module(line, miss.solution.carry);
  return run.answer == miss.submitted;
}

Slip other_rules(const Miss& miss) {
  const Solution& solution = miss.solution;
  if (miss.rules == RuleSet::by_manual) {
    if (miss.submitted != solution.by_module.answer) return std::nullopt;
    return "A real bomb would accept that, but the trainer follows the manual.";
  }
  if (miss.submitted == solution.by_manual.answer) {
    return "That is the manual's answer, and the module departs from its manual here.";
  }
  if (std::count(solution.candidates.begin(), solution.candidates.end(), miss.submitted) == 0)
    return std::nullopt;
  return "That is the other candidate: the game's floating point went the other way.";
}

Slip stale_answer(const Miss& miss) {
  if (miss.submitted != miss.first_answer) return std::nullopt;
  return "That was the answer before the shuffle.";
}

Slip nothing_typed(const Miss& miss) {
  if (miss.submitted != 0) return std::nullopt;
  return "Submitting without typing submits 0.";
}

Slip wrong_end(const Miss& miss) {
  const Run& run = judged_run(miss);
  Value result = run.steps.empty() ? 0 : run.steps.back().result.value_or(0);
  if (result < answer_modulus) return std::nullopt;
  while (result >= answer_modulus) result /= 10;
  if (result != miss.submitted) return std::nullopt;
  return "Those are the result's first eight digits, and the answer is its last eight.";
}

Slip stopped_early(const Miss& miss) {
  const Run& run = judged_run(miss);
  if (miss.submitted < least_telling_answer || run.steps.empty() || run.steps.back().left != miss.submitted) {
    return std::nullopt;
  }
  return fmt::format("That is the result before the last step, {} {}.", run.steps.back().operation.spelling(),
                     run.steps.back().right);
}

/// A variable whose input is unknown keeps the value that it has on the real board.
Digits digits_after(const Miss& miss, const Board& board, const Permutation& real,
                    const Permutation& mistaken) {
  Digits digits = digits_of(board, miss.inputs);
  for (Cell origin = 0; origin < cell_count; ++origin) {
    if (!digits[mistaken[origin]]) digits[mistaken[origin]] = miss.solution.digits[real[origin]];
  }
  return digits;
}

Slip misread_shuffle(const Miss& miss) {
  if (miss.submitted < least_telling_answer) return std::nullopt;
  const Permutation real = permutation_of(miss.shuffles);
  const auto explains = [&](const std::vector<Shuffle>& shuffles) {
    const Permutation mistaken = permutation_of(shuffles);
    Board board;
    for (Cell origin = 0; origin < cell_count; ++origin)
      board[mistaken[origin]] = miss.solution.board[real[origin]];
    return would_give_it(miss, board, digits_after(miss, board, real, mistaken));
  };
  for (std::size_t index = 0; index < miss.shuffles.size(); ++index) {
    const Shuffle& shuffle = miss.shuffles[index];
    const auto slip = [&](std::string_view how) {
      return fmt::format("It follows if shuffle {} is {}: {}", index + 1, how, to_sentence(shuffle));
    };
    std::vector<Shuffle> mistaken(miss.shuffles.begin(), miss.shuffles.end());
    mistaken[index] = reversed(shuffle);
    if (mistaken[index] != shuffle && explains(mistaken)) return slip("taken the wrong way round");
    mistaken.erase(mistaken.begin() + static_cast<std::ptrdiff_t>(index));
    if (explains(mistaken)) return slip("left out");
  }
  return std::nullopt;
}

Slip misread_variable(const Miss& miss) {
  if (miss.submitted < least_telling_answer) return std::nullopt;
  const Solution& solution = miss.solution;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    if (solution.board[cell].kind() != Kind::variable || !solution.digits[cell]) continue;
    Digits digits = solution.digits;
    for (std::uint8_t digit = 0; digit < 10; ++digit) {
      digits[cell] = digit;
      if (digit == solution.digits[cell] || !would_give_it(miss, solution.board, digits)) continue;
      return fmt::format("It follows if {} is taken for {}, but that tile is {}.",
                         tile_in_cell(solution.board, cell), digit, *solution.digits[cell]);
    }
  }
  return std::nullopt;
}

Slip mistyped(const Miss& miss) {
  const std::string typed = std::to_string(miss.submitted);
  const std::string wanted = std::to_string(miss.expected);
  if (miss.submitted < least_telling_answer || typed.size() != wanted.size()) return std::nullopt;
  std::size_t differences = 0;
  for (std::size_t at = 0; at < typed.size(); ++at) differences += typed[at] == wanted[at] ? 0 : 1;
  if (differences == 1) return "Only one digit differs.";
  if (std::is_permutation(typed.begin(), typed.end(), wanted.begin()))
    return "The digits are right, but out of order.";
  return std::nullopt;
}

}  // namespace

std::string explain_miss(const Miss& miss) {
  std::string verdict = fmt::format("The answer was {}, not {}.", miss.expected, miss.submitted);
  if (miss.expected < 0)
    return verdict + " A negative number cannot be typed, so the strike was unavoidable.";
  for (const auto find_slip : {other_rules, stale_answer, nothing_typed, wrong_end, stopped_early,
                               misread_shuffle, misread_variable, mistyped}) {
    if (const Slip slip = find_slip(miss)) return verdict + " " + *slip;
  }
  return verdict;
}

}  // namespace reckon::mathem
