#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace reckon::target {

using Index = std::uint32_t;
constexpr Index none = std::numeric_limits<Index>::max();

template <class Item>
Index next_index(const std::vector<Item>& items) {
  return static_cast<Index>(items.size());
}

/// A hash table of positions in some other array. Unlike a general map, it can be kept nearly empty, so that
/// a miss costs one load, and it can be reused at any size, so that clearing costs no more than the last use.
class IndexTable {
 public:
  /// Empties the table and gives it `size` slots or more. One must always stay free.
  void reset(std::size_t size) {
    const auto bits = static_cast<unsigned>(std::bit_width(size | 1U));
    slots_.assign(std::size_t{1} << bits, none);
    shift_ = 64 - bits;
  }

  std::size_t size() const { return slots_.size(); }

  /// The slot that holds a matching index, or else the free one where it belongs. The top bits of `hash`
  /// count.
  template <class Matches>
  Index& slot(std::uint64_t hash, Matches matches) {
    auto at = static_cast<std::size_t>(hash >> shift_);
    while (slots_[at] != none && !matches(slots_[at])) at = (at + 1) & (slots_.size() - 1);
    return slots_[at];
  }

 private:
  std::vector<Index> slots_;
  unsigned shift_ = 0;
};

}  // namespace reckon::target
