#include "api/digits/solve.hpp"

#include "digits/solve.hpp"

namespace reckon::api {
namespace {

DigitsSolution written_solution(std::optional<std::int64_t> target, const digits::Solution& found,
                                bool with_mathml) {
  return {target, found.shortest.has_value(), found.complete, digits::written(found.shortest, with_mathml)};
}

std::vector<DigitsSolution> solve_targets(const SettledQuestion& question, Range targets, bool with_mathml) {
  const std::vector<digits::Solution> found = solve(question.puzzle, targets);
  std::vector<DigitsSolution> solutions;
  solutions.reserve(found.size());
  std::int64_t target = targets.from;
  for (const digits::Solution& each : found)
    solutions.push_back(written_solution(target++, each, with_mathml));
  if (!question.prefers_order) return solutions;
  const auto in_order = answers_in_order(question.puzzle, targets, found);
  for (std::size_t index = 0; index < found.size(); ++index) {
    solutions[index].in_order = digits::written(in_order[index], with_mathml);
  }
  return solutions;
}

}  // namespace

DigitsSolveResult solve_digits(const DigitsSolveRequest& request) {
  const SettledQuestion question = settle(request);
  const digits::Puzzle& puzzle = question.puzzle;
  if (puzzle.target)
    return {solve_targets(question, {*puzzle.target, *puzzle.target}, request.mathml).front(), puzzle.digits};
  if (!question.targets) return {written_solution({}, solve(puzzle), request.mathml), puzzle.digits};

  DigitsSolveResult result{{.solvable = true, .complete = true},
                           puzzle.digits,
                           solve_targets(question, *question.targets, request.mathml)};
  for (const DigitsSolution& each : *result.answers) {
    result.solvable = result.solvable && each.solvable;
    result.complete = result.complete && each.complete;
  }
  return result;
}

}  // namespace reckon::api
