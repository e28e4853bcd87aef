#include "play/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "play/log.hpp"

namespace reckon::play {
namespace {

std::string plainest_seed(std::string_view seed) {
  if (count_characters(seed) > seed_limit) {
    throw InputError(ErrorCode::limit, fmt::format("A seed can have at most {} characters.", seed_limit));
  }
  return lower_case(plain(seed));
}

Source sprint_source(const Game& game, const Options& link, std::string_view luck) {
  if (game.facts.sprint == 0) throw InputError(fmt::format("{} has no sprints.", game.facts.title));
  // Everybody's sprints are to be alike, so the level is all that can be chosen.
  Options key = game.read_recipe({{"level", text_in(link, "level").value_or("")}});
  key["sprint"] = plainest_seed(text_in(link, "sprint").value_or(next_seed_word(luck)));
  return {Kind::sprint, std::move(key)};
}

Source set_source(const Game& game, const Options& link, std::string_view seed) {
  Options key = game.read_recipe(link);
  key["seed"] = plainest_seed(seed);
  const auto count = number_in(link, "count", "The count", 1, longest_run);
  if (count || game.facts.usual_count)
    key["count"] = std::to_string(count.value_or(game.facts.usual_count.value_or(0)));
  return {Kind::set, std::move(key)};
}

std::vector<Attempt> deal_attempts(const Game& game, const Source& source, std::size_t count) {
  if (source.kind == Kind::daily) return {game.deal_daily(source.day().value())};
  if (source.kind == Kind::entered) return {game.read_puzzle(source.key).value()};
  const std::string seed = text_in(source.key, source.kind == Kind::set ? "seed" : "sprint").value_or("");
  return game.deal_set(source.key, seed,
                       number_in(source.key, "count", "The count", 1, longest_run).value_or(count));
}

/// Of the source of an entry of the log.
bool is_from_set(std::string_view source) {
  const Options key = from_query(source);
  return key.contains("seed") || key.contains("count");
}

/// One damaged entry costs that attempt, not the whole save.
void restore(const Game& game, const Entry& entry, Attempt& attempt) {
  try {
    Attempt logged = entry.attempt();
    logged.look = attempt.look;
    game.validate(logged);
    if (logged.status == Status::skipped) logged.status = Status::playing;
    attempt = std::move(logged);
  } catch (const InputError&) {
    return;
  }
}

}  // namespace

std::optional<Source> source_of(const Game& game, const Options& link, Date today, std::string_view luck,
                                std::string_view log) {
  if (auto key = game.named_set(link, today, log)) return Source{Kind::set, std::move(*key)};
  if (link.contains("sprint")) return sprint_source(game, link, luck);
  if (const auto seed = text_in(link, "seed")) return set_source(game, link, *seed);
  const std::optional<Attempt> named = game.read_puzzle(link);
  if (link.contains("daily")) {
    const Date date = day_in(link, "daily", today);
    if (is_out(date, today)) return Source{Kind::daily, {{"daily", to_string(date)}}};
    if (!named)
      throw InputError(fmt::format("The {} of {} is not out yet.", game.facts.noun, to_string(date)));
  }
  // A blank seed deals too, where there is nothing else to open.
  if (!named && link.contains("seed")) return set_source(game, link, "");
  return named ? std::optional(Source{Kind::entered, game.link_to(*named)}) : std::nullopt;
}

Date day_in(const Options& link, std::string_view name, Date today) {
  const std::string day = lower_case(text_in(link, name).value_or("today"));
  return day == "today" ? today : parse_date(day);
}

Options lent_by(const Game& game, const Options& link) {
  Options asked;
  for (const std::string_view name : game.facts.lendable) {
    if (const auto found = link.find(name); found != link.end()) asked.insert(*found);
  }
  Options lent;
  for (const auto& setting : game.change_settings({}, asked)) {
    if (asked.contains(setting.first)) lent.insert(setting);
  }
  for (const char* const aid : {"hints", "answers"}) {
    if (!flag_in(link, aid, true)) lent[aid] = "0";
  }
  if (flag_in(link, "class")) lent["class"] = "1";  // The set ends in handing it in.
  return lent;
}

Run deal_run(const Game& game, const Source& source, std::string_view log) {
  const std::string query = to_query(source.key);
  std::vector<Entry> entries = source.kind == Kind::sprint ? std::vector<Entry>{} : entries_of(log);
  std::size_t count = 1;
  for (const Entry& entry : entries) {
    if (entry.source == query) count = std::clamp(entry.index + 2, count, longest_run);
  }
  Run run{source, deal_attempts(game, source, count)};
  for (const Entry& entry : entries) {
    if (entry.source == query && entry.index < run.attempts.size()) {
      if (entry.puzzle == run.attempts[entry.index].puzzle) restore(game, entry, run.attempts[entry.index]);
    } else if (entry.source == unknown_source && source.key.contains("seed")) {
      for (Attempt& attempt : run.attempts) {
        if (entry.puzzle == attempt.puzzle) restore(game, entry, attempt);
      }
    }
  }
  // Entering a puzzle again is asking for another go.
  if (source.kind == Kind::entered && run.attempts[0].is_over())
    run.attempts = deal_attempts(game, source, 1);
  return run;
}

void lengthen(const Game& game, Run& run, std::size_t count) {
  if (count <= run.attempts.size() || !run.is_endless()) return;
  const std::vector<Attempt> dealt = deal_attempts(game, run, std::min(count, longest_run));
  for (std::size_t at = run.attempts.size(); at < dealt.size(); ++at) run.attempts.push_back(dealt[at]);
}

void recall(const Game& game, Kind kind, std::string_view log, Attempt& attempt) {
  if (kind == Kind::entered && !game.facts.scores_entered) attempt.practice = true;
  std::optional<Entry> last;
  std::optional<Entry> last_that_bears;
  for (const Entry& entry : entries_of(log)) {
    if (entry.puzzle != attempt.puzzle) continue;
    last = entry;
    if (kind != Kind::set || !is_from_set(entry.source)) last_that_bears = entry;
  }
  const auto is_closed = [](const Attempt& earlier) {
    return earlier.practice || earlier.status == Status::solved || earlier.status == Status::shown;
  };
  if (last && game.facts.scores_once && is_closed(last->attempt())) attempt.practice = true;
  if (!last_that_bears) return;
  const Attempt earlier = last_that_bears->attempt();
  if (earlier.status == Status::shown || earlier.spoiled) attempt.spoiled = attempt.practice = true;
  if (!is_closed(earlier)) attempt.hints = std::max(attempt.hints, earlier.hints);
}

}  // namespace reckon::play
