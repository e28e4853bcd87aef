#include "cli/target/screen.hpp"

#include <fmt/format.h>

#include <array>
#include <vector>

#include "cli/point_out.hpp"
#include "cli/report.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "target/rules.hpp"

namespace reckon::cli {
namespace {

using api::Json;

int number_of(const Json& number) { return number.get<int>(); }

std::string origin(const Json& view) {
  const Json& source = view["source"];
  if (source["kind"] == "daily") return "daily hand for " + text_of(source["date"]);
  if (source["kind"] == "sprint") return fmt::format("sprint, {} solved", number_of(source["solved"]));
  if (source["kind"] != "set") return {};
  return fmt::format("hand {}{}", number_of(source["index"]) + 1,
                     source["count"].is_null() ? "" : fmt::format(" of {}", number_of(source["count"])));
}

void show_heading(const Json& view) {
  std::vector<std::string_view> symbols;
  for (const Json& name : view["operators"]) symbols.push_back(symbol(target::read_operator(text_of(name))));
  std::vector<std::string> notes{origin(view)};
  if (!view["level"].is_null()) notes.push_back(text_of(view["level"]));
  if (view["may_be_unsolvable"]) notes.emplace_back("may have no solution");
  if (view["streak"] > 0 && !is_sprinting(view))
    notes.push_back(fmt::format("streak {}", number_of(view["streak"])));
  std::erase(notes, "");
  fmt::print("\n{} with {}{}{}\n", styled(style::accent, fmt::format("Make {}", number_of(view["target"]))),
             fmt::join(symbols, " "), notes.empty() ? "" : "   ",
             styled(style::dim, fmt::format("{}", fmt::join(notes, " · "))));
}

void show_cards(const Json& view) {
  std::array<std::string, 3> rows;
  for (const Json& card : view["slots"]) {
    if (card.is_null()) continue;
    const std::string face = fmt::format(" {:^3} ", text_of(card["text"]));
    const std::size_t width = count_characters(face);
    rows[0] += fmt::format(" ╭{:─<{}}╮", "", width);
    rows[1] += fmt::format(" │{}│", styled(card["from"].is_null() ? style::bold : style::accent, face));
    rows[2] += fmt::format(" ╰{:─<{}}╯", "", width);
  }
  fmt::print("{}\n", fmt::join(rows, "\n"));
}

void show_feedback(const Json& feedback, const Json& move) {
  const std::string message = text_of(feedback["message"]);
  if (feedback["outcome"] == "solved") {
    fmt::print("{}\n", styled(style::good, "✓ Correct! " + message));
  } else if (feedback["outcome"] == "wrong" || feedback["outcome"] == "illegal") {
    fmt::print("{} {}\n", styled(style::bad, "✗"), message);
  } else {
    fmt::print("{}\n", styled(style::warning, message));
  }
  if (!feedback["place"].is_null()) point_out(text_of(move["text"]), feedback["place"]);
}

void show_ending(const Json& view) {
  const Json& solution = view["answers"]["solution"];
  const Json& yours = view["answers"]["yours"];
  if (solution.is_null()) {
    if (view["status"] == "shown") fmt::print("This hand has no solution.\n");
  } else if (yours.is_null() || yours["expression"] != solution["expression"]) {
    fmt::print("{}: {} = {}\n", yours.is_null() ? "A solution" : "Ours",
               styled(style::bold, text_of(solution["expression"])), number_of(view["target"]));
    if (yours.is_null()) {
      for (const Json& step : solution["steps"]) fmt::print("  {}\n", text_of(step));
    }
  }
  if (const Json& source = view["source"]; source["kind"] == "sprint") {
    fmt::print("The sprint is over: {} solved. {}\n", number_of(source["solved"]),
               source["solved"] > source["to_beat"]
                   ? styled(style::good, "A personal best!")
                   : fmt::format("Your best is {}.", number_of(source["to_beat"])));
  }
  fmt::print("{}\n", styled(style::dim, fmt::format("Streak {}. Press Enter for the next hand.",
                                                    number_of(view["streak"]))));
}

}  // namespace

bool is_another_hand(const Json& before, const Json& view) {
  if (before.is_null() || (before["status"] != "playing" && view["status"] == "playing")) return true;
  return before["numbers"] != view["numbers"] || before["rules"] != view["rules"] ||
         origin(before) != origin(view);
}

void show_24(const Json& before, const Json& move, const Json& view) {
  const bool is_new = is_another_hand(before, view);
  const bool is_over = view["status"] != "playing";
  const bool has_moved = is_new || before["steps"] != view["steps"];
  if (!is_new && has_moved && view["steps"].size() > before["steps"].size()) {
    for (std::size_t i = before["steps"].size(); i < view["steps"].size(); ++i) {
      fmt::print("  {}\n", text_of(view["steps"][i]));
    }
  }
  if (!view["feedback"].is_null()) show_feedback(view["feedback"], move);
  if (is_new) show_heading(view);
  if (is_new || (has_moved && !is_over)) show_cards(view);
  if (is_over && (is_new || before["status"] == "playing")) show_ending(view);
  if (!view["hint"].is_null() && view["feedback"].is_null()) {
    fmt::print("{} {}\n", styled(style::warning, "Hint:"), text_of(view["hint"]["text"]));
  }
}

void show_24_statistics(const Json& view) {
  const Json& totals = view["statistics"];
  fmt::print("Solved {} ({} with no hint), shown {}, skipped {}.\n", number_of(totals["solved"]),
             number_of(totals["unaided"]), number_of(totals["shown"]), number_of(totals["skipped"]));
  fmt::print("Streak {}, best {}. Daily hands in a row: {}.\n", number_of(view["streak"]),
             number_of(totals["best_streak"]), number_of(totals["day_streak"]));
  for (const auto& [level, best] : totals["best_sprints"].items()) {
    if (best > 0) fmt::print("Best sprint ({} level): {}.\n", level, number_of(best));
  }
}

void show_24_help() {
  fmt::print(
      R"(Use every number once. Type a whole answer, like 8/(3-8/3), or a step: 8/3.
  hint, h       a step to try; again to take it and see the next
  undo, u       take back a step (restart takes back all)
  none          answer that there is no solution
  show          give up and see a solution
  next, n       skip, or go on
  daily         today's hand; or add a date
  sprint        as many hands as you can in two minutes
  easy, medium, hard, expert, any: deal at that level
  stats, share, help, quit
For other targets, sizes and operators, see "reckon 24 play --help".
)");
}

std::string prompt_24(const Json& view) {
  if (view.is_null() || !is_sprinting(view)) return "> ";
  const int seconds = (number_of(view["source"]["remaining"]) + 999) / 1000;
  return fmt::format("{}:{:02} > ", seconds / 60, seconds % 60);
}

bool is_sprinting(const Json& view) { return view["source"]["kind"] == "sprint" && !view["source"]["over"]; }

}  // namespace reckon::cli
