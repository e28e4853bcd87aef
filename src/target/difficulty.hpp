#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "target/rules.hpp"

namespace reckon::target {

enum class Level : std::uint8_t { easy, medium, hard, expert };

constexpr std::array<std::string_view, 4> level_names{"easy", "medium", "hard", "expert"};

constexpr std::string_view name(Level level) { return level_names[static_cast<std::size_t>(level)]; }

/// Throws an InputError for a word that is not a level's name.
Level read_level(std::string_view word);

/// How hard people find a hand; higher is harder. Only a hand of four that can be solved, with fractions if
/// need be, has a difficulty, and it does not depend on `rules.fractions`.
std::optional<double> difficulty(std::span<const std::int64_t> hand, const Rules& rules);

Level level_of(double difficulty);

}  // namespace reckon::target
