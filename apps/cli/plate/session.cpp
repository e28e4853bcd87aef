#include "cli/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "api/plate/play.hpp"
#include "cli/frame.hpp"
#include "cli/plate/handlers.hpp"
#include "cli/plate/lessons.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "expr/read.hpp"
#include "plate/game/game.hpp"
#include "plate/game/preview.hpp"

namespace reckon::cli::plates {
namespace {

namespace move = play::move;

constexpr std::string_view plates_help =
    R"(  Use the digits in order, once each, with one = sign: 1 = 3! - 7 + 2
  Basic: + - * / ( ) 12    Advanced: sqrt9 3! 7^2    Expert: .5 7!! 3root8
  In Normal, a line with no = shows its total. A hint costs a point.

  ABC-1372      play that plate             goal          in Eco, the fewest operations
  today [DATE]  the day's five plates       like          after a plate, another like it
  trip          the road trip's map         chapter [N]   its next chapter, or that one
  easy, medium, hard, expert, random, for you: deal at that level
  normal, restricted, eco: change the mode
  tools LIST    what Random may need: all, none, or some of
                sqrt, factorial, power, decimal, double-factorial, root
)";

constexpr int plate_width = 32;
constexpr std::array<std::array<std::string_view, 10>, 3> tall_digits = {{
    {"┏━┓", "╺┓ ", "╺━┓", "╺━┓", "╻ ╻", "┏━╸", "┏━╸", "╺━┓", "┏━┓", "┏━┓"},
    {"┃ ┃", " ┃ ", "┏━┛", " ━┫", "┗━┫", "┗━┓", "┣━┓", "  ┃", "┣━┫", "┗━┫"},
    {"┗━┛", "╺┻╸", "┗━╸", "╺━┛", "  ╹", "╺━┛", "┗━┛", "  ╹", "┗━┛", "╺━┛"},
}};

void draw_plate(const plate::WrittenDeal& deal) {
  const std::string_view paint = deal.night ? "38;5;222;48;5;17" : "38;5;18;48;5;255";
  const auto row = [&](std::string_view text) {
    fmt::print("  {}\n", styled(paint, fmt::format("│{:^{}}│", text, plate_width)));
  };
  fmt::print("  {}\n", styled(paint, fmt::format("╭{:─^{}}╮", "", plate_width)));
  row(upper_case(deal.issuer.name));
  for (const auto& strokes : tall_digits) {
    std::string line;
    for (const char digit : to_string(deal.plate))
      line += fmt::format("{:^{}}", strokes.at(digit - '0'), to_string(deal.plate).size() > 6 ? 4 : 5);
    row(line);
  }
  row(deal.issuer.slogan);
  fmt::print("  {}\n", styled(paint, fmt::format("╰{:─^{}}╯", deal.night ? " at night " : "", plate_width)));
}

std::string tool_symbols(plate::ToolSet tools) {
  std::string symbols = "+ − × ÷";
  for (const plate::Tool tool : tools.list()) symbols.append(" ").append(symbol(tool));
  return symbols;
}

void show_answer(std::string_view label, const std::optional<plate::TypesetAnswer>& answer) {
  if (!answer) return;
  fmt::print("  {:<12}{}  {}\n", label, styled(style::bold, answer->equation),
             styled(style::dim, "(" + counted(answer->operations, "operation") + ")"));
}

/// `63733` and `abc-1372` do. `12-34` and `sqrt144` are things to work out.
bool looks_like_plate(const std::string& line) {
  const auto is_letter = [](char character) { return character >= 'a' && character <= 'z'; };
  const auto digits = std::count_if(line.begin(), line.end(), is_digit);
  const auto letters = std::count_if(line.begin(), line.end(), is_letter);
  const auto gaps = std::count(line.begin(), line.end(), '-') + std::count(line.begin(), line.end(), ' ');
  if (digits < plate::Plate::least_length || digits + letters + gaps < std::ssize(line)) return false;
  return letters == 0 ? gaps == 0 : !expr::read_expression(line);
}

class PlateScreen final : public ScreenOf<api::plates::Board, api::plates::take_turn> {
 public:
  PlateScreen()
      : ScreenOf({plate::game(), "plates",
                  "Make a true equation from the digits, in order. Type help for more.", plates_help}) {}

  std::optional<play::Move> move_for(const TypedLine& line) const override {
    const std::string& command = line.command;
    const std::string word(first_word(command));
    const std::string rest(after_first_word(command));
    if (command == "goal") return move::Goal{};
    if (command == "trip") return move::History{};
    if (word == "today" || word == "chapter") return move::Open{{{word, rest}}};
    if (command == "like") {
      if (!board.ending || !board.ending->review || !board.ending->review->another)
        throw InputError("There is no trick on show to repeat.");
      return move::Open{*board.ending->review->another};
    }
    if (is_among(command, plate::mode_names)) return move::Settings{{{"mode", command}}};
    if (word == "mode" || word == "tools")
      return rest.empty() ? move::Settings{} : move::Settings{{{word, rest}}};
    if (word == "plate") return move::Open{{{"plate", to_string(plate::parse_plate(rest))}}};
    if (looks_like_plate(command)) return move::Open{{{"plate", command}}};
    return level_move(line);
  }

  void follow_up(const TypedLine& line) const override {
    if (line.command == "trip") show_trip(board.trip);
  }

  void add_to_summary(const play::View& view) const override {
    if (board.today) fmt::print("{}\n", view.share.value_or(""));
    if (!board.lesson || !view.progress->finished) return;
    fmt::print("{}'s plate is in your garage.{}\n", board.issuer.name,
               board.lesson->next ? " Type chapter to drive on." : "");
  }

  /// Treats a line with no = as scrap paper, where the mode shows totals.
  bool works_out(const TypedLine& line) const override {
    if (!board.typing.totals || plain(line.text).find('=') != std::string::npos) return false;
    const auto total = plate::running_totals(line.text).left;
    if (total && total->finished) fmt::print("Total: {}\n", total->text);
    return total && total->finished;
  }

  void show_puzzle(const play::View& view, std::string_view origin) const override {
    draw_plate(board);
    show_status(view, origin);
    if (board.today) fmt::print("  Par: {}\n", counted(board.today->par, "operation"));
    if (board.lesson && !view.mark.is_over())
      show_trick(board.lesson->is_repeat ? "Once more" : fmt::format("Chapter {}", board.lesson->chapter),
                 board.lesson->trick);
    show_hints(board.hints);
  }

  void show_changes(const play::View& view, const play::Move& made) const override {
    const auto* const settings = std::get_if<move::Settings>(&made);
    if (settings != nullptr || (std::holds_alternative<move::Goal>(made) && board.goal))
      show_status(view, origin_of(facts.game, view));
    if (board.hints != before.hints)
      show_hints(board.hints, std::holds_alternative<move::Hint>(made) ? before.hints.size() : 0);
    if (settings != nullptr && settings->changes.contains("tools") && !board.switches_apply) {
      fmt::print("The switches count only while random is picked, and not in Eco.\n");
    }
  }

  void show_ending(const play::View& view) const override {
    show_answer("Yours", board.ending->yours);
    show_answer("Most basic", board.ending->basic);
    show_answer("Shortest", board.ending->shortest);
    if (board.today) show_stars(*board.today, view.progress.value().index);
    if (board.ending->review) show_review(*board.ending->review);
  }

 private:
  void show_status(const play::View& view, std::string_view origin) const {
    fmt::print("  {} · {} · {}{}{}\n", styled(style::bold, "Plate " + to_string(board.plate)),
               capitalised(name(board.level)), capitalised(name(board.mode)), origin.empty() ? "" : " · ",
               origin);
    if (view.mark.is_over()) return;
    if (!view.remaining)
      fmt::print("  Worth {} · {}\n", counted(board.worth, "point"), standing_of(view.standing));
    if (board.mode == plate::Mode::restricted || board.typing.keys != plate::all_switches) {
      fmt::print("  Keys: {}\n", tool_symbols(board.typing.keys));
    } else if (board.switches_apply && view.kind == play::Kind::dealt) {
      fmt::print("  Tools I'll use: {}\n", tool_symbols(board.switches));
    }
    if (board.goal) {
      fmt::print("  Goal: {}\n", board.goal->operations ? counted(*board.goal->operations, "operation")
                                                        : "the fewest operations (type goal to see it)");
    }
    if (board.remark) fmt::print("  {}\n", styled(style::warning, *board.remark));
  }
};

}  // namespace

Exit run_play(const Arguments& given) {
  // The mode and the switches are the player's own settings, whatever is played with them.
  Arguments arguments = given;
  const bool is_set = !arguments.has("sprint") && (arguments.has("seed") || arguments.has("count"));
  move::Settings settings;
  settings.changes.insert(arguments.options.extract("mode"));
  if (!is_set) settings.changes.insert(arguments.options.extract("tools"));
  if (is_set) arguments.options.emplace("count", "10");

  std::vector<play::Move> opening;
  if (!settings.changes.empty()) opening.emplace_back(settings);
  if (arguments.has("today") || arguments.has("chapter")) {
    if (arguments.options.size() > 1 || !arguments.operands.empty())
      throw InputError("--today and --chapter go with no other way to get a plate.");
    opening.emplace_back(move::Open{arguments.options});
  } else if (const auto link = link_in(arguments, "plate", {})) {
    opening.emplace_back(move::Open{*link});
  } else if (arguments.has("level")) {
    opening.emplace_back(move::Deal{arguments.options, true});
  }
  PlateScreen screen;
  return run_session(screen, opening);
}

}  // namespace reckon::cli::plates
