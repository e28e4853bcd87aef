#include "play/turn.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "expr/tokens.hpp"
#include "play/navigator.hpp"
#include "play/source.hpp"

namespace reckon::play {
namespace {

/// A longer silence is a break, not thought.
constexpr Time longest_think = 10 * 60'000;

bool is_arrival(const Move& move) {
  return std::holds_alternative<move::Look>(move) || std::holds_alternative<move::Open>(move);
}

/// Makes one move on a save.
class Mover : public Navigator {
 public:
  using Navigator::Navigator;

  void let_time_pass() {
    save.days.visit(request.today);
    const Time since = std::exchange(save.since, request.now);
    Attempt* const played = save.in_play();
    if (played == nullptr || played->is_over() || is_at_summary() || is_waiting_to_start(game, save)) return;
    const auto spend = [&](Time time) {
      played->time = std::min(played->time + std::max<Time>(time, 0), latest_time);
    };
    const bool sprinting = run && run->is_sprinting();
    if (!sprinting && !played->deadline)
      return spend(is_arrival(request.move) ? 0 : std::min(request.now - since, longest_think));
    // A clock that was put back gives no more time than there was.
    Time& deadline = sprinting ? run->deadline : *played->deadline;
    if (request.now < since) deadline = std::max<Time>(deadline - (since - request.now), 0);
    spend(std::min(request.now, deadline) - since);
    if (request.now >= deadline) run_out(sprinting);
  }

  void operator()(move::Look /*nothing*/) {}
  void operator()(move::History /*nothing*/) {}
  void operator()(const move::Open& move) { open(move.link); }
  void operator()(move::Next /*nothing*/) { next(); }
  void operator()(move::Leave /*nothing*/) {
    if (run) leave();
  }

  void operator()(const move::Go& go) {
    if (!run || run->kind != Kind::set) throw InputError("No set is open.");
    go.index ? go_to(*go.index) : show_summary();
  }

  void operator()(const move::Settings& settings) {
    Options own_changes;
    for (const auto& change : settings.changes) {
      // A set's own terms stay as its link gave them.
      const bool is_lent = save.lent.contains(change.first) && !(run && run->key.contains(change.first));
      if (is_lent) save.lent = overlaid(save.lent, lent_by(game, {change}));
      if (!is_lent) own_changes.insert(change);
    }
    const Options before = std::exchange(save.settings, game.change_settings(save.settings, own_changes));
    if (run || !save.dealt || save.dealt->is_over()) return;
    if (const auto objection = game.objection(*save.dealt, before, save.settings)) {
      deal_anew();
      if (reply.question) reply.question->text.insert(0, *objection + " ");
      reply.notice = fmt::format("{} Here is a new {}.", *objection, game.facts.noun);
    }
  }

  void operator()(const move::Deal& deal) {
    // The game deals at any level, and the rating chooses.
    Options changes = deal.changes;
    const bool was_for_you = save.for_you;
    if (changes.contains("level")) save.for_you = lower_case(trim(changes["level"])) == for_you_level;
    if (changes.contains("level") && save.for_you) changes["level"] = "any";
    const Options before = std::exchange(save.settings, game.change_settings(save.settings, changes));
    const bool has_changed = before != save.settings || was_for_you != save.for_you;
    if (has_changed) save.series = {next_seed_word(save.series.seed + request.luck)};
    !has_changed && (deal.carry_on || run) ? leave() : deal_anew();
  }

  void operator()(move::Start /*nothing*/) {
    Attempt& started = attempt();
    if (!is_waiting_to_start(game, save)) return;
    started.deadline = request.now + game.time_limit(terms_of(save)).value();
    turn_screen();
  }

  void operator()(const move::Draft& draft) {
    expr::require_answer_text(draft.text);
    // A finished puzzle may be tried another way.
    if (attempt().is_over() ? !is_at_summary() : !why_not_playable()) attempt().draft = draft.text;
  }

  void operator()(const move::Submit& submit) {
    expr::require_answer_text(submit.text);
    if (attempt().is_over() && !is_at_summary()) {
      const Attempt before = attempt();
      reply.feedback = game.submit_again(attempt(), terms_of(save), submit.text);
      if (attempt() != before) log(attempt());
    } else {
      on_puzzle([&](const Terms& terms) { return game.submit(attempt(), terms, submit.text); });
    }
  }

  void operator()(move::Hint /*nothing*/) {
    on_puzzle([&](const Terms& terms) {
      return terms.allows_hints() ? game.hint(attempt(), terms) : no_help("hints");
    });
  }

  void operator()(move::Reveal /*nothing*/) {
    on_puzzle([&](const Terms& terms) -> std::optional<Feedback> {
      const bool has_made_something = !attempt().answer.empty();
      if (terms.kind == Kind::sprint || (!terms.allows_answers() && !has_made_something))
        return no_help("answers");
      const bool at_stake = attempt().is_at_stake();
      game.conclude(attempt(), terms);
      if (at_stake && attempt().status != Status::solved) {
        ask_for_streak(attempt().answer.empty() ? "Showing the answer" : "Stopping short of the best answer");
      }
      return std::nullopt;
    });
  }

  void operator()(const BoardMove& move) {
    on_puzzle([&](const Terms& terms) { return game.act(attempt(), terms, move); });
  }

 private:
  std::optional<Feedback> why_not_playable() {
    if (is_at_summary())
      return refusal(run->kind == Kind::sprint ? "Time is up." : "Choose a puzzle of the set first.");
    if (attempt().is_over()) return game.too_late();
    return is_waiting_to_start(game, save) ? std::optional(refusal("Start the clock first.")) : std::nullopt;
  }

  std::optional<Feedback> no_help(std::string_view help) const {
    return refusal(fmt::format("There are no {} here, but you can skip a {}.", help, game.facts.noun));
  }

  template <class Act>
  void on_puzzle(Act act) {
    reply.feedback = why_not_playable();
    if (reply.feedback) return;
    const bool at_stake = attempt().is_at_stake();
    reply.feedback = act(terms_of(save));
    attempt().hints = std::min(attempt().hints, most_hints);
    if (at_stake && reply.feedback && reply.feedback->ends_streak) save.score.streak = 0;
    if (attempt().is_over()) finish();
  }

  void run_out(bool sprinting) {
    reply.feedback = refusal("Time is up.");
    attempt().timed_out = true;
    if (sprinting) {
      attempt().status = Status::shown;
      return show_summary();
    }
    game.conclude(attempt(), terms_of(save));
    finish();
  }
};

}  // namespace

Save new_save(const Game& game, std::string_view luck) {
  return {.format = std::string(game.facts.format),
          .settings = game.change_settings({}, {}),
          .series = {next_seed_word(luck)}};
}

void validate(const Game& game, const Save& save) {
  game.change_settings(save.settings, save.lent);
  if (save.paused) source_of_stored(game, *save.paused);
  if (save.dealt) game.validate(*save.dealt);
  if (!save.run) return;
  const Run& run = *save.run;
  if (run.interrupted) source_of_stored(game, *run.interrupted);
  const auto named = source_of_stored(game, run.key);
  if (named != static_cast<const Source&>(run))
    throw InputError("Its run does not say where its puzzles came from.");
  if (run.index >= run.attempts.size()) throw InputError("Its run has no puzzle in play.");
  for (const Attempt& attempt : run.attempts) game.validate(attempt);
}

Reply take_turn(const Game& game, Save& save, const Request& request) {
  Reply on_time;
  Save before = save;
  Mover(game, before, request, on_time).let_time_pass();
  // A move that the clock beat is as stale as one that another tab did.
  const bool is_look = is_arrival(request.move) || std::holds_alternative<move::History>(request.move);
  const bool is_late = !is_look && on_time.feedback;
  if (is_late || (before.in_play() != nullptr && request.screen.value_or(before.screen) != before.screen)) {
    save = std::move(before);
    return {.feedback = on_time.feedback, .stale = true};
  }

  Reply reply;
  Save after = before;
  Mover mover(game, after, request, reply);
  std::visit(mover, request.move);
  mover.attempt();
  if (reply.question && !request.confirmed) {
    save = std::move(before);
    return {.question = reply.question};
  }
  save = std::move(after);
  reply.question.reset();
  return reply;
}

bool is_waiting_to_start(const Game& game, const Save& save) {
  const Attempt& attempt = *save.in_play();
  const bool is_untouched =
      !attempt.is_over() && !attempt.deadline && !attempt.is_begun() && attempt.hints == 0;
  return is_untouched && game.time_limit(terms_of(save));
}

}  // namespace reckon::play
