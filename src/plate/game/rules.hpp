#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "plate/game/deal.hpp"
#include "plate/teach/tricks.hpp"
#include "play/game.hpp"

// What the mode, the level and the switches mean for a plate.
namespace reckon::plate {

enum class Mode : std::uint8_t { normal, restricted, eco };
BOOST_DESCRIBE_ENUM(Mode, normal, restricted, eco)

constexpr std::array<std::string_view, 3> mode_names = {"normal", "restricted", "eco"};
constexpr std::string_view name(Mode mode) { return mode_names[static_cast<int>(mode)]; }

/// Digits has the same four.
constexpr int most_hints = 4;
inline play::Feedback no_more_hints() { return play::refusal("You have had all four hints."); }
int hints_left(const play::Attempt& attempt, const play::Terms& terms);

struct Settings {
  LevelPick level = Level::easy;
  Mode mode = Mode::normal;
  ToolSet switches = all_switches;

  /// Whether the switches have a say in the next deal.
  bool switches_apply() const { return !level && mode != Mode::eco; }
};

/// From `level`, `mode` and `tools`, and back.
Settings read_settings(const play::Options& options, const Settings& defaults = {});
play::Options to_options(const Settings& settings);

/// Whether `tools` can solve the plate for points in that mode.
bool can_score(Plate plate, ToolSet tools, Mode mode);

/// A plate, and the terms on which it is played.
class Challenge {
 public:
  Challenge(const play::Attempt& attempt, const play::Terms& terms);

  Plate plate;
  Mode mode;
  /// On the road trip. Hints and the answer shown then take the way that a person would, which has this
  /// trick.
  std::optional<Trick> taught;
  bool teaches;  ///< On the road trip or in Today.

  /// The one to speak of, of an answer's tricks: the one being taught, or else its main one.
  std::optional<Trick> trick_among(const std::vector<Trick>& tricks) const;

  /// False when the switches leave no way to score the plate, which can follow a change of mode. They are
  /// then set aside for that plate.
  bool switches_fit() const { return can_score(plate, asked_for_, mode); }
  /// The tools that the answers on show may use.
  ToolSet tools_left_on() const { return switches_fit() ? asked_for_ : ToolSet::all(); }
  /// The tools of the answer that hints describe.
  ToolSet tools_in_play() const;
  /// The switches whose keys work.
  ToolSet working_keys() const;

 private:
  ToolSet asked_for_ = ToolSet::all();
  bool is_bound_ = false;  ///< A link's tools hold in every mode.
};

/// The points for solving it now.
int worth(const play::Attempt& attempt);

}  // namespace reckon::plate
