#include "plate/game/lessons.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/words.hpp"
#include "expr/read.hpp"
#include "plate/check.hpp"
#include "plate/game/rules.hpp"
#include "plate/teach/today.hpp"
#include "play/log.hpp"
#include "play/source.hpp"

// A chapter's key may have `again`, a plate that goes before its own, and `of`, the chapter whose trick that
// needs.
namespace reckon::plate {
namespace {

std::optional<std::size_t> chapter_named(const play::Options& options, std::string_view name) {
  const auto number = play::number_in(options, name, "The chapter", 1, chapters.size());
  return number ? std::optional(static_cast<std::size_t>(*number - 1)) : std::nullopt;
}

std::size_t chapter_taught_on(const play::Options& key, const play::Puzzle& puzzle) {
  const auto earlier = play::text_in(key, "again") == puzzle ? chapter_named(key, "of") : std::nullopt;
  return earlier ? *earlier : chapter_in(key).value_or(0);
}

/// Calls `visit` with each finished plate of the trip, oldest first.
template <class Visit>
void for_each_result(std::string_view log, Visit visit) {
  for (const play::Entry& entry : play::entries_of(log)) {
    if (entry.source.find("chapter=") == std::string_view::npos) continue;
    try {
      const play::Options key = play::from_query(entry.source);
      const play::Attempt attempt = entry.attempt();
      if (const auto chapter = chapter_in(key); chapter && attempt.is_over())
        visit(*chapter, key, entry.index, attempt);
    } catch (const InputError&) {
      continue;  // A damaged entry is no result.
    }
  }
}

/// The earliest chapter in which an answer was shown or took two hints, unless its trick was later found
/// unaided.
std::optional<std::size_t> missed_chapter(std::string_view log) {
  std::set<std::size_t> missed;
  for_each_result(log, [&](std::size_t chapter, const play::Options& key, std::size_t /*index*/,
                           const play::Attempt& attempt) {
    const std::size_t taught = chapter_taught_on(key, attempt.puzzle);
    if (attempt.status == play::Status::shown || attempt.hints >= 2) missed.insert(taught);
    if (taught != chapter && attempt.is_unaided()) missed.erase(taught);
  });
  return missed.empty() ? std::nullopt : std::optional(*missed.begin());
}

play::Options chapter_key(std::size_t chapter, std::optional<Plate> again, std::size_t of) {
  play::Options key = to_options({.switches = chapters.at(chapter).keys});
  key.erase("level");
  key["chapter"] = std::to_string(chapter + 1);
  key["count"] = std::to_string(plates_in_a_chapter + (again ? 1 : 0));
  if (again) key.insert({{"again", to_string(*again)}, {"of", std::to_string(of + 1)}});
  return key;
}

play::Options chapter_key(const play::Options& link, std::string_view log) {
  // A key is a link too, and means what it says whatever has been played since.
  if (const auto chapter = chapter_in(link); chapter && link.contains("count")) {
    const auto again = play::text_in(link, "again");
    return chapter_key(*chapter, again ? std::optional(parse_plate(*again)) : std::nullopt,
                       chapter_named(link, "of").value_or(0));
  }
  const std::vector<Stop> stops = stops_of(log);
  const std::size_t chapter = chapter_in(link).value_or(next_stop(stops));
  if (!stops[chapter].key.empty()) return chapter_key(stops[chapter].key, log);
  const std::size_t missed = missed_chapter(log).value_or(chapter);
  if (missed >= chapter) return chapter_key(chapter, std::nullopt, 0);
  const Plate typical = plates_of_chapter(missed)[plates_in_a_chapter / 2];
  return chapter_key(chapter,
                     unseen_like(typical, chapters[missed].trick, chapters[missed].keys.switched_on(), log),
                     missed);
}

}  // namespace

std::optional<play::Options> lesson_key(const play::Options& link, Date today, std::string_view log) {
  if (link.contains("chapter")) return chapter_key(link, log);
  if (!link.contains("today")) return std::nullopt;
  const Date date = play::day_in(link, "today", today);
  if (!play::is_out(date, today)) throw InputError("The plates of " + to_string(date) + " are not out yet.");
  return play::Options{
      {"today", to_string(date)}, {"count", std::to_string(plates_in_a_day)}, {"mode", "normal"}};
}

std::optional<std::vector<Deal>> deal_lesson(const play::Options& key) {
  if (const auto day = play::text_in(key, "today")) {
    const auto deals = todays_plates(parse_date(*day));
    return std::vector<Deal>(deals.begin(), deals.end());
  }
  const auto chapter = chapter_in(key);
  if (!chapter) return std::nullopt;
  const int issuer = issuer_named(chapters[*chapter].issuer);
  std::vector<Deal> deals;
  if (const auto again = play::text_in(key, "again")) deals.push_back({parse_plate(*again), issuer});
  for (const Plate plate : plates_of_chapter(*chapter)) deals.push_back({plate, issuer});
  return deals;
}

std::optional<std::size_t> chapter_in(const play::Options& key) { return chapter_named(key, "chapter"); }

std::optional<Trick> trick_taught(const play::Options& key, const play::Puzzle& puzzle) {
  if (!chapter_in(key)) return std::nullopt;
  return chapters.at(chapter_taught_on(key, puzzle)).trick;
}

Stars stars_of(const play::Mark& mark) {
  const auto answer = expr::read_equation(mark.answer);
  if (mark.status != play::Status::solved || !answer) return {};
  const auto short_by = [](int lost, const std::string& cause) {
    return Stars{Stars::most - lost, counted(lost, "star") + " short: " + cause + "."};
  };
  if (mark.spoiled) return short_by(2, "you had seen its answer before");
  const Plate plate = parse_plate(mark.puzzle);
  const int par = par_of(plate);
  if (check(plate, *answer).measure.operations <= par)
    return mark.hints > 0 ? short_by(1, "you took a hint") : Stars{Stars::most};
  const std::string over_par = "par is " + counted(par, "operation");
  return mark.hints > 0 ? short_by(2, "you took a hint, and " + over_par) : short_by(1, over_par);
}

std::vector<Stop> stops_of(std::string_view log) {
  std::vector<Stop> stops(chapters.size());
  std::vector<std::map<std::size_t, play::Mark>> marks(chapters.size());
  for_each_result(log, [&](std::size_t chapter, const play::Options& key, std::size_t index,
                           const play::Attempt& attempt) {
    if (stops[chapter].key.empty() && key.contains("count")) stops[chapter].key = key;
    if (stops[chapter].key == key) marks[chapter][index] = attempt;
  });
  for (std::size_t chapter = 0; chapter < stops.size(); ++chapter) {
    Stop& stop = stops[chapter];
    if (stop.key.contains("again")) ++stop.plates;
    stop.finished = marks[chapter].size();
    for (const auto& each : marks[chapter]) stop.solved += each.second.status == play::Status::solved ? 1 : 0;
    if (stop.finished >= stop.plates) stop.last = marks[chapter].rbegin()->second.puzzle;
  }
  return stops;
}

std::size_t next_stop(const std::vector<Stop>& stops) {
  return std::find_if(stops.begin(), stops.end() - 1, [](const Stop& stop) { return !stop.last; }) -
         stops.begin();
}

std::optional<Plate> unseen_like(Plate plate, Trick trick, ToolSet tools, std::string_view log) {
  const std::vector<play::Entry> entries = play::entries_of(log);
  std::vector<Plate> seen;
  for (const Plate each : plates_for(trick)) {
    const std::string digits = to_string(each);
    if (std::any_of(entries.begin(), entries.end(),
                    [&](const play::Entry& entry) { return entry.puzzle == digits; }))
      seen.push_back(each);
  }
  return another_like(plate, trick, seen, tools);
}

}  // namespace reckon::plate
