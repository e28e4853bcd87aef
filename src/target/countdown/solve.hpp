#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "expr/tree.hpp"
#include "target/countdown/round.hpp"

namespace reckon::target::countdown {

struct Answer {
  std::int64_t value = 0;
  expr::Tree expression;

  int tiles_used() const { return static_cast<int>(expression.size() + 1) / 2; }
};

/// The closest value to the target; of those, the one with the fewest tiles; of those, the lower.
/// Throws InputError for a round that is not valid.
Answer solve(const Round& round);

/// The answer with the fewest of `numbers` that is exactly `distance` from `target`, if there is one. The
/// numbers are what some steps have left of a valid round's tiles.
std::optional<Answer> solve_at_distance(std::span<const std::int64_t> numbers, std::int64_t target,
                                        std::int64_t distance);

}  // namespace reckon::target::countdown
