#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/date.hpp"
#include "plate/game/deal.hpp"

// Everything that a game of Plates remembers. `moves.hpp` changes it and `view.hpp` shows it.
namespace reckon::plate {

enum class Mode : std::uint8_t { normal, restricted, eco };

constexpr std::array<std::string_view, 3> mode_names = {"normal", "restricted", "eco"};
constexpr std::string_view name(Mode mode) { return mode_names[static_cast<int>(mode)]; }

constexpr int most_hints = 4;

/// Where a puzzle came from.
namespace source {
struct Dealt {
  bool operator==(const Dealt&) const = default;
};
struct Typed {
  bool operator==(const Typed&) const = default;
};
struct Daily {
  Date date;
  bool operator==(const Daily&) const = default;
};
struct Set {
  SetRecipe recipe;
  int index = 0;
  bool operator==(const Set&) const = default;
};
}  // namespace source

using Source = std::variant<source::Dealt, source::Typed, source::Daily, source::Set>;

/// How a puzzle ended.
struct Ending {
  std::optional<std::string> answer;  ///< The player's own; nothing if the answer was shown.
  Mode mode = Mode::normal;
  int points = 0;

  bool solved() const { return answer.has_value(); }
  bool operator==(const Ending&) const = default;
};

struct Puzzle {
  Deal deal;
  Source source;
  int hints = 0;
  bool goal_shown = false;
  std::string draft;
  std::optional<Ending> ending;

  bool operator==(const Puzzle&) const = default;
};

/// A daily plate that is over.
struct DayRecord {
  int hints = 0;
  Ending ending;

  bool operator==(const DayRecord&) const = default;
};

struct LevelRecord {
  int solved = 0;
  int unaided = 0;  ///< Solved with no hint.
  int shown = 0;
  int skipped = 0;

  bool operator==(const LevelRecord&) const = default;
};

using PlateSet = std::bitset<Plate::count>;

struct History {
  PlateSet seen;               ///< Not dealt again until the pool is used up.
  PlateSet solved;             ///< At any time.
  PlateSet closed;             ///< Scored or shown, so worth nothing until it is dealt afresh.
  std::map<Plate, int> hints;  ///< Taken on plates that were left unsolved, and still owed on coming back.
  std::map<Date, DayRecord> days;
  std::array<LevelRecord, level_names.size()> levels{};
  std::array<int, mode_names.size()> solves_by_mode{};
  int best_streak = 0;

  LevelRecord& of(Level level) { return levels.at(static_cast<std::size_t>(level)); }
  bool operator==(const History&) const = default;
};

struct Game {
  std::string seed;
  int deals = 0;  ///< With the seed, this decides the next deal.

  LevelPick pick = Level::easy;
  Mode mode = Mode::normal;
  ToolSet switches = all_switches;

  Puzzle puzzle;
  int points = 0;
  int streak = 0;
  History history;
  std::optional<Puzzle> waiting;  ///< Unsolved, and set aside for a daily plate.

  Plate plate() const { return puzzle.deal.plate; }
  bool operator==(const Game&) const = default;
};

}  // namespace reckon::plate
