#include "play/navigator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/words.hpp"
#include "play/log.hpp"
#include "play/source.hpp"

namespace reckon::play {

constexpr Time glance = 10'000;

Attempt& Navigator::attempt() {
  if (save.in_play() == nullptr) deal();
  return *save.in_play();
}

void Navigator::open(const Options& link) {
  const std::optional<Source> source = source_of(game, link, request.today, request.luck, save.log);
  Options lent = lent_by(game, link);
  if (!source) {
    attempt();
    save.lent = overlaid(save.lent, lent);
    return;
  }
  std::optional<std::size_t> index;
  if (source->kind == Kind::set && text_in(link, "index"))
    index = number_in(link, "index", "The index", 0, longest_run - 1).value();
  if (source->kind == Kind::entered && is_dealt_one_waiting() && game.link_to(*save.dealt) == source->key) {
    leave();
  } else if (!is_in_play(*source)) {
    open_run(*source, index);
  } else if (index) {
    go_to(*index);
  }
  save.lent = std::move(lent);
}

void Navigator::next() {
  attempt();
  if (!run) return deal();
  if (run->has_summary() && !run->at_summary) {
    if (run->kind == Kind::sprint) attempt().status = Status::skipped;
    return go_to_next();
  }
  if (run->kind == Kind::entered && attempt().is_at_stake()) skip(attempt());
  run->interrupted ? open(Options(*run->interrupted)) : leave();
}

void Navigator::go_to(std::size_t index) {
  if (index == run->index && !run->at_summary) return;
  set_aside();
  arrive_at(index);
}

void Navigator::show_summary() {
  set_aside();
  run->at_summary = true;
  turn_screen();
}

void Navigator::leave() {
  leave_run();
  if (!is_dealt_one_waiting()) deal();
}

void Navigator::deal_anew() {
  leave_run();
  // A skip is the player's own word to leave the work; a change of settings is not.
  const bool loses_start = is_dealt_one_waiting() && (save.dealt->is_begun() || save.dealt->deadline);
  deal();
  if (!loses_start) return;
  const std::string_view noun = game.facts.noun;
  ask(fmt::format("Leave this {}?", noun), fmt::format("Your work on this {} will be lost. Go ahead?", noun),
      "Deal another");
}

void Navigator::finish() {
  Attempt& ended = attempt();
  ended.draft.clear();
  ended.steps.clear();
  ended.note.clear();
  turn_screen();
  if (run && run->kind == Kind::sprint) {
    best_sprint() = std::max(best_sprint(), run->solved());
    return go_to_next();
  }
  record(ended);
  if (!run) return;
  // Of several puzzles for a day, any one keeps the day streak going.
  if (const auto day = run->day();
      day && (ended.status == Status::solved || (run->is_finished() && run->solved() == 0))) {
    save.days.note(*day, ended.status == Status::solved, request.today);
  }
  if (save.dealt && save.dealt->puzzle == ended.puzzle) save.dealt.reset();
}

void Navigator::turn_screen() { save.screen = (save.screen + 1) % largest_count; }

void Navigator::ask_for_streak(std::string_view cause) {
  if (save.score.streak == 0) return;
  ask("End your streak?", fmt::format("{} ends your streak of {}. Go ahead?", cause, save.score.streak),
      "End streak");
}

void Navigator::ask(std::string title, std::string text, std::string yes) {
  if (!reply.question) reply.question = {std::move(title), std::move(text), std::move(yes)};
}

void Navigator::log(const Attempt& attempt) {
  add_entry(save.log, run ? to_query(run->key) : "", run ? run->index : 0, attempt);
}

void Navigator::record(const Attempt& attempt) {
  log(attempt);
  if (!attempt.is_over() || attempt.practice) return;
  save.score.count(attempt, game.groups(attempt));
  // A puzzle that was skipped at a glance says nothing of the player's skill.
  const bool was_tried = attempt.status != Status::skipped || attempt.hints > 0 || attempt.time >= glance;
  if (const auto difficulty = was_tried ? game.difficulty(attempt) : std::nullopt)
    save.rating.count(attempt, *difficulty);
}

void Navigator::skip(Attempt& skipped) {
  if (!skipped.practice) ask_for_streak(fmt::format("Leaving this {} unsolved", game.facts.noun));
  skipped.status = Status::skipped;
  record(skipped);
}

void Navigator::deal() {
  if (is_dealt_one_waiting()) skip(*save.dealt);
  save.dealt = save.for_you ? deal_by_rating(game, save, request.luck)
                            : game.deal(save.settings, save.series, save.log, request.luck);
  save.lent.clear();
  turn_screen();
}

bool Navigator::is_in_play(const Source& source) const {
  if (!run || source != *run) return false;
  return source.kind == Kind::sprint ? run->is_sprinting()
                                     : source.kind != Kind::entered || !run->is_finished();
}

/// A set waits for anything but another set, and an entered puzzle for a day's puzzles or a sprint.
std::optional<Options> Navigator::interrupted_by(const Source& source) const {
  const bool is_an_aside = source.day() || source.kind == Kind::sprint;
  if (!run || (!is_an_aside && source.kind == Kind::set)) return std::nullopt;
  const bool waits = run->kind == Kind::set || (run->kind == Kind::entered && is_an_aside);
  if (waits && !run->is_finished()) return terms_of(save).link;
  return run->interrupted && source != source_of_stored(game, *run->interrupted) ? run->interrupted
                                                                                 : std::nullopt;
}

void Navigator::open_run(const Source& source, std::optional<std::size_t> index) {
  std::optional<Options> interrupted = interrupted_by(source);
  if (!run && save.dealt) mind_clock(*save.dealt);
  leave_run();
  if (!is_dealt_one_waiting()) save.dealt.reset();
  if (save.paused && source == source_of_stored(game, *save.paused)) save.paused.reset();
  run = deal_run(game, source, save.log);
  run->interrupted = std::move(interrupted);
  if (source.kind == Kind::sprint) {
    run->deadline = request.now + game.facts.sprint;
    run->to_beat = best_sprint();
  }
  const std::optional<std::size_t> first = index ? index : unfinished_from(0);
  arrive_at(first.value_or(0));
  run->at_summary = !first && run->has_summary();
}

void Navigator::leave_run() {
  if (!run) return;
  const std::string solved = counted(run->solved(), game.facts.noun);
  if (run->is_sprinting())
    ask("Leave the sprint?", fmt::format("It ends here, with {} solved. Go ahead?", solved), "Leave");
  set_aside();
  if (run->kind == Kind::set && !run->is_finished()) {
    save.paused = terms_of(save).link;
    reply.notice = run->solved() > 0 ? fmt::format("Your set is kept, with {} solved.", solved)
                                     : "Your set is kept for later.";
  }
  run.reset();
  save.lent.clear();
  turn_screen();
}

/// Keeps what has been done on the run's puzzle in play, for when the player comes back.
void Navigator::set_aside() {
  const Attempt& left = attempt();
  if (left.is_over() || run->at_summary || run->kind == Kind::sprint) return;
  mind_clock(left);
  if (left.is_begun() || left.hints > 0 || left.time > 0 || left.deadline) record(left);
}

void Navigator::mind_clock(const Attempt& left) {
  if (left.is_on_the_clock())
    ask("Leave the clock running?", "The clock will run on while you are away. Go ahead?", "Leave");
}

std::optional<std::size_t> Navigator::unfinished_from(std::size_t first) const {
  for (std::size_t index = first; index < run->attempts.size(); ++index) {
    if (!run->attempts[index].is_over()) return index;
  }
  const bool goes_on = run->is_endless() && run->attempts.size() < longest_run;
  return goes_on ? std::optional(run->attempts.size()) : std::nullopt;
}

/// Skipped puzzles come round again, but skipping the last one ends the set.
void Navigator::go_to_next() {
  std::optional<std::size_t> next = unfinished_from(run->index + 1);
  if (!next && attempt().is_over()) next = unfinished_from(0);
  next ? go_to(*next) : show_summary();
}

void Navigator::arrive_at(std::size_t index) {
  lengthen(game, *run, index + 1);
  if (index >= run->attempts.size()) {
    throw InputError(fmt::format("This set has only {}.",
                                 counted(static_cast<int>(run->attempts.size()), game.facts.noun)));
  }
  run->index = index;
  run->at_summary = false;
  turn_screen();
  if (attempt().is_over()) return;
  if (run->kind == Kind::sprint) {
    attempt().practice = true;
  } else {
    recall(game, run->kind, save.log, attempt());
  }
}

int& Navigator::best_sprint() { return save.score.best_sprints[text_in(run->key, "level").value_or("any")]; }

}  // namespace reckon::play
