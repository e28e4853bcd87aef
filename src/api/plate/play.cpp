#include <array>
#include <string>
#include <utility>

#include "api/place.hpp"
#include "api/plate/fields.hpp"
#include "api/plate/handlers.hpp"
#include "api/plate/save.hpp"
#include "api/values.hpp"
#include "plate/game/hints.hpp"
#include "plate/game/moves.hpp"
#include "plate/game/rules.hpp"
#include "plate/game/view.hpp"

namespace reckon::api::plates {
namespace {

constexpr std::array<std::string_view, 13> move_types = {"look",   "draft", "submit", "hint", "goal",
                                                         "reveal", "next",  "level",  "mode", "switches",
                                                         "open",   "daily", "set"};

plate::move::OpenSet read_set_move(const Field& move) {
  plate::move::OpenSet open{read_recipe(move)};
  if (move["index"]) open.index = move["index"].integer(0, open.recipe.count - 1);
  return open;
}

plate::Action read_action(std::string_view type, const Field& move, const Field& today) {
  namespace moves = plate::move;
  if (type == "draft") return moves::Draft{move["text"].string()};
  if (type == "submit") return moves::Submit{move["text"].string()};
  if (type == "hint") return moves::Hint{};
  if (type == "goal") return moves::ShowGoal{};
  if (type == "reveal") return moves::Reveal{};
  if (type == "next") return moves::Next{};
  if (type == "level") return moves::PickLevel{read_pick(move["level"])};
  if (type == "switches") return moves::SetSwitches{read_switches(move["tools"])};
  if (type == "open") return moves::Open{read_plate(move["plate"])};
  if (type == "daily") return moves::Daily{(move["date"] ? move["date"] : today).date(), today.date()};
  if (type == "set") return read_set_move(move);
  return moves::Look{};
}

plate::Move read_move(const Field& move, const Field& today) {
  const std::string_view type = move_types.at(move["type"].choice(move_types));
  plate::Move result{read_action(type, move, today)};
  if (type == "mode" || move["mode"]) result.mode = read_mode(move["mode"]);
  result.confirmed = move["confirm"].boolean_or(false);
  return result;
}

std::string_view status_name(const plate::Ending& ending) { return ending.solved() ? "solved" : "shown"; }

Json show_source(const plate::Game& game) {
  Json source = write_source(game.puzzle.source);
  if (const auto* const set = std::get_if<plate::source::Set>(&game.puzzle.source)) {
    for (const plate::Deal& deal : deal_set(set->recipe)) {
      source["solved"].push_back(game.history.solved.test(deal.plate.number));
    }
  }
  return source;
}

Json show_answers(const plate::Game& game) {
  if (!game.puzzle.ending) return nullptr;
  const plate::AnswerKey key = answer_key(game.plate(), tools_left_on(game));
  return {{"yours", or_null(players_answer(game), write_answer)},
          {"basic", write_answer(key.basic)},
          {"shortest", or_null(key.shortest, write_answer)}};
}

Json show_feedback(const std::optional<plate::Feedback>& feedback, std::string_view answer) {
  if (!feedback) return nullptr;
  return {{"outcome", name(feedback->outcome)},
          {"message", feedback->message},
          {"points", feedback->points},
          {"place", feedback->place ? write_place(answer, *feedback->place) : Json()}};
}

void show_puzzle(const plate::Game& game, Json& view) {
  const plate::Puzzle& puzzle = game.puzzle;
  view["source"] = show_source(game);
  view["status"] = puzzle.ending ? status_name(*puzzle.ending) : "playing";
  view["draft"] = puzzle.draft;
  view["typing"] = {{"plate", to_string(game.plate())},
                    {"keys", write_tools(working_keys(game))},
                    {"totals", game.mode == plate::Mode::normal}};
  view["hints"] = hints(game);
  view["hints_left"] = puzzle.ending ? 0 : plate::most_hints - puzzle.hints;
  view["goal"] = game.mode == plate::Mode::eco ? Json{{"operations", or_null(shown_goal(game))}} : Json();
  view["worth"] = puzzle.ending ? puzzle.ending->points : worth(game);
  view["answers"] = show_answers(game);
  view["share"] = or_null(share_text(game));
}

void show_history(const plate::History& history, const Field& today, Json& view) {
  view["statistics"] = {{"best_streak", history.best_streak},
                        {"day_streak", today ? day_streak(history, today.date()) : 0},
                        {"levels", write_levels(history)},
                        {"modes", write_modes(history)}};
  Json& solved = view["solved"] = Json::array();
  for (int number = 0; number < plate::Plate::count; ++number) {
    if (history.solved[number]) solved.push_back(number);
  }
  Json& days = view["days"] = Json::array();
  for (const auto& [date, day] : history.days) {
    days.push_back({{"date", to_string(date)}, {"status", status_name(day.ending)}, {"hints", day.hints}});
  }
}

Json show_turn(const plate::Turn& turn, const Field& today) {
  const plate::Game& game = turn.game;
  Json view = write_deal(game.puzzle.deal);
  show_puzzle(game, view);
  show_history(game.history, today, view);
  view["pick"] = pick_name(game.pick);
  view["mode"] = name(game.mode);
  view["switches"] = write_tools(game.switches);
  view["switches_apply"] = switches_apply(game);
  view["points"] = game.points;
  view["streak"] = game.streak;
  view["feedback"] = show_feedback(turn.reply.feedback, game.puzzle.draft);
  view["confirm"] = or_null(turn.reply.confirm);
  view["notice"] = or_null(turn.reply.notice);
  return view;
}

}  // namespace

Json play_method(const Field& params) {
  const plate::Game game = params["state"]
                               ? read_game(params["state"])
                               : plate::new_game(params["seed"] ? params["seed"].seed_word() : "");
  const plate::Turn turn = play(game, read_move(Field(params["move"].json()), params["today"]));
  return {{"state", write_game(turn.game)}, {"view", show_turn(turn, params["today"])}};
}

}  // namespace reckon::api::plates
