#include <fmt/core.h>

#include <string>
#include <vector>

#include "api/dispatch.hpp"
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

void show_solved_answer(std::string_view label, const api::Json& answer) {
  const std::string cost =
      fmt::format("({}, score {})", counted(answer["operations"], "operation"), answer["score"].get<int>());
  show_solved_row(label, styled(style::bold, text_of(answer["equation"])) + "   " + styled(style::dim, cost));
}

std::string needs_in_words(const api::Json& needs) {
  const bool is_choice = needs["each"].empty();
  const auto names = needs[is_choice ? "one_of" : "each"].get<std::vector<std::string>>();
  return names.empty() ? "only + − × ÷" : list_in_words(names, is_choice ? "or" : "and");
}

void show_solved(const api::Json& result) {
  fmt::print("{}: {} level, {} tier, {}\n", styled(style::accent, text_of(result["plate"])),
             text_of(result["level"]), text_of(result["tier"]), counted(result["ideas"], "idea"));
  if (result["solvable"] == false) {
    fmt::print("No answer with those tools.\n");
    return;
  }
  show_solved_answer("Most basic", result["basic"]);
  show_solved_answer("Shortest", result["shortest"]);
  show_solved_row("Needs", needs_in_words(result["needs"]));
  int number = 0;
  for (const api::Json& idea : result.value("answers", api::Json::array())) {
    show_solved_answer(fmt::format("Idea {}", ++number), idea);
  }
}

}  // namespace

Exit run_solve(const Arguments& arguments) {
  arguments.expect_operands(1);
  api::Json params = {{"plate", arguments.operands_from(0)}, {"all", arguments.has("all")}};
  if (arguments.has("tools")) params["tools"] = *arguments.text("tools");
  const api::Json result = api::call("plate.solve", params);
  report(result, arguments, show_solved);
  return result["solvable"] == true ? Exit::success : Exit::unsolved;
}

}  // namespace reckon::cli::plates
