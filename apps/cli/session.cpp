#include "cli/session.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <tuple>

#include "cli/daily.hpp"
#include "cli/frame.hpp"
#include "cli/saved_game.hpp"
#include "cli/system.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::cli {
namespace {

namespace move = play::move;

play::Time milliseconds_now() {
  using std::chrono::system_clock;
  return std::chrono::duration_cast<std::chrono::milliseconds>(system_clock::now().time_since_epoch())
      .count();
}

bool is_at_summary(const play::View& view) { return view.progress && view.progress->at_summary; }

bool shows_another_puzzle(const play::View& before, const play::View& view) {
  if (before.screen == view.screen) return false;
  return before.mark.is_over() || !view.mark.is_over() || before.mark.puzzle != view.mark.puzzle ||
         is_at_summary(before);
}

/// A conversation with one player. Every rule is the engine's: this only turns lines into moves.
class Session {
 public:
  Session(Screen& screen, const std::vector<play::Move>& opening)
      : screen_(screen), saved_(screen.facts.save_name) {
    for (const play::Move& each : opening) send({each});
    if (opening.empty()) send({move::Look{}});
    show_screen();
    show_notice(view_);
    fmt::print("{}\n", styled(style::dim, screen.facts.welcome));
  }

  std::string prompt() const {
    if (view_.waiting_to_start) return "Press Enter to start the clock> ";
    return view_.remaining ? play::minutes_and_seconds(*view_.remaining) + " > " : "> ";
  }

  void obey(const TypedLine& line) {
    if (line.asks_for_help()) return show_help(screen_.facts.game, screen_.facts.help);
    if (line.command == "stats" || line.command == "share") {
      make(move::History{});
      if (line.command == "stats") return show_statistics(screen_.facts.game, view_);
      return fmt::print(
          "{}\n", view_.share.value_or(fmt::format("Finish this {} first.", screen_.facts.game.facts.noun)));
    }
    if (const auto chosen = move_for(line)) {
      make(*chosen);
      return screen_.follow_up(line);
    }
    if (!screen_.works_out(line)) make(move::Submit{line.text});
  }

 private:
  std::optional<play::Move> move_for(const TypedLine& line) const {
    const std::string& command = line.command;
    const std::string_view word = first_word(command);
    const std::string rest(after_first_word(command));
    const auto is = [&](std::initializer_list<std::string_view> words) { return is_among(command, words); };
    if (view_.waiting_to_start && is({"", "start"})) return move::Start{};
    if (command.empty())
      return view_.mark.is_over() || is_at_summary(view_) ? play::Move(move::Next{}) : move::History{};
    if (is({"hint", "h"})) return move::Hint{};
    if (is({"show", "show answer", "reveal", "answer", "solve", "declare"})) return move::Reveal{};
    if (is({"next", "n", "skip", "new"})) return move::Next{};
    if (is({"leave", "back"})) return move::Leave{};
    if (is({"summary"})) return move::Go{};
    if (word == "go")
      return move::Go{play::number_in({{"place", rest}}, "place", "A place in the set", 1, play::longest_run)
                          .value_or(1) -
                      1};
    if (word == "daily") return move::Open{{{"daily", rest}}};
    if (auto own = screen_.move_for(line)) return own;
    if (word == "sprint") return move::Open{{{"sprint", ""}, {"level", rest}}};
    if (is({"set"}) && view_.paused) return move::Open{*view_.paused};
    if (is({"set"})) throw InputError("No set is waiting.");
    return std::nullopt;
  }

  void make(const play::Move& chosen) {
    const play::View before = view_;
    const bool only_looks = std::holds_alternative<move::History>(chosen);
    if (!send({chosen, only_looks ? std::nullopt : std::optional(before.screen)})) return;
    const bool has_moved_on = before.screen != view_.screen;
    if (has_moved_on && (view_.stale || only_looks) && !view_.timed_out)
      fmt::print("The game has moved on in another terminal.\n");
    if (view_.feedback) show_feedback(*view_.feedback, chosen);
    if (!has_moved_on) {
      if (!only_looks) screen_.show_changes(view_, chosen);
    } else if (is_at_summary(view_) || shows_another_puzzle(before, view_)) {
      show_screen();
    } else {
      show_ending();
    }
    show_notice(view_);
  }

  /// False if the player thought better of it.
  bool send(play::Request request) {
    call(request);
    if (!view_.question) return true;
    if (!confirm(view_.question->text)) return false;
    request.screen = view_.screen;
    request.confirmed = true;
    call(request);
    return true;
  }

  void call(play::Request request) {
    request.today = local_time().date;
    request.now = milliseconds_now();
    request.luck = fresh_seed();
    const auto take_turn = [&](const api::PlayRequest& asked) {
      std::tie(save_, view_) = screen_.take_turn(asked);
      return json::write(save_);
    };
    saved_.update_json(
        [&](const json::Value& state) {
          return take_turn({request, state});
        },
        [&] {
          return take_turn({request, {}, &save_});
        });
  }

  void show_screen() const {
    fmt::print("\n");
    if (is_at_summary(view_)) {
      show_summary(screen_.facts.game, *view_.progress);
      return screen_.add_to_summary(view_);
    }
    screen_.show_puzzle(view_, origin_of(screen_.facts.game, view_));
    if (view_.mark.is_over()) return show_ending();
    if (view_.caveat) fmt::print("{}\n", styled(style::warning, *view_.caveat));
  }

  void show_ending() const {
    screen_.show_ending(view_);
    fmt::print("{} {}\n", standing_of(view_.standing), styled(style::dim, "Press Enter to go on."));
  }

  Screen& screen_;
  SavedGame saved_;
  play::Save save_;
  play::View view_;
};

void expect_only(const Arguments& arguments, const std::vector<std::string_view>& names,
                 std::string_view way) {
  for (const auto& option : arguments.options) {
    if (!is_among(option.first, names))
      throw InputError(fmt::format("--{} does not go with {}.", option.first, way));
  }
}

}  // namespace

Exit run_session(Screen& screen, const std::vector<play::Move>& opening) {
  steady_the_heap();
  Session session(screen, opening);
  converse([&] { return session.prompt(); }, [&](const TypedLine& line) { session.obey(line); });
  return Exit::success;
}

std::optional<play::Move> level_move(const TypedLine& line) {
  constexpr std::array<std::string_view, 6> levels{"easy", "medium", "hard", "expert", "any", "random"};
  if (is_among(line.command, levels)) return move::Deal{{{"level", line.command}}};
  if (line.command == "for you" || line.command == play::for_you_level)
    return move::Deal{{{"level", std::string(play::for_you_level)}}};
  if (first_word(line.command) != "level") return std::nullopt;
  if (line.command == "level") throw InputError("A level is easy, medium, hard, expert, any or for-you.");
  return move::Deal{{{"level", std::string(after_first_word(line.command))}}};
}

std::optional<play::Options> link_in(const Arguments& arguments, std::string_view operands,
                                     const std::vector<std::string_view>& with_operands) {
  const auto date = daily_day(arguments);
  if (int{!arguments.operands.empty()} + int{date.has_value()} + int{arguments.has("sprint")} > 1) {
    throw InputError("Choose one of a puzzle of your own, a day and --sprint.");
  }
  play::Options link = arguments.options;
  if (!arguments.operands.empty()) {
    expect_only(arguments, with_operands, "a puzzle of your own");
    link[std::string(operands)] = arguments.operands_from(0);
  } else if (date) {
    expect_only(arguments, {"daily", "date"}, "a day, whose puzzle is the same for everybody");
    link = {{"daily", to_string(*date)}};
  } else if (arguments.has("sprint")) {
    expect_only(arguments, {"sprint", "level", "seed"}, "--sprint");
    link["sprint"] = arguments.text("seed").value_or("");
  } else if (arguments.has("seed") || arguments.has("count")) {
    link["seed"] = arguments.seed();
  } else {
    return std::nullopt;
  }
  return link;
}

}  // namespace reckon::cli
