#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/random.hpp"

namespace reckon {

/// The whole numbers from one to another, both included.
struct Range {
  std::int64_t from = 0;
  std::int64_t to = 0;

  constexpr std::int64_t size() const { return to - from + 1; }
  constexpr bool holds(std::int64_t value) const { return value >= from && value <= to; }
  std::int64_t draw(Random& random) const {
    return from + static_cast<std::int64_t>(random.below(static_cast<std::uint64_t>(size())));
  }
  bool operator==(const Range&) const = default;
};

/// As people type one: "4-6", "4..6", "−3 to 3", or "5" alone.
std::optional<Range> parse_range(std::string_view text);

}  // namespace reckon
