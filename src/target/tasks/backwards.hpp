#pragma once

// Builds a hand around its solution, so that nothing has to be searched.
//
// To make a goal from k numbers, a few of them (mostly one) are drawn and combined at random. One step is
// then chosen that joins their value to a new goal for the rest, among those that leave that goal whole and
// within reach. For 347 from four numbers up to 100: draw 11, and 347 = ☐ + 11 leaves 336; draw the divisor
// 8, and 336 = ☐ × 8 leaves 42; draw 15, and 42 = ☐ − 15 leaves 57, which is in range and is the last number.

#include <optional>

#include "target/tasks/tasks.hpp"

namespace reckon::target {

struct Built {
  Hand hand;
  /// Only its steps.
  Solution solution;
};

/// One try, which may come to nothing.
std::optional<Built> build_backwards(int size, Range range, std::int64_t target, Random& random);

}  // namespace reckon::target
