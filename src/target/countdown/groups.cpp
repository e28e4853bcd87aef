#include "target/countdown/groups.hpp"

#include <algorithm>
#include <functional>

namespace reckon::target::countdown {
namespace {

constexpr std::size_t small_kinds = largest_small_tile;
constexpr std::size_t kind_count = small_kinds + large_tiles.size();
constexpr Group whole_box = 0x2222222222'1111;
constexpr Group low_bits = 0x1111111111'1111;
constexpr Group high_bits = low_bits << 3U;

constexpr Group one_of(std::size_t kind) { return Group{1} << (4 * (kind_count - 1 - kind)); }
constexpr std::size_t copies_of(std::size_t kind, Group group) { return group / one_of(kind) % 16; }

/// Every group that can be taken from `source`, with at most `max_size` tiles, from 0 up.
std::vector<Group> groups_within(Group source, std::size_t max_size) {
  std::vector<Group> groups{0};
  for (std::size_t kind = kind_count; kind-- > 0;) {
    const std::size_t without_kind = groups.size();
    for (std::size_t copies = 1; copies <= copies_of(kind, source); ++copies) {
      for (std::size_t i = 0; i < without_kind; ++i) {
        if (Groups::size(groups[i]) + copies <= max_size) {
          groups.push_back(groups[i] + copies * one_of(kind));
        }
      }
    }
  }
  return groups;
}

}  // namespace

Groups::Groups() {
  const std::vector<Group> all = groups_within(whole_box, tile_count);
  for (auto group = all.rbegin(); group != all.rend(); ++group) by_size_[size(*group)].push_back(*group);
}

std::size_t Groups::index(Group group) const {
  const std::vector<Group>& peers = by_size_[size(group)];
  const auto place = std::lower_bound(peers.begin(), peers.end(), group, std::greater{});
  return static_cast<std::size_t>(place - peers.begin());
}

// As with casting out nines, the digits of a number in base 16 add up to its remainder by 15.
std::size_t Groups::size(Group group) { return group % 15; }

// A count that is too large borrows its high bit.
bool Groups::fits_the_box(Group group) {
  return (((whole_box | high_bits) - group) & high_bits) == high_bits;
}

std::vector<std::int64_t> Groups::tiles(Group group) {
  std::vector<std::int64_t> tiles;
  tiles.reserve(tile_count);
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    const auto tile =
        kind < small_kinds ? static_cast<std::int64_t>(kind + 1) : large_tiles[kind - small_kinds];
    tiles.insert(tiles.end(), copies_of(kind, group), tile);
  }
  return tiles;
}

std::vector<Group> Groups::smaller_parts(Group group) {
  std::vector<Group> parts = groups_within(group, size(group) / 2);
  std::erase_if(
      parts, [&](Group part) { return part == 0 || (2 * size(part) == size(group) && part > group - part); });
  return parts;
}

}  // namespace reckon::target::countdown
