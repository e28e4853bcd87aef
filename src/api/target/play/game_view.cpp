#include <fmt/core.h>

#include "api/target/answers.hpp"
#include "api/target/params.hpp"
#include "api/target/play/attempt_json.hpp"
#include "api/target/play/game_json.hpp"
#include "api/values.hpp"
#include "core/words.hpp"
#include "expr/read.hpp"

namespace reckon::api {
namespace {

using target::Game;
using target::Puzzle;
using target::Source;
using target::Status;

Json status_view(Status status) { return name_in(target::status_names, status); }
Json level_view(std::optional<target::Level> level) { return level ? Json(name(*level)) : Json(); }

Json hand_level(const Puzzle& puzzle) {
  if (puzzle.may_be_unsolvable && !puzzle.is_over()) return nullptr;
  const auto difficulty = target::difficulty(puzzle.hand(), puzzle.rules);
  return difficulty ? level_view(target::level_of(*difficulty)) : Json();
}

Json source_view(const Game& game, target::Time now) {
  Json view = {{"kind", name_in(target::source_names, game.source)}};
  if (game.source == Source::daily) view["date"] = to_string(game.day);
  if (game.source == Source::set) {
    view.update({{"count", or_null(game.set->count)}, {"index", game.set->run.index}});
    for (const target::Mark& mark : game.set->marks) view["marks"].push_back(status_view(mark.status));
  }
  if (const auto& sprint = game.sprint) {
    view.update({{"seed", sprint->first_seed},
                 {"level", level_view(sprint->run.dealing.level)},
                 {"remaining", sprint->over ? 0 : sprint->deadline - now},
                 {"over", sprint->over},
                 {"solved", sprint->solved},
                 {"to_beat", sprint->to_beat}});
  }
  return view;
}

Json link_view(const Game& game) {
  if (game.source != Source::dealt && game.source != Source::set) return nullptr;
  const bool in_set = game.source == Source::set;
  const target::Run& run = in_set ? game.set->run : game.run;
  return {{"seed", run.seed},
          {"settings", to_json(run.dealing)},
          {"count", in_set ? or_null(game.set->count) : Json()},
          {"index", run.index}};
}

Json answers_view(const Puzzle& puzzle) {
  if (!puzzle.is_over()) return nullptr;
  const auto typeset = [](const std::string& text) {
    return text.empty() ? Json() : answer_json(expr::read_target_answer(text)->expression);
  };
  return {{"yours", typeset(puzzle.yours)},
          {"solution", typeset(puzzle.solution)},
          {"needs_fractions", puzzle.needs_fractions}};
}

Json share_view(const Game& game) {
  if (game.sprint && game.sprint->over) {
    const auto level = game.sprint->run.dealing.level;
    return fmt::format("Reckon 24 sprint{}: {} in two minutes",
                       level ? fmt::format(" ({})", name(*level)) : "", counted(game.sprint->solved, "hand"));
  }
  if (game.source != Source::daily || !game.puzzle().is_over()) return nullptr;
  const int hints = game.puzzle().attempt.hints_taken;
  const std::string solved = "solved with " + (hints == 0 ? "no hints" : counted(hints, "hint"));
  return fmt::format("Reckon 24, {}: {}", to_string(game.day),
                     game.puzzle().status == Status::solved ? solved : "it beat me");
}

Json statistics_view(const Game& game, std::optional<Date> today) {
  const target::Statistics& statistics = game.statistics;
  Json bests = {{"any", statistics.best_sprints.back()}};
  for (std::size_t i = 0; i < target::level_names.size(); ++i) {
    bests[target::level_names[i]] = statistics.best_sprints[i];
  }
  return {{"solved", statistics.solved},
          {"unaided", statistics.unaided},
          {"shown", statistics.shown},
          {"skipped", statistics.skipped},
          {"best_streak", statistics.best_streak},
          {"day_streak", today ? game.day_streak(*today) : 0},
          {"best_sprints", std::move(bests)}};
}

}  // namespace

Json game_view(const Game& game, std::optional<Date> today, target::Time now) {
  const Puzzle& puzzle = game.puzzle();
  Json view = attempt_view(puzzle.attempt, "No step leads anywhere: this hand has no solution.");
  view.update({{"target", puzzle.rules.target},
               {"status", status_view(puzzle.status)},
               {"source", source_view(game, now)},
               {"rules", to_json(puzzle.rules)},
               {"settings", to_json(game.run.dealing)},
               {"level", hand_level(puzzle)},
               {"may_be_unsolvable", puzzle.may_be_unsolvable},
               {"link", link_view(game)},
               {"answers", answers_view(puzzle)},
               {"share", share_view(game)},
               {"streak", game.statistics.streak},
               {"statistics", statistics_view(game, today)},
               {"days", Json::array()}});
  for (const auto& [date, mark] : game.days) {
    view["days"].push_back(
        {{"date", to_string(date)}, {"status", status_view(mark.status)}, {"hints", mark.hints}});
  }
  return view;
}

}  // namespace reckon::api
