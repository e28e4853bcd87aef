#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "target/countdown/round.hpp"

// The census's view of the box: every group of up to six tiles that it can deal, numbered.
namespace reckon::target::countdown {

/// Four bits for each of the 14 kinds of tile count its copies, so adding two groups joins them. Small tiles
/// have the high bits, which makes a falling order of groups the rising order of their tiles.
using Group = std::uint64_t;

class Groups {
 public:
  Groups();

  /// In rising order of their tiles.
  std::span<const Group> of_size(std::size_t size) const { return by_size_[size]; }

  /// The place of a group among those of its size.
  std::size_t index(Group group) const;

  static std::size_t size(Group group);
  static bool fits_the_box(Group group);

  /// In rising order.
  static std::vector<std::int64_t> tiles(Group group);

  /// The smaller side of each different way to split a group in two.
  static std::vector<Group> smaller_parts(Group group);

 private:
  std::array<std::vector<Group>, tile_count + 1> by_size_;
};

}  // namespace reckon::target::countdown
