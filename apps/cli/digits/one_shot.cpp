#include <fmt/format.h>

#include <algorithm>

#include "api/digits/check.hpp"
#include "api/digits/solve.hpp"
#include "cli/digits/handlers.hpp"
#include "cli/progress.hpp"
#include "cli/report.hpp"
#include "cli/terminal.hpp"
#include "cli/typed_option.hpp"
#include "core/error.hpp"
#include "core/watch.hpp"
#include "core/words.hpp"
#include "digits/census.hpp"

namespace reckon::cli::digit_puzzles {
namespace {

api::DigitsQuestion question_in(const Arguments& arguments, const std::string& typed) {
  api::DigitsQuestion question{.preset = arguments.text("preset"),
                               .order = typed_option<digits::Order>(arguments, "order"),
                               .tools = typed_option<plate::ToolSet>(arguments, "tools")};
  if (!typed.empty()) question.digits = typed;
  question.target = arguments.integer("target", -digits::largest_target, digits::largest_target);
  question.targets = typed_option<Range>(arguments, "targets");
  if (arguments.has("no-joining")) question.joining = false;
  return question;
}

void show_one(const api::DigitsSolution& solution) {
  if (!solution.shortest) {
    fmt::print("{}\n",
               solution.complete ? "There is no answer." : "No answer was found, though there may be one.");
    return;
  }
  const std::string total = solution.target ? fmt::format(" = {}", *solution.target) : "";
  fmt::print("{}\n", with_its_cost(*solution.shortest, total));
  if (solution.in_order && solution.in_order->text != solution.shortest->text) {
    fmt::print("In order: {}\n", with_its_cost(*solution.in_order, total));
  }
}

void show_range(const std::vector<api::DigitsSolution>& solutions) {
  const std::size_t width = std::max(fmt::formatted_size("{}", *solutions.front().target),
                                     fmt::formatted_size("{}", *solutions.back().target));
  for (const api::DigitsSolution& each : solutions) {
    fmt::print("{:>{}}", *each.target, width);
    if (!each.shortest) {
      fmt::print("   {}\n", styled(style::dim, each.complete ? "no answer" : "none found"));
      continue;
    }
    const std::string& preferred = (each.in_order ? each.in_order : each.shortest)->text;
    fmt::print(" = {}{}\n", preferred,
               preferred == each.shortest->text ? "" : styled(style::dim, " = " + each.shortest->text));
  }
  const auto made =
      std::count_if(solutions.begin(), solutions.end(), [](const auto& each) { return each.solvable; });
  fmt::print("Made {} of {}.\n", made, solutions.size());
}

api::DigitsSolveResult solve_with_progress(const api::DigitsSolveRequest& request) {
  Progress progress;
  const Watch watch([&](std::int64_t work) {
    progress.show(fmt::format("Searching: {} million steps", work / 10'000'000));
  });
  return solve_digits(request);
}

}  // namespace

std::string with_its_cost(const digits::WrittenAnswer& answer, std::string_view after) {
  return styled(style::bold, answer.text + std::string(after)) + "   " +
         styled(style::dim, "(" + counted(answer.operations, "operation") + ")");
}

Exit run_solve(const Arguments& arguments) {
  if (!arguments.has("preset")) arguments.expect_operands(1);
  const api::DigitsSolveResult result =
      solve_with_progress({question_in(arguments, arguments.operands_from(0))});
  report(result, arguments, [](const api::DigitsSolveResult& solved) {
    solved.answers ? show_range(*solved.answers) : show_one(solved);
  });
  return result.solvable ? Exit::success : Exit::unsolved;
}

Exit run_check(const Arguments& arguments) {
  arguments.expect_operands(2);
  const api::DigitsCheckRequest request{question_in(arguments, arguments.operands[0]),
                                        arguments.operands_from(1)};
  return report_verdict(check_digits(request), request.text, arguments);
}

Exit run_census(const Arguments& arguments) {
  const auto preset = arguments.text("preset");
  if (!preset) throw InputError("Say which puzzles, as in --preset hectoc.");
  Progress progress;
  std::size_t done = 0;
  take_census(digits::find_preset(*preset), arguments.threads(), [&](const auto& rows, std::size_t total) {
    std::string lines = done == 0 ? "digits,answer\n" : "";
    for (const digits::CensusRow& row : rows) lines.append(row.digits).append(",").append(row.answer) += '\n';
    progress.clear();
    fmt::print("{}", lines);
    done += rows.size();
    progress.show(fmt::format("{} of {} done", done, total));
  });
  return Exit::success;
}

}  // namespace reckon::cli::digit_puzzles
