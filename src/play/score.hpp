#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "play/attempt.hpp"

// What the results so far add up to. Each is counted once, as it enters the log.
namespace reckon::play {

struct Tally {
  int solved = 0;
  int unaided = 0;
  int shown = 0;
  int skipped = 0;

  bool operator==(const Tally&) const = default;
};
BOOST_DESCRIBE_STRUCT(Tally, (), (solved, unaided, shown, skipped))

constexpr void annotate(json::Notes<Tally>& notes) {
  for (json::Note& note : notes.parts) note.within(0, largest_count);
}

/// Days in a row whose daily puzzle was solved on that very day. One missed day in any seven is forgiven: it
/// adds nothing, and breaks nothing.
struct DayStreak {
  int length = 0;
  int best = 0;
  std::optional<Date> last;      ///< The last day that counted.
  std::optional<Date> forgiven;  ///< The last day that was forgiven.
  std::optional<Date> given_up;  ///< The last day whose puzzle was shown.
  /// Solved from a link that came from further east. It counts on a visit that day.
  std::optional<Date> early;

  /// The daily puzzle of `day` has ended.
  void note(Date day, bool solved, Date today);
  void visit(Date today);

  int length_on(Date today) const;
  bool is_done(Date today) const { return last == today || given_up == today; }
  bool operator==(const DayStreak&) const = default;

 private:
  bool reaches(int day) const;
  void extend(Date day);
};
BOOST_DESCRIBE_STRUCT(DayStreak, (), (length, best, last, forgiven, given_up, early))

constexpr void annotate(json::Notes<DayStreak>& notes) {
  for (const auto count : {&DayStreak::length, &DayStreak::best}) notes[count].within(0, largest_count);
}

struct Score {
  int points = 0;
  int streak = 0;
  int best_streak = 0;
  Tally all;
  std::map<std::string, Tally> groups;      ///< The game's own, such as levels and modes.
  std::map<std::string, int> best_sprints;  ///< By level, or "any".

  /// Counts a puzzle that was at stake and has ended.
  void count(const Mark& mark, const std::vector<std::string>& its_groups);
  bool operator==(const Score&) const = default;
};
BOOST_DESCRIBE_STRUCT(Score, (), (points, streak, best_streak, all, groups, best_sprints))

constexpr void annotate(json::Notes<Score>& notes) {
  for (const auto count : {&Score::points, &Score::streak, &Score::best_streak})
    notes[count].within(0, largest_count);
}

}  // namespace reckon::play
