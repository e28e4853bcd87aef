#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/described.hpp"

namespace reckon::play {

/// Milliseconds. A moment is on the caller's clock, from any origin that stays put.
using Time = std::int64_t;

/// A puzzle's description, such as `1372` or `3 3 8 8`. Only its game can read it, and it means the same for
/// ever.
using Puzzle = std::string;

constexpr Time latest_time = Time{1} << 53;
constexpr int most_hints = 999;
constexpr std::uint32_t longest_text = 2'000;
/// Counts stop here, well short of overflow.
constexpr int largest_count = 1'000'000'000;

enum class Status : std::uint8_t { playing, solved, shown, skipped };
BOOST_DESCRIBE_ENUM(Status, playing, solved, shown, skipped)

/// What came of one puzzle.
struct Mark {
  Puzzle puzzle;
  Status status = Status::playing;
  std::string answer;  ///< The player's own. In a game that rewards coming close, the best so far.
  int hints = 0;
  Time time = 0;
  int points = 0;
  bool spoiled = false;  ///< Its answer had been shown somewhere else before.

  bool is_over() const { return status != Status::playing; }
  bool is_unaided() const { return status == Status::solved && hints == 0 && !spoiled; }
  bool operator==(const Mark&) const = default;
};
BOOST_DESCRIBE_STRUCT(Mark, (), (puzzle, status, answer, hints, time, points, spoiled))

constexpr void annotate(json::Notes<Mark>& notes) {
  notes[&Mark::puzzle].required();
  notes[&Mark::answer].at_most(longest_text);
  notes[&Mark::hints].within(0, most_hints);
  notes[&Mark::time].within(0, latest_time);
  notes[&Mark::points].within(0, largest_count);
}

/// A player's work on one puzzle.
struct Attempt : Mark {
  bool practice = false;  ///< It earns nothing, and leaving it costs nothing.
  std::string draft;
  std::optional<Time> deadline;  ///< Once its own clock has been started.
  bool timed_out = false;

  // The game writes these four in its own words, and the play layer only keeps them.
  std::string look;   ///< How it is dressed, such as the state that issued a plate.
  std::string mode;   ///< The one in which it ended.
  std::string steps;  ///< What the player has built so far.
  std::string note;   ///< What is on show beside it, such as a hint.

  static Attempt at(Puzzle puzzle, std::string look = {}) {
    Attempt attempt;
    attempt.puzzle = std::move(puzzle);
    attempt.look = std::move(look);
    return attempt;
  }

  bool is_at_stake() const { return !is_over() && !practice; }
  bool is_on_the_clock() const { return !is_over() && deadline; }
  bool is_begun() const { return !draft.empty() || !steps.empty() || !answer.empty(); }
  bool operator==(const Attempt&) const = default;
};
BOOST_DESCRIBE_STRUCT(Attempt, (Mark), (practice, draft, deadline, timed_out, look, mode, steps, note))

constexpr void annotate(json::Notes<Attempt>& notes) {
  notes[&Attempt::draft].at_most(longest_text);
  notes[&Attempt::deadline].within(0, latest_time).omitted_if_empty();
  for (const auto text : {&Attempt::draft, &Attempt::look, &Attempt::mode, &Attempt::steps, &Attempt::note})
    notes[text].omitted_if_empty();
}

}  // namespace reckon::play
