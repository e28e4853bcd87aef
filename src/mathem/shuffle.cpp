#include "mathem/shuffle.hpp"

#include <numeric>
#include <utility>

namespace reckon::mathem {
namespace {

Cell cell_along(Axis axis, std::size_t line, std::size_t place) {
  return axis == Axis::row ? cell_at(line, place) : cell_at(place, line);
}

void route(const Swap& swap, Permutation& destinations) {
  for (std::size_t place = 0; place < side; ++place) {
    std::swap(destinations[cell_along(swap.axis, swap.one, place)],
              destinations[cell_along(swap.axis, swap.other, place)]);
  }
}

void route(const Shift& shift, Permutation& destinations) {
  const std::size_t stride = shift.forward ? 1 : side - 1;
  for (std::size_t place = 0; place < side; ++place) {
    destinations[cell_along(shift.axis, shift.line, place)] =
        cell_along(shift.axis, shift.line, (place + stride) % side);
  }
}

void route(const Cycle& cycle, Permutation& destinations) {
  const std::array<Cell, 4> corners = cycle.corners();
  for (std::size_t index = 0; index < corners.size(); ++index) {
    destinations[corners[index]] = corners[(index + 1) % corners.size()];
  }
}

/// The same rectangle, turned the other way.
Cycle counter_cycle(const Cycle& cycle) { return {cycle.corners()[1], cycle.corners()[3]}; }

}  // namespace

std::array<Cell, 4> Cycle::corners() const {
  return {start, cell_at(row_of(opposite), column_of(start)), opposite,
          cell_at(row_of(start), column_of(opposite))};
}

/// Clockwise is down the right side, or up the left.
bool Cycle::is_clockwise() const {
  return (row_of(start) < row_of(opposite)) == (column_of(start) > column_of(opposite));
}

Cycle rotation(Cell corner, Cell opposite, bool clockwise) {
  const Cycle cycle{corner, opposite};
  return cycle.is_clockwise() == clockwise ? cycle : counter_cycle(cycle);
}

Shuffle reversed(const Shuffle& shuffle) {
  if (const auto* shift = std::get_if<Shift>(&shuffle)) {
    return Shift{shift->axis, shift->line, !shift->forward};
  }
  if (const auto* cycle = std::get_if<Cycle>(&shuffle)) return counter_cycle(*cycle);
  return shuffle;
}

Permutation unmoved() {
  Permutation destinations{};
  std::iota(destinations.begin(), destinations.end(), Cell{0});
  return destinations;
}

Permutation inverse(const Permutation& destinations) {
  Permutation origins{};
  for (Cell cell = 0; cell < cell_count; ++cell) origins[destinations[cell]] = cell;
  return origins;
}

Permutation permutation_of(const Shuffle& shuffle) {
  Permutation destinations = unmoved();
  std::visit([&](const auto& move) { route(move, destinations); }, shuffle);
  return destinations;
}

Permutation permutation_of(std::span<const Shuffle> shuffles) {
  Permutation destinations = unmoved();
  for (const Shuffle& shuffle : shuffles) {
    const Permutation next = permutation_of(shuffle);
    for (Cell& cell : destinations) cell = next[cell];
  }
  return destinations;
}

Board rearranged(const Board& board, const Permutation& destinations) {
  Board result;
  for (Cell cell = 0; cell < cell_count; ++cell) result[destinations[cell]] = board[cell];
  return result;
}

Board shuffled(const Board& board, std::span<const Shuffle> shuffles) {
  return rearranged(board, permutation_of(shuffles));
}

}  // namespace reckon::mathem
