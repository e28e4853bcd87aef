#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "plate/tools.hpp"

namespace reckon::plate {

/// The switches that no answer of a tier can do without. Both sets are empty if the basic tools do.
struct Needs {
  ToolSet each;    ///< Every answer uses each of these.
  ToolSet one_of;  ///< When `each` is empty: a smallest choice of which every answer uses at least one.

  bool operator==(const Needs&) const = default;
};

/// Which of the sets of tools are enough to solve one plate.
class ToolOptions {
 public:
  /// Bit n of the 128 stands for `ToolSet::from_bits(n)`.
  using Bits = std::array<std::uint64_t, 2>;

  constexpr ToolOptions() = default;
  explicit constexpr ToolOptions(Bits bits) : bits_(bits) {}

  /// Records an answer that uses `tools`.
  void add(ToolSet tools);

  constexpr bool solvable(ToolSet tools) const {
    return (bits_[tools.bits() / 64] >> tools.bits() % 64 & 1) != 0;
  }

  /// The lowest tier of any answer within `tools`.
  std::optional<Tier> tier(ToolSet tools = ToolSet::all()) const;

  /// What the answers of that tier within `tools` need. Nothing, if there are none.
  Needs needs(ToolSet tools = ToolSet::all()) const;

  /// The settings of the switches that work, and from which no switch can be spared.
  std::vector<ToolSet> least_switches() const;

  constexpr Bits bits() const { return bits_; }
  bool operator==(const ToolOptions&) const = default;

 private:
  Bits bits_{};
};

}  // namespace reckon::plate
