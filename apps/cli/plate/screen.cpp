#include "cli/plate/screen.hpp"

#include <fmt/core.h>

#include <array>

#include "cli/point_out.hpp"
#include "cli/report.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "plate/tools.hpp"

namespace reckon::cli::plates {
namespace {

using api::Json;

constexpr int plate_width = 32;
constexpr std::array<std::array<std::string_view, 10>, 3> tall_digits = {{
    {"┏━┓", "╺┓ ", "╺━┓", "╺━┓", "╻ ╻", "┏━╸", "┏━╸", "╺━┓", "┏━┓", "┏━┓"},
    {"┃ ┃", " ┃ ", "┏━┛", " ━┫", "┗━┫", "┗━┓", "┣━┓", "  ┃", "┣━┫", "┗━┫"},
    {"┗━┛", "╺┻╸", "┗━╸", "╺━┛", "  ╹", "╺━┛", "┗━┛", "  ╹", "┗━┛", "╺━┛"},
}};

void draw_plate(const Json& view) {
  const std::string_view paint = view["night"].get<bool>() ? "38;5;222;48;5;17" : "38;5;18;48;5;255";
  const auto row = [&](std::string_view text) {
    fmt::print("  {}\n", styled(paint, fmt::format("│{:^{}}│", text, plate_width)));
  };
  fmt::print("  {}\n", styled(paint, fmt::format("╭{:─^{}}╮", "", plate_width)));
  row(upper_case(text_of(view["issuer"]["name"])));
  for (const auto& strokes : tall_digits) {
    std::string line;
    for (const char digit : text_of(view["plate"])) line += fmt::format(" {} ", strokes.at(digit - '0'));
    row(line);
  }
  row(text_of(view["issuer"]["slogan"]));
  fmt::print("  {}\n", styled(paint, fmt::format("╰{:─^{}}╯", view["night"].get<bool>() ? " at night " : "",
                                                 plate_width)));
}

std::string source_note(const Json& source) {
  if (source["kind"] == "daily") return " · daily plate of " + text_of(source["date"]);
  if (source["kind"] != "set") return "";
  return fmt::format(" · {} of {}", source["index"].get<int>() + 1, source["count"].get<int>());
}

std::string tool_symbols(const Json& names) {
  std::string symbols = "+ − × ÷";
  for (const Json& name : names) symbols.append(" ").append(symbol(plate::parse_switch(text_of(name))));
  return symbols;
}

void show_answer(std::string_view label, const Json& answer) {
  if (answer.is_null()) return;
  fmt::print("  {:<12}{}  {}\n", label, styled(style::bold, text_of(answer["equation"])),
             styled(style::dim, "(" + counted(answer["operations"], "operation") + ")"));
}

}  // namespace

void show_puzzle(const Json& view) {
  fmt::print("\n");
  draw_plate(view);
  show_status(view);
  show_hints(view, 0);
  show_answers(view);
}

void show_status(const Json& view) {
  const std::string status = text_of(view["status"]);
  fmt::print("  {} · {} · {}{}\n", styled(style::bold, "Plate " + text_of(view["plate"])),
             capitalised(text_of(view["level"])), capitalised(text_of(view["mode"])),
             source_note(view["source"]));
  fmt::print("  {} · You have {} and a streak of {}\n",
             status == "playing" ? "Worth " + counted(view["worth"], "point") : capitalised(status),
             counted(view["points"], "point"), view["streak"].get<int>());
  if (view["mode"] == "restricted") {
    fmt::print("  Keys: {}\n", tool_symbols(view["typing"]["keys"]));
  } else if (view["switches_apply"].get<bool>()) {
    fmt::print("  Tools I'll use: {}\n", tool_symbols(view["switches"]));
  }
  if (view["goal"].is_null()) return;
  const Json& goal = view["goal"]["operations"];
  fmt::print("  Goal: {}\n",
             goal.is_null() ? "the fewest operations (type goal to see it)" : counted(goal, "operation"));
}

void show_hints(const Json& view, std::size_t first) {
  for (std::size_t index = first; index < view["hints"].size(); ++index) {
    fmt::print("  {} {}\n", styled(style::accent, fmt::format("Hint {}:", index + 1)),
               text_of(view["hints"][index]));
  }
}

void show_feedback(const Json& view) {
  const Json& feedback = view["feedback"];
  if (!feedback["place"].is_null()) point_out(text_of(view["draft"]), feedback["place"]);
  std::string_view look = style::warning;
  if (feedback["outcome"] == "solved") look = style::good;
  if (feedback["outcome"] == "wrong") look = style::bad;
  fmt::print("  {}\n", styled(look, text_of(feedback["message"])));
}

void show_answers(const Json& view) {
  const Json& answers = view["answers"];
  if (answers.is_null()) return;
  show_answer("Yours", answers["yours"]);
  show_answer("Most basic", answers["basic"]);
  show_answer("Shortest", answers["shortest"]);
  fmt::print("  {}\n", styled(style::dim, "Press Enter for the next plate."));
}

void show_statistics(const Json& view) {
  const Json& statistics = view["statistics"];
  constexpr std::string_view row = "  {:<8}{:>8}{:>10}{:>8}{:>9}\n";
  fmt::print(row, "", "Solved", "No hints", "Shown", "Skipped");
  for (const std::string_view level : plate::level_names) {
    const Json& record = statistics["levels"][std::string(level)];
    fmt::print(row, capitalised(level), record["solved"].get<int>(), record["unaided"].get<int>(),
               record["shown"].get<int>(), record["skipped"].get<int>());
  }
  fmt::print("  {} · streak {} (best {}) · daily streak {}\n", counted(view["points"], "point"),
             view["streak"].get<int>(), statistics["best_streak"].get<int>(),
             statistics["day_streak"].get<int>());
  fmt::print("  You have solved {} of the 10,000 plates.\n", view["solved"].size());
}

void show_help() {
  fmt::print(R"(  Use the four digits in order, once each, with one = sign: 1 = 3! - 7 + 2
  Basic: + - * / ( ) 12    Advanced: sqrt9 3! 7^2    Expert: .5 7!! 3root8
  In Normal, a line with no = shows its total.

  hint    costs a point, up to four       show    give up and see the answer
  next    skip, or go on                  goal    in Eco, the fewest operations
  1372    play that plate                 daily   today's plate; or add a date
  stats   how you are doing               share   a result that spoils nothing
  quit    every move is already saved

  Levels  easy, medium, hard, expert, random
  Modes   normal, restricted, eco
  tools   what Random may need: tools all, tools none, or tools and some of
          sqrt, factorial, power, decimal, double-factorial, root
)");
}

}  // namespace reckon::cli::plates
