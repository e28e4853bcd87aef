#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace reckon::target::countdown {

inline constexpr std::size_t tile_count = 6;
inline constexpr std::int64_t largest_small_tile = 10;  // the box holds two each of 1 to this
inline constexpr std::array<std::int64_t, 4> large_tiles{25, 50, 75, 100};
inline constexpr std::int64_t min_target = 100;
inline constexpr std::int64_t max_target = 999;

struct Round {
  std::vector<std::int64_t> tiles;
  std::int64_t target = 0;

  std::int64_t distance(std::int64_t value) const { return value < target ? target - value : value - target; }
  bool operator==(const Round&) const = default;
};

/// Throws InputError unless there are one to six tiles from 1 to 100, and a target from 100 to 999. That is
/// wider than what the box can deal, because some rounds are played with other large tiles, such as 12, 37,
/// 62 and 87.
void validate(const Round& round);

/// Tiles as people type them: `25 50 3`, `25,50,3`, `[25, 50, 3]`. Throws InputError for a word that is no
/// number.
std::vector<std::int64_t> read_tiles(std::string_view text);

/// As on television: 10 for the target, 7 within five of it, and 5 within ten.
int points_for(std::int64_t distance);

}  // namespace reckon::target::countdown
