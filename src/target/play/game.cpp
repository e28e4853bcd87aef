#include "target/play/game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/streak.hpp"

namespace reckon::target {
namespace {

std::optional<std::size_t> first_unfinished(const std::vector<Mark>& marks, std::size_t from) {
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const std::size_t index = (from + i) % marks.size();
    if (marks[index].status == Status::playing) return index;
  }
  return std::nullopt;
}

HandSet fresh_set(const Dealing& dealing, const std::string& seed, std::optional<std::size_t> count) {
  // Find out now, and not halfway through a lesson, if there are not so many.
  if (count) deal(dealing, seed_from(seed), *count);
  const Run first{dealing, seed};
  return {first, count, std::vector<Mark>(count.value_or(1))};
}

}  // namespace

Game Game::start(std::string_view seed) {
  const Run run{Dealing{}, std::string(seed)};
  return {run, run.puzzle()};
}

bool Game::tick(Time now) {
  if (!is_sprinting()) return false;
  // A clock that was put back gives no more time than a new sprint would.
  sprint->deadline = std::min(sprint->deadline, now + Sprint::duration);
  if (now < sprint->deadline) return false;
  sprint->over = true;
  visitor->finish(Status::shown);
  return true;
}

Reply Game::play(const std::function<Reply(Puzzle&)>& move) {
  if (puzzle().is_over())
    return Feedback::refused(sprint ? "Time is up." : "This hand is over. Go on to the next.");
  Reply reply = move(visitor ? *visitor : dealt);
  keep_score();
  return reply;
}

void Game::keep_score() {
  const Mark mark{puzzle().status, puzzle().attempt.hints_taken};
  if (source == Source::daily) days[day] = mark;
  if (source == Source::set) set->marks[set->run.index] = mark;
  if (mark.status == Status::playing || source == Source::typed) return;

  if (source == Source::sprint) {
    int& best = statistics.best_sprint(sprint->run.dealing.level);
    best = std::max(best, ++sprint->solved);
    visitor = sprint->run.advance();
  } else if (mark.status == Status::solved) {
    ++statistics.solved;
    statistics.unaided += mark.hints == 0 ? 1 : 0;
    statistics.best_streak = std::max(statistics.best_streak, ++statistics.streak);
  } else {
    ++statistics.shown;
    statistics.streak = 0;
  }
}

Reply Game::take_hint() {
  if (is_sprinting()) return Feedback::refused("A sprint has no hints, but you can skip a hand.");
  return play([](Puzzle& hand) -> Reply {
    hand.take_hint();
    return std::nullopt;
  });
}

Reply Game::claim_no_solution() {
  Reply reply = play(&Puzzle::claim_no_solution);
  // Or it would be a free guess.
  if (reply->outcome == Feedback::Outcome::wrong && source != Source::typed) statistics.streak = 0;
  return reply;
}

Reply Game::reveal() {
  if (is_sprinting()) return Feedback::refused("A sprint shows no answers, but you can skip a hand.");
  return play([](Puzzle& hand) -> Reply {
    hand.finish(Status::shown);
    return std::nullopt;
  });
}

void Game::keep_draft(std::string_view text) {
  if (!puzzle().is_over()) (visitor ? *visitor : dealt).attempt.set_draft(text);
}

void Game::next() {
  if (is_sprinting()) {
    visitor = sprint->run.advance();
  } else if (source == Source::set) {
    next_of_set();
  } else if (source == Source::dealt) {
    leave_dealt_hand();
    dealt = run.advance();
  } else {
    resume();
  }
}

void Game::next_of_set() {
  if (!set->count) {
    Puzzle following = set->run.advance();
    if (set->run.index == 0) set->marks.clear();
    set->marks.resize(std::max(set->marks.size(), set->run.index + 1));
    visit(Source::set, std::move(following), set->marks[set->run.index]);
  } else if (const auto index = first_unfinished(set->marks, set->run.index + 1)) {
    if (std::exchange(set->run.index, *index) != *index)
      visit(Source::set, set->run.puzzle(), set->marks[*index]);
  } else {
    resume();
  }
}

void Game::leave_dealt_hand() {
  if (dealt.is_over()) return;
  ++statistics.skipped;
  statistics.streak = 0;
}

void Game::resume() {
  if (source != Source::dealt && dealt.is_over()) dealt = run.advance();
  source = Source::dealt;
  visitor.reset();
  sprint.reset();
}

void Game::change_settings(const Dealing& dealing) {
  if (dealing != run.dealing) {
    const Run changed{dealing, next_seed_word(run.seed)};
    Puzzle first = changed.puzzle();
    leave_dealt_hand();
    run = changed;
    dealt = std::move(first);
  }
  resume();
}

void Game::visit(Source from, Puzzle puzzle, Mark mark) {
  puzzle.attempt.hints_taken = mark.hints;
  if (mark.status != Status::playing) puzzle.finish(mark.status);
  source = from;
  visitor = std::move(puzzle);
  sprint.reset();
}

void Game::open(const Hand& hand, const Rules& rules) {
  if (source == Source::typed && visitor->hand() == hand && visitor->rules == rules) return;
  visit(Source::typed, Puzzle::of(hand, rules, true));
}

void Game::open_daily(Date date, Date today) {
  if (date > today) throw InputError(fmt::format("The hand of {} is not out yet.", to_string(date)));
  if (source == Source::daily && day == date) return;
  const auto known = days.find(date);
  visit(Source::daily, Puzzle::of(daily_hand(date), Rules{}, false),
        known == days.end() ? Mark{} : known->second);
  day = date;
}

void Game::open_set(const Dealing& dealing, const std::string& seed, std::optional<std::size_t> count,
                    std::optional<std::size_t> index) {
  const bool is_known = set && set->run.dealing == dealing && seed_from(set->run.seed) == seed_from(seed) &&
                        set->count == count;
  if (is_known && source == Source::set && index.value_or(set->run.index) == set->run.index) return;
  if (count && index >= count) throw InputError(fmt::format("This set has only {} hands.", *count));

  HandSet opened = is_known ? *set : fresh_set(dealing, seed, count);
  opened.run.index = index.value_or(first_unfinished(opened.marks, 0).value_or(opened.run.index));
  opened.marks.resize(std::max(opened.marks.size(), opened.run.index + 1));
  visit(Source::set, opened.run.puzzle(), opened.marks[opened.run.index]);
  set = std::move(opened);
}

void Game::start_sprint(std::optional<Level> level, std::optional<std::string> seed, Time now) {
  if (!seed) seed = next_seed_word(fmt::format("{} sprint {}", run.seed, statistics.sprints));
  const Run hands{Dealing{.level = level}, *seed};
  visit(Source::sprint, hands.puzzle());
  sprint = Sprint{*seed, hands, now + Sprint::duration, false, 0, statistics.best_sprint(level)};
  ++statistics.sprints;
}

int Game::streak_given_up(const Game& after) const {
  const bool gave_up =
      after.statistics.skipped > statistics.skipped || after.statistics.shown > statistics.shown;
  return gave_up ? statistics.streak : 0;
}

int Game::day_streak(Date today) const {
  return daily_streak(today, [&](Date date) {
    const auto mark = days.find(date);
    if (mark == days.end() || mark->second.status == Status::playing) return DailyResult::unfinished;
    return mark->second.status == Status::solved ? DailyResult::solved : DailyResult::given_up;
  });
}

}  // namespace reckon::target
