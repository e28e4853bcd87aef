#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// How the census works out the values of a group of tiles from those of its parts.
namespace reckon::target::countdown {

/// What up to four of the box's tiles make, in rising order.
using Values = std::vector<std::int32_t>;

using Batch = std::span<const std::int32_t>;

/// The values from `low` to `high`, of some that are in rising order.
inline Batch between(Batch values, std::int64_t low, std::int64_t high) {
  if (high < values.front() || low > values.back()) return {};
  const auto first = std::lower_bound(values.begin(), values.end(), low);
  const auto last = std::upper_bound(first, values.end(), high);
  return values.subspan(static_cast<std::size_t>(first - values.begin()),
                        static_cast<std::size_t>(last - first));
}

/// Applies the four operators to many values at once. A batch lasts until the next call. In it, zero stands
/// for a step that is not allowed, and the cap for every result from the cap up.
class Combiner {
 public:
  /// No four tiles make this much. Below it floats are exact, and they divide several at a time where
  /// integers cannot.
  static constexpr std::int32_t largest_cap = 1 << 24;

  explicit Combiner(std::int32_t cap) : cap_(cap) {}

  Batch combine(std::int32_t value, Batch others);

 private:
  std::int32_t cap_;
  std::vector<std::int32_t> results_;
};

/// Sorts out the distinct values of some batches.
class ValueCollector {
 public:
  void add(Batch batch);
  Values sorted();

 private:
  static constexpr std::int32_t small_limit = 1 << 14;  // most values are below it, and need no sorting

  std::array<std::uint64_t, small_limit / 64> small_{};
  Values large_;
};

}  // namespace reckon::target::countdown
