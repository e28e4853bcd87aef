#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "mathem/sheet.hpp"

/// The expert's board editor, as a value that moves change.
namespace reckon::mathem {

enum class Mode { place, swap, shift, rotate };

/// A cell, or the header of a row or a column.
struct Spot {
  enum class Kind { cell, row, column };
  Kind kind;
  std::size_t index;

  bool operator==(const Spot&) const = default;
};

/// All that a save restores. At most one of `selected` and `stamp` is set.
struct Desk {
  Sheet sheet;
  Mode mode = Mode::place;
  std::optional<Spot> selected;
  std::optional<char> stamp;
  bool muted = false;
};

struct Editor {
  Desk desk;
  /// The four edgework fields, as typed.
  std::array<std::string, edgework_inputs.size()> fields;
  std::vector<Desk> past;
  std::vector<Desk> future;
  std::vector<Desk> saves;
  /// The save last made or restored, from 1.
  std::size_t current_save = 0;

  static constexpr std::size_t most_undos = 100;
  static constexpr std::size_t most_saves = 99;

  std::string& field(Input input) { return fields.at(static_cast<std::size_t>(input)); }
  const std::string& field(Input input) const { return fields.at(static_cast<std::size_t>(input)); }

  /// The fields that are filled in and can be read.
  Inputs edgework() const;
  /// Why a field cannot be read.
  std::optional<std::string> problem_in(Input input) const;
};

namespace edit {

struct SetMode {
  Mode mode;
};
struct Click {
  Spot spot;
  /// The right button: left, up or anticlockwise.
  bool reverse = false;
};
struct Stamp {
  char face;
};
struct Recolour {
  Colour colour;
  /// Keeps the cell selected, so that its face can follow.
  bool stay = false;
};
struct SetBoard {
  Board board;
};
struct ApplyShuffles {
  std::vector<Shuffle> shuffles;
};
struct SetField {
  Input field;
  std::string text;
};
struct SetTime {
  int stage;
  /// Blank, to have it captured again.
  std::string text;
};
struct Restore {
  std::size_t number;
};
enum class Button { none, deselect, back, adopt, undo, redo, clear, save, reset_saves, reset_all, mute };

using Move = std::variant<Button, SetMode, Click, Stamp, Recolour, SetBoard, ApplyShuffles, SetField, SetTime,
                          Restore>;

/// The move that a key stands for, by the name that browsers give the key.
Move for_key(std::string_view key, bool stay = false);

}  // namespace edit

enum class Sound { stamp, colour };

/// What a move did, for a shell to play or animate.
struct Effect {
  std::optional<Sound> sound;
  std::optional<Permutation> moved;
};

/// A move past a limit, or with a time that cannot be read, throws an InputError.
Effect apply_move(Editor& editor, const edit::Move& move, Moment now);

}  // namespace reckon::mathem
