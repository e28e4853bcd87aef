#include <array>

#include "api/save.hpp"
#include "api/target/answers.hpp"
#include "api/target/handlers.hpp"
#include "api/target/play/attempt_json.hpp"
#include "api/values.hpp"
#include "expr/print.hpp"
#include "target/countdown/check.hpp"
#include "target/countdown/game.hpp"

namespace reckon::api {
namespace {

using countdown::Stage;
using target::Attempt;
using target::Reply;
using RoundGame = countdown::Game;

constexpr SaveFormat countdown_format{"reckon-countdown", 1};

Json settings_json(const countdown::Settings& settings) {
  return {{"large", or_null(settings.dealing.large)},
          {"exact", settings.dealing.exact},
          {"clock", settings.clock}};
}

countdown::Settings read_countdown_settings(const Field& settings) {
  return {read_countdown_dealing(settings), settings["clock"].boolean_or(false)};
}

Json totals_json(const countdown::Totals& totals) {
  return {{"rounds", totals.rounds}, {"perfect", totals.perfect}, {"points", totals.points}};
}

Json stage_json(Stage stage) { return name_in(countdown::stage_names, stage); }

Json countdown_save(const RoundGame& game) {
  Json round = attempt_save(game.attempt);
  round.update({{"numbers", game.round().tiles},
                {"target", game.target},
                {"typed", game.typed},
                {"stage", stage_json(game.stage)},
                {"deadline", or_null(game.deadline)},
                {"timed_out", game.timed_out},
                {"closest", game.closest ? Json(expr::to_text(game.closest->expression)) : Json()}});
  return {{"format", countdown_format.name},
          {"version", countdown_format.version},
          {"seed", game.seed},
          {"settings", settings_json(game.settings)},
          {"totals", totals_json(game.totals)},
          {"round", std::move(round)}};
}

RoundGame read_countdown_game(const Field& save) {
  const auto total = [&](const char* key) { return save["totals"][key].integer(0, largest_count); };
  RoundGame game{save["seed"].seed_word(),
                 read_countdown_settings(save["settings"]),
                 {total("rounds"), total("perfect"), total("points")}};
  const Field saved = save["round"];
  const countdown::Round round = read_round(saved);
  game.target = round.target;
  game.attempt = read_attempt(saved, RoundGame::table_for(round));
  game.typed = saved["typed"].boolean();
  game.stage = read_choice<Stage>(saved["stage"], countdown::stage_names);
  if (saved["deadline"]) game.deadline = saved["deadline"].wide_integer(0, latest_time);
  game.timed_out = saved["timed_out"].boolean();
  if (const Field closest = saved["closest"]; closest || game.stage == Stage::over) {
    game.closest = countdown::check(round, closest.string()).answer;
    if (!game.closest) closest.reject("a legal answer");
  }
  return game;
}

Json result_view(const RoundGame& game) {
  if (game.stage != Stage::over) return nullptr;
  const countdown::Result result = game.result();
  return {{"best", answer_json(game.round(), result.best)},
          {"points", result.points},
          {"perfect", result.perfect},
          {"timed_out", game.timed_out},
          {"message", result.message}};
}

Json countdown_view(const RoundGame& game, const Field& params) {
  Json view = attempt_view(game.attempt, "No step helps: a tile on its own is as close as you can get.");
  view.update({{"status", stage_json(game.stage)},
               {"target", game.stage == Stage::ready ? Json() : Json(game.target)},
               {"source", game.typed ? "typed" : "dealt"},
               {"settings", settings_json(game.settings)},
               {"remaining", game.stage == Stage::ready ? Json(countdown::round_duration) : Json()},
               {"closest", game.closest ? answer_json(game.round(), *game.closest) : Json()},
               {"result", result_view(game)},
               {"statistics", totals_json(game.totals)}});
  if (game.is_clock_running()) view["remaining"] = *game.deadline - read_now(params);
  return view;
}

countdown::Settings changed_settings(const countdown::Settings& settings, const Field& changes) {
  if (!changes || !changes.json().is_object()) changes.reject("an object");
  Json merged = settings_json(settings);
  merged.update(changes.json());
  return read_countdown_settings(Field(merged, ErrorCode::bad_input, "move.settings"));
}

enum class RoundMove { look, join, undo, restart, draft, submit, hint, start, declare, next, settings, open };
constexpr std::array<std::string_view, 12> round_move_names{"look",    "join",   "undo",     "restart",
                                                            "draft",   "submit", "hint",     "start",
                                                            "declare", "next",   "settings", "open"};

Reply make_move(RoundGame& game, const Field& move, const Field& params) {
  switch (read_choice<RoundMove>(move["type"], round_move_names)) {
    case RoundMove::join: return game.play([&](Attempt& work) { return work.join(read_join(move)); });
    case RoundMove::undo: return game.play([](Attempt& work) { return work.undo(1); });
    case RoundMove::restart: return game.play([](Attempt& work) { return work.undo(countdown::tile_count); });
    case RoundMove::submit: return game.submit(move["text"].string());
    case RoundMove::hint: return game.take_hint();
    case RoundMove::declare: return game.declare();
    case RoundMove::draft: game.keep_draft(move["text"].string()); break;
    case RoundMove::start: game.start_clock(read_now(params)); break;
    case RoundMove::next: game.next(); break;
    case RoundMove::settings: game.change_settings(changed_settings(game.settings, move["settings"])); break;
    case RoundMove::open: game.open(read_round(move)); break;
    case RoundMove::look: break;
  }
  return std::nullopt;
}

}  // namespace

Json play_countdown(const Field& params) {
  RoundGame game = params["state"] ? read_save(params["state"], countdown_format, read_countdown_game)
                                   : RoundGame::start(params["seed"] ? params["seed"].seed_word() : "");
  if (game.is_clock_running()) game.tick(read_now(params));
  const Reply reply = make_move(game, params["move"], params);
  Json view = countdown_view(game, params);
  view["feedback"] = feedback_json(reply, params["move"]);
  return {{"state", countdown_save(game)}, {"view", std::move(view)}};
}

}  // namespace reckon::api
