#include "target/countdown/solve.hpp"

#include <algorithm>
#include <utility>

#include "target/countdown/search.hpp"

namespace reckon::target::countdown {
namespace {

std::optional<Answer> answer_worth(Search& search, std::int64_t value, int count) {
  auto expression = value > 0 ? search.make(static_cast<std::uint64_t>(value), count) : std::nullopt;
  return expression ? std::optional(Answer{value, std::move(*expression)}) : std::nullopt;
}

std::optional<Answer> fewest_tiles(Search& search, std::int64_t target, std::int64_t distance) {
  for (int count = 1; count <= static_cast<int>(tile_count); ++count) {
    if (auto below = answer_worth(search, target - distance, count)) return below;
    if (auto above = distance > 0 ? answer_worth(search, target + distance, count) : std::nullopt) {
      return above;
    }
  }
  return std::nullopt;
}

}  // namespace

Answer solve(const Round& round) {
  validate(round);
  Search search(round.tiles);
  if (auto exact = fewest_tiles(search, round.target, 0)) return std::move(*exact);
  search.prepare_for_many();
  const std::int64_t out_of_reach = round.target - static_cast<std::int64_t>(search.ceiling());
  // A single tile is an answer, so this ends.
  for (std::int64_t distance = std::max<std::int64_t>(out_of_reach, 1);; ++distance) {
    if (auto answer = fewest_tiles(search, round.target, distance)) return std::move(*answer);
  }
}

std::optional<Answer> solve_at_distance(std::span<const std::int64_t> numbers, std::int64_t target,
                                        std::int64_t distance) {
  Search search(numbers);
  return fewest_tiles(search, target, distance);
}

}  // namespace reckon::target::countdown
