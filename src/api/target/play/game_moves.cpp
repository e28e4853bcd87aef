#include <fmt/core.h>

#include <array>

#include "api/target/handlers.hpp"
#include "api/target/params.hpp"
#include "api/target/play/attempt_json.hpp"
#include "api/target/play/game_json.hpp"
#include "api/values.hpp"

namespace reckon::api {
namespace {

using target::Game;
using target::Puzzle;
using target::Reply;

enum class Move {
  look,
  join,
  undo,
  restart,
  draft,
  submit,
  hint,
  no_solution,
  reveal,
  next,
  resume,
  settings,
  open,
  daily,
  set,
  sprint
};
constexpr std::array<std::string_view, 16> move_names{
    "look",   "join", "undo",   "restart",  "draft", "submit", "hint", "no-solution",
    "reveal", "next", "resume", "settings", "open",  "daily",  "set",  "sprint"};

target::Dealing changed_dealing(const target::Dealing& current, const Field& changes) {
  target::Dealing any_level = current;
  any_level.level.reset();
  target::Dealing dealing = read_dealing(changes, any_level);
  // A level that was not mentioned stays, for as long as the hands can have one.
  if (has_levels(dealing) && !changes.json().contains("level")) dealing.level = current.level;
  return dealing;
}

void open_set(Game& game, const Field& move) {
  std::optional<std::size_t> count;
  std::optional<std::size_t> index;
  if (move["count"]) count = move["count"].integer(1, target::Run::longest);
  if (move["index"]) index = move["index"].integer(0, target::Run::longest - 1);
  game.open_set(read_dealing(move["settings"]), move["seed"].seed_word(), count, index);
}

void start_sprint(Game& game, const Field& move, target::Time now) {
  std::optional<target::Level> level;
  std::optional<std::string> seed;
  if (move["level"]) level = read_choice<target::Level>(move["level"], target::level_names);
  if (move["seed"]) seed = move["seed"].seed_word();
  game.start_sprint(level, seed, now);
}

Reply make_move(Game& game, Move type, const Field& params) {
  const Field move = params["move"];
  const Field today = params["today"];
  switch (type) {
    case Move::join: return game.play([&](Puzzle& hand) { return hand.join(read_join(move)); });
    case Move::undo: return game.play([](Puzzle& hand) { return hand.attempt.undo(1); });
    case Move::restart:
      return game.play([](Puzzle& hand) { return hand.attempt.undo(target::most_numbers); });
    case Move::submit: return game.play([&](Puzzle& hand) { return hand.submit(move["text"].string()); });
    case Move::hint: return game.take_hint();
    case Move::no_solution: return game.claim_no_solution();
    case Move::reveal: return game.reveal();
    case Move::draft: game.keep_draft(move["text"].string()); break;
    case Move::next: game.next(); break;
    case Move::resume: game.resume(); break;
    case Move::settings: game.change_settings(changed_dealing(game.run.dealing, move["settings"])); break;
    case Move::open: game.open(read_hand(move["numbers"]), read_rules(move)); break;
    case Move::daily: game.open_daily((move["date"] ? move["date"] : today).date(), today.date()); break;
    case Move::set: open_set(game, move); break;
    case Move::sprint: start_sprint(game, move, read_now(params)); break;
    case Move::look: break;
  }
  return std::nullopt;
}

Game load_or_start(const Field& params) {
  if (params["state"]) return read_target_game(params["state"]);
  return Game::start(target::next_seed_word(params["seed"] ? params["seed"].seed_word() : ""));
}

}  // namespace

Json play_target(const Field& params) {
  const Field move = params["move"];
  const auto type = read_choice<Move>(move["type"], move_names);
  Game game = load_or_start(params);
  const bool time_is_up = game.is_sprinting() && game.tick(read_now(params));

  Game moved = game;
  // A skip that comes too late must not carry the player past the sprint's result.
  const Reply reply = make_move(moved, time_is_up && type == Move::next ? Move::look : type, params);
  Json question;
  if (const int streak = game.streak_given_up(moved); streak > 0 && !move["confirm"].boolean_or(false)) {
    question = fmt::format("This will end your streak of {}. Go ahead?", streak);
  } else {
    game = std::move(moved);
  }

  const auto today = params["today"] ? std::optional(params["today"].date()) : std::nullopt;
  Json view = game_view(game, today, game.is_sprinting() ? read_now(params) : 0);
  view["feedback"] = feedback_json(reply, move);
  view["confirm"] = std::move(question);
  return {{"state", game_save(game)}, {"view", std::move(view)}};
}

}  // namespace reckon::api
