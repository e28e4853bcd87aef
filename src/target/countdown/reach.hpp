#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "target/countdown/round.hpp"
#include "target/countdown/values.hpp"

// The inner loops of the census: which targets one last step reaches from a whole set of values.
namespace reckon::target::countdown {

/// Bit n of these words stands for the number n. Bits outside 100 to 999 mean nothing.
using Targets = std::array<std::uint64_t, 16>;

int count_targets(const Targets& targets);

/// The values of three or four tiles, ready to meet the values of the other tiles.
class ListedValues {
 public:
  explicit ListedValues(const Values& values);

  /// The targets that are one step from one of `others` and one of the values.
  Targets reach(const Values& others);

 private:
  /// `bits_` holds the values below twice this, after as many zeros, so that any shift up to it stays inside.
  static constexpr std::int32_t max_shift = 1024;

  Targets reach_from(std::int32_t other) const;
  void add_shifted(std::int32_t shift, Targets& targets) const;

  Batch values_;
  std::array<std::uint64_t, 3 * max_shift / 64 + 1> bits_{};

  // The same small values turn up in most groups, so what each reaches is kept.
  static constexpr std::size_t kept_limit = 2048;
  std::array<std::uint16_t, kept_limit> place_{};  // in `kept_`, from 1
  std::vector<Targets> kept_;
};

/// The values of five tiles, ready to meet the sixth. There are too many to sort, so each has a flag.
class FlaggedValues {
 public:
  /// From here up, not even the largest tile divides a value down to a target.
  static constexpr auto cap = static_cast<std::int32_t>(max_target * large_tiles.back() + 1);

  void add(Batch values);

  /// `known`, and the targets that are values or are one step from `tile` and a value.
  Targets reach(std::int32_t tile, Targets known) const;

 private:
  std::vector<std::uint8_t> flags_ = std::vector<std::uint8_t>(cap + 1);
};

}  // namespace reckon::target::countdown
