#include <fmt/core.h>

#include <array>
#include <chrono>
#include <utility>

#include "api/target/params.hpp"
#include "cli/saved_game.hpp"
#include "cli/system.hpp"
#include "cli/target/options.hpp"
#include "cli/target/play/handlers.hpp"
#include "cli/target/play/screen.hpp"
#include "cli/target/play/verdict.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::cli {
namespace {

/// What a player may type, and the move that it stands for.
constexpr std::array<std::pair<std::string_view, std::string_view>, 15> move_words{{
    {"hint", "hint"},
    {"h", "hint"},
    {"undo", "undo"},
    {"u", "undo"},
    {"restart", "restart"},
    {"none", "no-solution"},
    {"no solution", "no-solution"},
    {"show", "reveal"},
    {"reveal", "reveal"},
    {"solve", "reveal"},
    {"next", "next"},
    {"n", "next"},
    {"skip", "next"},
    {"new", "next"},
    {"daily", "daily"},
}};

std::int64_t milliseconds_now() {
  using std::chrono::system_clock;
  return std::chrono::duration_cast<std::chrono::milliseconds>(system_clock::now().time_since_epoch())
      .count();
}

class Session {
 public:
  /// Makes the move, asking first if it would end a streak, and shows what came of it.
  void play(api::Json move) {
    api::Json after = send(move);
    if (!after["confirm"].is_null()) {
      move["confirm"] = true;
      if (confirm(after["confirm"].get<std::string>())) after = send(move);
    }
    show_24(view_, move, after);
    view_ = std::move(after);
  }

  /// Returns false once the player leaves.
  bool take_turn() {
    const auto line = read_line(prompt_24(view_));
    const std::string word = lower_case(plain(line.value_or("quit")));
    if (word == "quit" || word == "q" || word == "exit") return false;
    try {
      require_utf8(*line, "The answer");
      respond(word, *line);
    } catch (const InputError& error) {
      fmt::print("{}\n", styled(style::warning, error.what()));
    }
    return true;
  }

 private:
  api::Json send(const api::Json& move) {
    return game_.play({{"move", move},
                       {"seed", fresh_seed()},
                       {"today", to_string(local_time().date)},
                       {"now", milliseconds_now()}})["view"];
  }

  void respond(const std::string& word, const std::string& line) {
    if (word == "help" || word == "?") return show_24_help();
    if (word == "stats") return show_24_statistics(view_);
    if (word.empty()) return play({{"type", view_["status"] == "playing" ? "look" : "next"}});
    if (word == "sprint") return play({{"type", "sprint"}, {"level", view_["settings"]["level"]}});
    if (word.starts_with("level")) {
      const std::string_view level = trim(std::string_view(word).substr(5));
      return play(
          {{"type", "settings"}, {"settings", {{"level", level == "any" ? api::Json() : api::Json(level)}}}});
    }
    for (const auto& [typed, type] : move_words) {
      if (word == typed) return play({{"type", type}});
    }
    play({{"type", "submit"}, {"text", line}});
  }

  SavedGame game_{"24", "target.play"};
  api::Json view_;
};

api::Json opening_move(const Arguments& arguments) {
  const int ways =
      int{!arguments.operands.empty()} + int{arguments.has("daily")} + int{arguments.has("sprint")};
  if (ways > 1) throw InputError("Choose one of a hand, --daily and --sprint.");
  const api::Json settings = api::to_json(read_dealing(arguments));
  const api::Json seed = arguments.has("seed") ? api::Json(arguments.seed()) : api::Json();
  if (!arguments.operands.empty()) {
    api::Json move = api::to_json(read_rules(arguments));
    move.update({{"type", "open"}, {"numbers", arguments.operands_from(0)}});
    return move;
  }
  if (arguments.has("daily")) return {{"type", "daily"}};
  if (arguments.has("sprint")) return {{"type", "sprint"}, {"level", settings["level"]}, {"seed", seed}};
  if (arguments.has("seed")) return {{"type", "set"}, {"seed", seed}, {"settings", settings}};
  if (arguments.options.empty()) return {{"type", "look"}};
  return {{"type", "settings"}, {"settings", settings}};
}

}  // namespace

Exit run_24_check(const Arguments& arguments) {
  api::Json params = numbers_and_answer(arguments, 0);
  params.update(api::to_json(read_rules(arguments)));
  return report_check("target.check", params, arguments);
}

Exit run_24_play(const Arguments& arguments) {
  Session session;
  session.play(opening_move(arguments));
  fmt::print("{}\n", styled(style::dim, "Type an answer or a step; or hint, undo, show, next, help, quit."));
  while (session.take_turn()) {
  }
  return Exit::success;
}

}  // namespace reckon::cli
