#include <fmt/format.h>

#include <string>
#include <vector>

#include "api/plate/solve.hpp"
#include "cli/plate/handlers.hpp"
#include "cli/report.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "core/words.hpp"

namespace reckon::cli::plates {
namespace {

void show_solved_row(std::string_view label, std::string_view text) {
  fmt::print("{}{}\n", styled(style::dim, fmt::format("{:<12}", label)), text);
}

void show_solved_answer(std::string_view label, const plate::WrittenAnswer& answer) {
  const std::string cost =
      fmt::format("({}, score {})", counted(answer.operations, "operation"), answer.score);
  show_solved_row(label, styled(style::bold, answer.equation) + "   " + styled(style::dim, cost));
}

std::string needs_in_words(const plate::Needs& needs) {
  const bool is_choice = needs.each.empty();
  std::vector<std::string> names;
  for (const plate::Tool tool : (is_choice ? needs.one_of : needs.each).list())
    names.emplace_back(name(tool));
  return names.empty() ? "only + − × ÷" : list_in_words(names, is_choice ? "or" : "and");
}

std::string difficulty_in_words(const api::PlateSolveResult& result) {
  std::string text = fmt::format("{} of 100", *result.difficulty);
  if (!result.tricks->empty())
    text += "   " + styled(style::dim, fmt::format("(trick: {})", row_of(result.tricks->front()).name));
  return text;
}

void show_solved(const api::PlateSolveResult& result) {
  const std::string digits = styled(style::accent, to_string(result.plate));
  if (!result.level) {
    fmt::print("{}: no answer was found with any tools.\n", digits);
    return;
  }
  fmt::print("{}: {} level, {} tier{}\n", digits, name(*result.level), name(*result.tier),
             result.ideas ? ", " + counted(*result.ideas, "idea") : "");
  if (!result.solvable) {
    fmt::print("No answer with those tools{}.\n", result.complete ? "" : ", as far as the solver searches");
    return;
  }
  show_solved_answer("Most basic", *result.basic);
  show_solved_answer("Shortest", *result.shortest);
  show_solved_row("Needs", needs_in_words(*result.needs));
  if (result.difficulty) show_solved_row("Difficulty", difficulty_in_words(result));
  if (!result.answers) return;
  int number = 0;
  for (const plate::WrittenAnswer& idea : *result.answers)
    show_solved_answer(fmt::format("Idea {}", ++number), idea);
}

}  // namespace

Exit run_solve(const Arguments& arguments) {
  arguments.expect_operands(1);
  const api::PlateSolveResult result = api::solve_plate(
      {plate::parse_plate(arguments.operands_from(0)),
       plate::parse_switches(arguments.text("tools").value_or("all")), arguments.has("all")});
  report(result, arguments, show_solved);
  return result.solvable ? Exit::success : Exit::unsolved;
}

}  // namespace reckon::cli::plates
