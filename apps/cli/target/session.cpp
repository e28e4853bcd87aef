#include "cli/session.hpp"

#include <fmt/format.h>

#include <array>

#include "api/target/play.hpp"
#include "cli/target/handlers.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "target/play/game.hpp"

namespace reckon::cli {
namespace {

constexpr std::string_view help_for_24 =
    R"(  Use every number once. Type a whole answer, like 8/(3-8/3), or a step: 8/3.
  A hint gives a step to try; ask again to take it. For other targets, sizes and operators, see "reckon 24 play --help".

  undo          take back a step            restart       take back all
  none          there is no solution
  easy, medium, hard, expert, any, for you: deal at that level
)";

constexpr std::string_view help_for_countdown =
    R"(  Get as close to the target as you can, with whole steps above zero. You need not use every tile.
  Type a whole answer, like 75*8+6, or a step: 75*8. A round with a hint earns no points.

  undo          take back a step            restart       take back all
  declare       stop at your closest        clock on|off  30 seconds for each round
  large N       deal with 0 to 4 large tiles, or any
)";

void show_cards(const target::TableView& table) {
  std::array<std::string, 3> rows;
  for (const auto& card : table.slots) {
    if (!card) continue;
    const std::string face = fmt::format(" {:^3} ", card->text);
    const std::size_t width = count_characters(face);
    rows[0] += fmt::format(" ╭{:─<{}}╮", "", width);
    rows[1] += fmt::format(" │{}│", styled(card->from ? style::accent : style::bold, face));
    rows[2] += fmt::format(" ╰{:─<{}}╯", "", width);
  }
  for (const std::string& row : rows) fmt::print("{}\n", row);
}

void show_hint(const target::TableView& table) {
  if (table.hint) fmt::print("{} {}\n", styled(style::warning, "Hint:"), table.hint->text);
}

void show_table(const target::TableView& table, const std::string& aim, std::vector<std::string> notes) {
  std::erase(notes, "");
  std::string line = styled(style::accent, aim) + " with";
  for (const target::OperatorRow& row : target::operator_table) {
    if (table.operators.contains(row.op)) line.append(" ").append(symbol(row.op));
  }
  for (std::size_t at = 0; at < notes.size(); ++at)
    line += styled(style::dim, (at == 0 ? "   " : " · ") + notes[at]);
  fmt::print("{}\n", line);
  show_cards(table);
  show_hint(table);
}

void show_solution(std::string_view label, const target::WrittenAnswer& answer, std::int64_t value,
                   bool with_steps) {
  fmt::print("{}: {} = {}\n", label, styled(style::bold, answer.expression), value);
  if (!with_steps) return;
  for (const std::string& step : answer.steps) fmt::print("  {}\n", step);
}

std::string streak_note(const play::View& view) {
  return view.standing.streak > 0 && view.kind != play::Kind::sprint
             ? fmt::format("streak {}", view.standing.streak)
             : "";
}

template <class Board, api::Played<Board> (*method)(const api::PlayRequest&)>
class TableScreen : public ScreenOf<Board, method> {
 public:
  using ScreenOf<Board, method>::ScreenOf;

  std::optional<play::Move> move_for(const TypedLine& line) const override {
    if (line.command == "undo" || line.command == "u") return play::move::Undo{};
    return line.command == "restart" ? std::optional<play::Move>(play::move::Restart{}) : std::nullopt;
  }

  void show_changes(const play::View& view, const play::Move& /*made*/) const override {
    const target::TableView& table = this->board;
    for (std::size_t at = this->before.steps.size(); at < table.steps.size(); ++at)
      fmt::print("  {}\n", table.steps[at]);
    if (table.steps != this->before.steps) show_cards(table);
    if (!view.feedback) show_hint(table);
  }
};

class HandScreen final : public TableScreen<api::targets::Board, api::targets::take_turn> {
 public:
  HandScreen()
      : TableScreen({target::game(), "24", "Type an answer or a step; or hint, undo, show, next, help, quit.",
                     help_for_24}) {}

  std::optional<play::Move> move_for(const TypedLine& line) const override {
    if (line.command == "none" || line.command == "no solution") return play::move::NoSolution{};
    if (line.command == "sprint" && board.settings.level) {
      return play::move::Open{{{"sprint", ""}, {"level", std::string(name(*board.settings.level))}}};
    }
    const auto level = level_move(line);
    return level ? level : TableScreen::move_for(line);
  }

  void show_puzzle(const play::View& view, std::string_view origin) const override {
    show_table(board, fmt::format("Make {}", board.rules.target),
               {std::string(origin), std::string(board.level ? name(*board.level) : ""),
                board.may_be_unsolvable ? "may have no solution" : "", streak_note(view)});
  }

  void show_ending(const play::View& /*view*/) const override {
    const api::targets::Ending& ending = *board.ending;
    if (!ending.solution && !ending.yours) fmt::print("{}\n", ending.message);
    if (!ending.solution || (ending.yours && ending.yours->expression == ending.solution->expression)) return;
    show_solution(ending.yours ? "Ours" : "A solution", *ending.solution, board.rules.target, !ending.yours);
  }
};

class RoundScreen final : public TableScreen<api::countdowns::Board, api::countdowns::take_turn> {
 public:
  RoundScreen()
      : TableScreen({target::countdown::game(), "countdown",
                     "Type an answer or a step; or hint, undo, declare, next, help, quit.",
                     help_for_countdown}) {}

  std::optional<play::Move> move_for(const TypedLine& line) const override {
    const std::string word(first_word(line.command));
    const std::string rest(after_first_word(line.command));
    if (word == "clock") return play::move::Settings{{{word, rest}}};
    if (word == "large") return play::move::Deal{{{word, rest}}};
    return TableScreen::move_for(line);
  }

  void show_puzzle(const play::View& view, std::string_view origin) const override {
    show_table(board, board.target ? fmt::format("Make {}", *board.target) : "Make ???",
               {std::string(origin), streak_note(view)});
  }

  void show_changes(const play::View& view, const play::Move& made) const override {
    TableScreen::show_changes(view, made);
    if (board.worth < before.worth) fmt::print("With a hint, this round earns no points.\n");
    if (board.settings.clock != before.settings.clock)
      fmt::print("The clock is {}.\n", board.settings.clock ? "on" : "off");
  }

  void show_ending(const play::View& /*view*/) const override {
    const std::optional<target::countdown::WrittenAnswer>& best = board.ending->best;
    if (board.closest && best && board.closest->distance == best->distance) return;
    if (board.closest) fmt::print("{}\n", board.ending->message);
    if (best) show_solution("The best answer", *best, best->value, true);
  }
};

}  // namespace

Exit run_24_play(const Arguments& arguments) {
  std::vector<play::Move> opening;
  if (const auto link = link_in(arguments, "numbers", {"target", "operators", "fractions"})) {
    opening.emplace_back(play::move::Open{*link});
  } else if (!arguments.options.empty()) {
    // What the command line leaves out goes back to its usual value.
    const play::Options usual{
        {"target", "24"}, {"operators", "+-*/"}, {"fractions", "0"},          {"size", "4"},
        {"min", "1"},     {"max", "13"},         {"solvability", "solvable"}, {"level", "any"}};
    opening.emplace_back(play::move::Deal{play::overlaid(usual, arguments.options), true});
  }
  HandScreen screen;
  return run_session(screen, opening);
}

Exit run_countdown_play(const Arguments& given) {
  Arguments arguments = given;
  std::vector<play::Move> opening;
  if (const auto clock = arguments.options.extract("clock"))
    opening.emplace_back(play::move::Settings{{{"clock", clock.mapped()}}});
  if (!arguments.operands.empty()) {
    arguments.expect_operands(2);
    arguments.options["target"] = arguments.operands.front();
    arguments.operands.erase(arguments.operands.begin());
  }
  if (const auto link = link_in(arguments, "numbers", {"target"})) {
    opening.emplace_back(play::move::Open{*link});
  } else if (!arguments.options.empty()) {
    opening.emplace_back(play::move::Deal{play::overlaid({{"exact", "0"}}, arguments.options), true});
  }
  RoundScreen screen;
  return run_session(screen, opening);
}

}  // namespace reckon::cli
