#include "target/countdown/round.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::target::countdown {

void validate(const Round& round) {
  if (round.target < min_target || round.target > max_target) {
    throw InputError(
        fmt::format("A Countdown target is from {} to {}, not {}.", min_target, max_target, round.target));
  }
  if (round.tiles.empty() || round.tiles.size() > tile_count) {
    throw InputError(
        fmt::format("A Countdown round has 1 to {} tiles, not {}.", tile_count, round.tiles.size()));
  }
  for (const std::int64_t tile : round.tiles) {
    if (tile < 1 || tile > large_tiles.back()) {
      throw InputError(fmt::format("A Countdown tile is from 1 to {}, not {}.", large_tiles.back(), tile));
    }
  }
}

std::vector<std::int64_t> read_tiles(std::string_view text) {
  require_utf8(text, "The tiles");
  const std::string typed = plain(text);
  std::vector<std::int64_t> tiles;
  for (const std::string_view word : split(typed, " \t\r\n,;[](){}")) {
    const auto tile = parse_integer(word);
    if (!tile) throw InputError(fmt::format("A Countdown tile is a whole number, not {}.", quote(word)));
    tiles.push_back(*tile);
  }
  return tiles;
}

int points_for(std::int64_t distance) {
  if (distance == 0) return 10;
  if (distance <= 5) return 7;
  return distance <= 10 ? 5 : 0;
}

}  // namespace reckon::target::countdown
