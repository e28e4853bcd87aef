#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "target/countdown/deal.hpp"
#include "target/countdown/solve.hpp"
#include "target/play/attempt.hpp"

// The game of Countdown as a value: a move changes it and may reply, and nothing else happens.
namespace reckon::target::countdown {

inline constexpr Time round_duration = 30'000;

struct Settings {
  Dealing dealing{.large = 1};
  bool clock = false;

  bool operator==(const Settings&) const = default;
};

/// A timed round is `ready` until its clock is started.
enum class Stage : std::uint8_t { ready, playing, over };
inline constexpr std::array<std::string_view, 3> stage_names{"ready", "playing", "over"};

struct Totals {
  int rounds = 0;
  int perfect = 0;
  int points = 0;
};

struct Result {
  Answer best;
  int points = 0;
  bool perfect = false;  ///< Nobody could have come closer.
  std::string message;
};

struct Game {
  std::string seed;  ///< Of the last deal.
  Settings settings;
  Totals totals;

  std::int64_t target = 0;
  Attempt attempt;
  bool typed = false;  ///< Then the round earns nothing.
  Stage stage = Stage::playing;
  std::optional<Time> deadline;
  bool timed_out = false;
  std::optional<Answer> closest;  ///< The player's, which undo does not take away.

  static Game start(std::string_view seed);
  static Table table_for(const Round& round);

  Round round() const { return {attempt.table.dealt(), target}; }
  bool is_clock_running() const { return stage == Stage::playing && deadline; }
  /// For a round in which the player has made something.
  Result result() const;

  /// Lets the clock run out. Call it before each move.
  void tick(Time now);

  void start_clock(Time now);
  /// Makes a move on the table, if the round is being played, and takes note of the cards that it leaves.
  Reply play(const std::function<Reply(Attempt&)>& move);
  Reply submit(std::string_view text);
  Reply take_hint();
  Reply declare();
  void keep_draft(std::string_view text);

  void next();
  void change_settings(const Settings& changed);
  void open(const Round& given);

 private:
  void begin(const Round& given, bool is_typed);
  Reply refusal() const;
  void note(Answer answer);
  void note_card(std::size_t slot);
  Reply finish_if_perfect();
  void finish();
};

}  // namespace reckon::target::countdown
