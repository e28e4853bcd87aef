#include "cli/session.hpp"

#include <fmt/format.h>

#include "api/digits/play.hpp"
#include "cli/digits/handlers.hpp"
#include "cli/frame.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "digits/game/game.hpp"

namespace reckon::cli::digit_puzzles {
namespace {

constexpr std::string_view digits_help =
    R"(  Use each digit once: 98 + 7 - 6 + 5 - 4. Tools are typed as in Plates: sqrt9 3! 7^2 .5 7!!
  On a board of targets, an answer fills whichever open square it makes.

  date, year, four-fours, hectoc, lucky-ticket, train, six: play that puzzle
  hectoc 987654, year 2027: play it with those digits
  dmy, mdy, ymd: the order in which dates are written
)";

void show_labelled(std::string_view label, const std::optional<digits::WrittenAnswer>& answer) {
  if (answer) fmt::print("  {:<10}{}\n", label, with_its_cost(*answer));
}

void draw_squares(const std::vector<api::DigitsSquare>& squares) {
  for (const api::DigitsSquare& square : squares) {
    const bool solved = square.status == play::Status::solved;
    const char* mark = square.starred ? "★" : "✓";
    const std::string text = fmt::format("{:>4}{}", square.target, solved ? mark : " ");
    fmt::print("{}{}", styled(solved ? style::good : style::dim, text), square.target % 10 == 0 ? "\n" : "");
  }
}

class DigitsScreen final : public ScreenOf<api::DigitsBoard, api::play_digits> {
 public:
  DigitsScreen()
      : ScreenOf({digits::game(), "digits", "Use each digit once. Type help for more.", digits_help}) {}

  std::optional<play::Move> move_for(const TypedLine& line) const override {
    if (is_among(line.command, digits::date_order_names))
      return play::move::Settings{{{"order", line.command}}};
    for (const digits::Preset& preset : digits::presets()) {
      if (first_word(line.command) != preset.id) continue;
      return play::move::Open{
          {{"preset", std::string(preset.id)}, {"digits", std::string(after_first_word(line.command))}}};
    }
    return std::nullopt;
  }

  void show_puzzle(const play::View& /*view*/, std::string_view origin) const override {
    draw_squares(board.squares);
    fmt::print("  {}{}{}\n", board.preset.title, origin.empty() ? "" : " · ", origin);
    fmt::print("  {}{}\n", styled(style::accent, board.shown),
               board.target ? fmt::format(" → {}", *board.target) : "");
    if (board.preset.id != before.preset.id) fmt::print("  {}\n", board.preset.task);
    show_hints(board.hints);
  }

  void show_changes(const play::View& view, const play::Move& /*move*/) const override {
    board.shown == before.shown ? show_hints(board.hints, before.hints.size())
                                : show_puzzle(view, origin_of(facts.game, view));
  }

  void show_ending(const play::View& /*view*/) const override {
    show_labelled("Yours", board.ending->yours);
    show_labelled("In order", board.ending->in_order);
    show_labelled("Shortest", board.ending->shortest);
    if (board.ending->remark) fmt::print("  {}\n", *board.ending->remark);
  }
};

}  // namespace

Exit run_play(const Arguments& given) {
  Arguments arguments = given;
  std::vector<play::Move> opening;
  if (const auto order = arguments.options.extract("date-order")) {
    opening.emplace_back(play::move::Settings{{{"order", order.mapped()}}});
  }
  if (const auto link = link_in(arguments, "digits", {"preset"})) {
    opening.emplace_back(play::move::Open{*link});
  } else if (arguments.has("preset")) {
    opening.emplace_back(play::move::Open{arguments.options});
  }
  DigitsScreen screen;
  return run_session(screen, opening);
}

}  // namespace reckon::cli::digit_puzzles
