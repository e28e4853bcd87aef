#pragma once

#include <span>
#include <variant>

#include "mathem/board.hpp"

/// The moves that rearrange a board.
namespace reckon::mathem {

enum class Axis : std::uint8_t { row, column };

/// Two rows, or two columns, trade places. Lines count from 0.
struct Swap {
  Axis axis;
  std::size_t one;
  std::size_t other;

  bool operator==(const Swap&) const = default;
};

/// A line moves along by one cell, and wraps. Forward is right or down.
struct Shift {
  Axis axis;
  std::size_t line;
  bool forward;

  bool operator==(const Shift&) const = default;
};

/// The corners of a rectangle each move on by one. The tile at `start` moves within its column.
struct Cycle {
  Cell start;
  Cell opposite;

  /// The four corners in the order that a tile visits them.
  std::array<Cell, 4> corners() const;
  bool is_clockwise() const;
  bool operator==(const Cycle&) const = default;
};

using Shuffle = std::variant<Swap, Shift, Cycle>;

constexpr std::size_t shuffles_per_stage = 5;

constexpr bool are_opposite_corners(Cell one, Cell other) {
  return row_of(one) != row_of(other) && column_of(one) != column_of(other);
}

Cycle rotation(Cell corner, Cell opposite, bool clockwise);

/// The move that undoes this one.
Shuffle reversed(const Shuffle& shuffle);

/// The tile in cell i goes to cell [i].
using Permutation = std::array<Cell, cell_count>;

Permutation unmoved();
Permutation inverse(const Permutation& destinations);
Permutation permutation_of(const Shuffle& shuffle);
Permutation permutation_of(std::span<const Shuffle> shuffles);

Board rearranged(const Board& board, const Permutation& destinations);
Board shuffled(const Board& board, std::span<const Shuffle> shuffles);

}  // namespace reckon::mathem
