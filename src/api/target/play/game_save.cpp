#include <array>
#include <utility>

#include "api/save.hpp"
#include "api/target/params.hpp"
#include "api/target/play/attempt_json.hpp"
#include "api/target/play/game_json.hpp"
#include "api/values.hpp"

namespace reckon::api {
namespace {

using target::Game;
using target::HandSet;
using target::Mark;
using target::Puzzle;
using target::Run;
using target::Source;
using target::Sprint;
using target::Statistics;
using target::Status;

constexpr SaveFormat format_24{"reckon-24", 1};

constexpr std::array<std::pair<const char*, int Statistics::*>, 7> counters{{
    {"solved", &Statistics::solved},
    {"unaided", &Statistics::unaided},
    {"shown", &Statistics::shown},
    {"skipped", &Statistics::skipped},
    {"streak", &Statistics::streak},
    {"best_streak", &Statistics::best_streak},
    {"sprints", &Statistics::sprints},
}};

std::string_view status_name(Status status) { return name_in(target::status_names, status); }
Status read_status(const Field& save) { return read_choice<Status>(save["status"], target::status_names); }

Json mark_save(const Mark& mark) { return {{"status", status_name(mark.status)}, {"hints", mark.hints}}; }
Mark read_mark(const Field& save) {
  return {read_status(save), save["hints"].integer(0, target::Attempt::most_hints_counted)};
}

Json run_save(const Run& run) {
  return {{"settings", to_json(run.dealing)}, {"seed", run.seed}, {"index", run.index}};
}

Run read_run(const Field& save) {
  Run run{read_dealing(save["settings"]), save["seed"].seed_word()};
  run.index = save["index"].integer(0, Run::longest - 1);
  return run;
}

Json puzzle_save(const Puzzle& puzzle) {
  Json save = attempt_save(puzzle.attempt);
  save.update({{"numbers", puzzle.hand()},
               {"rules", to_json(puzzle.rules)},
               {"may_be_unsolvable", puzzle.may_be_unsolvable},
               {"status", status_name(puzzle.status)},
               {"yours", puzzle.yours},
               {"solution", puzzle.solution},
               {"needs_fractions", puzzle.needs_fractions}});
  return save;
}

std::string read_true_answer(const Field& save, const Puzzle& puzzle) {
  const std::string& text = save.string();
  if (!text.empty() && check(puzzle.hand(), puzzle.rules, text).verdict != expr::Verdict::correct) {
    save.reject("a true answer");
  }
  return text;
}

Puzzle read_puzzle(const Field& save) {
  Puzzle puzzle =
      Puzzle::of(read_hand(save["numbers"]), read_rules(save["rules"]), save["may_be_unsolvable"].boolean());
  puzzle.attempt = read_attempt(save, puzzle.attempt.table);
  puzzle.status = read_status(save);
  puzzle.yours = read_true_answer(save["yours"], puzzle);
  puzzle.solution = read_true_answer(save["solution"], puzzle);
  puzzle.needs_fractions = save["needs_fractions"].boolean();
  return puzzle;
}

Json set_save(const HandSet& set) {
  return {
      {"run", run_save(set.run)}, {"count", or_null(set.count)}, {"marks", list_of(set.marks, mark_save)}};
}

HandSet read_set(const Field& save) {
  HandSet set{read_run(save["run"])};
  if (const Field count = save["count"]) set.count = count.integer(1, Run::longest);
  for (const Field& mark : save["marks"].items(Run::longest)) set.marks.push_back(read_mark(mark));
  if (set.run.index >= set.marks.size() || set.marks.size() != set.count.value_or(set.marks.size())) {
    save["marks"].reject("one for each hand of the set");
  }
  return set;
}

Json sprint_save(const Sprint& sprint) {
  return {{"first_seed", sprint.first_seed}, {"run", run_save(sprint.run)},
          {"deadline", sprint.deadline},     {"over", sprint.over},
          {"solved", sprint.solved},         {"to_beat", sprint.to_beat}};
}

Sprint read_sprint(const Field& save) {
  return {save["first_seed"].seed_word(),
          read_run(save["run"]),
          save["deadline"].wide_integer(0, latest_time),
          save["over"].boolean(),
          save["solved"].integer(0, largest_count),
          save["to_beat"].integer(0, largest_count)};
}

Statistics read_statistics(const Field& save) {
  Statistics statistics;
  for (const auto& [key, counter] : counters) statistics.*counter = save[key].integer(0, largest_count);
  const auto bests = save["best_sprints"].items(statistics.best_sprints.size());
  for (std::size_t i = 0; i < bests.size(); ++i)
    statistics.best_sprints[i] = bests[i].integer(0, largest_count);
  return statistics;
}

Game read_game_24(const Field& save) {
  Game game{read_run(save["run"]), read_puzzle(save["dealt"])};
  game.source = read_choice<Source>(save["source"], target::source_names);
  if (game.source != Source::dealt) game.visitor = read_puzzle(save["visitor"]);
  if (game.source == Source::daily) game.day = save["day"].date();
  if (game.source == Source::sprint) game.sprint = read_sprint(save["sprint"]);
  if (game.source == Source::set || save["set"]) game.set = read_set(save["set"]);
  for (const Field& day : save["days"].items(most_days)) game.days[day["date"].date()] = read_mark(day);
  game.statistics = read_statistics(save["statistics"]);
  return game;
}

}  // namespace

Json game_save(const Game& game) {
  Json save = {{"format", format_24.name},
               {"version", format_24.version},
               {"run", run_save(game.run)},
               {"dealt", puzzle_save(game.dealt)},
               {"source", name_in(target::source_names, game.source)},
               {"days", Json::array()},
               {"statistics", {{"best_sprints", game.statistics.best_sprints}}}};
  if (game.visitor) save["visitor"] = puzzle_save(*game.visitor);
  if (game.source == Source::daily) save["day"] = to_string(game.day);
  if (game.sprint) save["sprint"] = sprint_save(*game.sprint);
  if (game.set) save["set"] = set_save(*game.set);
  for (const auto& [date, mark] : game.days) {
    save["days"].push_back(mark_save(mark));
    save["days"].back()["date"] = to_string(date);
  }
  for (const auto& [key, counter] : counters) save["statistics"][key] = game.statistics.*counter;
  return save;
}

Game read_target_game(const Field& state) { return read_save(state, format_24, read_game_24); }

}  // namespace reckon::api
