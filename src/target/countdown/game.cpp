#include "target/countdown/game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "expr/read.hpp"
#include "target/check/working.hpp"
#include "target/countdown/check.hpp"

namespace reckon::target::countdown {

Game Game::start(std::string_view seed) {
  Game game{std::string(seed)};
  game.next();
  return game;
}

Table Game::table_for(const Round& round) {
  validate(round);
  return {round.tiles, basic_operators, forbidden_step};
}

Result Game::result() const {
  Result result{solve(round())};
  const std::int64_t distance = round().distance(closest->value);
  const std::int64_t least = round().distance(result.best.value);
  result.perfect = distance == least;
  result.points = typed || attempt.hints_taken > 0 ? 0 : points_for(distance);
  if (distance == 0) {
    result.message = fmt::format("You made {}.", target);
  } else if (result.perfect) {
    result.message = fmt::format("You made {}, and nothing comes closer to {}.", closest->value, target);
  } else {
    result.message = fmt::format("Your closest was {}, which is {} away. {} can be made.", closest->value,
                                 distance, result.best.value);
  }
  return result;
}

void Game::tick(Time now) {
  if (!is_clock_running()) return;
  // A clock that was put back gives no more time than a new round would.
  deadline = std::min(*deadline, now + round_duration);
  timed_out = now >= *deadline;
  if (timed_out) finish();
}

void Game::start_clock(Time now) {
  if (stage != Stage::ready) return;
  stage = Stage::playing;
  deadline = now + round_duration;
}

Reply Game::refusal() const {
  if (stage == Stage::playing) return std::nullopt;
  if (stage == Stage::ready) return Feedback::refused("Start the clock first.");
  return Feedback::refused(timed_out ? "Time is up." : "This round is over. Go on to the next.");
}

Reply Game::play(const std::function<Reply(Attempt&)>& move) {
  if (Reply refused = refusal()) return refused;
  if (Reply reply = move(attempt)) return reply;
  if (!attempt.table.joins().empty()) note_card(attempt.table.joins().back().right);
  return finish_if_perfect();
}

Reply Game::submit(std::string_view text) {
  if (Reply refused = refusal()) return refused;
  Marking marking = check(round(), text);
  if (!marking.answer) return play([&](Attempt& work) { return work.type_steps(text, marking.check); });
  note(std::move(*marking.answer));
  // An answer that fits the cards is played on them too, so that the player can build on it.
  attempt.type_steps(text, marking.check);
  attempt.draft.clear();
  Reply won = finish_if_perfect();
  return won ? won : Feedback{Feedback::Outcome::noted, marking.check.message};
}

Reply Game::take_hint() {
  const std::int64_t least = round().distance(solve(round()).value);
  return play([&](Attempt& work) -> Reply {
    work.take_hint([&](const Table& table) {
      std::vector<std::int64_t> numbers;
      for (const Fraction value : table.values()) numbers.push_back(value.numerator);
      const auto way = solve_at_distance(numbers, target, least);
      return way ? steps_of(way->expression) : std::vector<Step>{};
    });
    return std::nullopt;
  });
}

Reply Game::declare() {
  if (Reply refused = refusal()) return refused;
  finish();
  return std::nullopt;
}

void Game::keep_draft(std::string_view text) {
  if (stage == Stage::playing) attempt.set_draft(text);
}

void Game::note(Answer answer) {
  if (!closest || round().distance(answer.value) < round().distance(closest->value))
    closest = std::move(answer);
}

void Game::note_card(std::size_t slot) {
  note({attempt.table.slots()[slot]->value.numerator,
        *expr::read_expression(attempt.table.history(slot), expr::Dialect::target)});
}

Reply Game::finish_if_perfect() {
  if (!closest || !result().perfect) return std::nullopt;
  finish();
  return Feedback{Feedback::Outcome::solved, result().message};
}

void Game::finish() {
  // A tile on its own is an answer too.
  for (const std::int64_t tile : attempt.table.dealt()) {
    Answer alone{tile};
    alone.expression.number(tile);
    note(std::move(alone));
  }
  stage = Stage::over;
  attempt.hint.reset();
  attempt.draft.clear();
  if (typed) return;
  const Result earned = result();
  ++totals.rounds;
  totals.perfect += earned.perfect && attempt.hints_taken == 0 ? 1 : 0;
  totals.points += earned.points;
}

void Game::next() {
  seed = next_seed_word(seed);
  begin(deal(settings.dealing, seed_from(seed)).front(), false);
}

void Game::change_settings(const Settings& changed) {
  if (std::exchange(settings, changed) != changed) next();
}

void Game::open(const Round& given) {
  if (given != round()) begin(given, true);
}

void Game::begin(const Round& given, bool is_typed) {
  attempt = {table_for(given)};
  target = given.target;
  typed = is_typed;
  stage = settings.clock ? Stage::ready : Stage::playing;
  deadline.reset();
  timed_out = false;
  closest.reset();
}

}  // namespace reckon::target::countdown
