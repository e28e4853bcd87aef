#include "target/countdown/search.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace reckon::target::countdown {

using expr::NodeId;
using expr::Op;

namespace {

using Masks = std::span<const std::uint8_t>;

/// Every mask, by size.
constexpr auto masks_by_size = [] {
  std::array<std::uint8_t, 1U << tile_count> masks{};
  std::size_t next = 0;
  for (int size = 0; size <= static_cast<int>(tile_count); ++size) {
    for (unsigned mask = 0; mask < masks.size(); ++mask) {
      if (std::popcount(mask) == size) masks[next++] = static_cast<std::uint8_t>(mask);
    }
  }
  return masks;
}();

/// The smaller side of each way to split a mask in two, single numbers first: answers found in this order
/// read from left to right with few brackets.
struct Parts {
  std::array<std::uint8_t, (1U << (tile_count - 1)) - 1> masks{};
  std::uint8_t count = 0;
};

constexpr auto smaller_parts = [] {
  std::array<Parts, 1U << tile_count> table{};
  for (unsigned mask = 0; mask < table.size(); ++mask) {
    for (const unsigned part : masks_by_size) {
      const unsigned rest = mask ^ part;
      const bool smaller = std::pair(std::popcount(part), part) < std::pair(std::popcount(rest), rest);
      if (part != 0 && (part & mask) == part && smaller) {
        table[mask].masks[table[mask].count++] = static_cast<std::uint8_t>(part);
      }
    }
  }
  return table;
}();

}  // namespace

Search::Search(std::span<const std::int64_t> numbers) : all_((1U << numbers.size()) - 1) {
  std::array<std::uint64_t, tile_count> sorted{};
  std::copy(numbers.begin(), numbers.end(), sorted.begin());
  std::sort(sorted.begin(), sorted.end(), std::greater{});

  subsets_[0].ceiling = 1;
  for (Mask mask = 1; mask <= all_; ++mask) {
    Subset& subset = subsets_[mask];
    const auto last = static_cast<unsigned>(std::bit_width(mask)) - 1;
    const Subset& others = subsets_[mask ^ (1U << last)];
    unsigned copy = last;
    while (copy > 0 && sorted[copy - 1] == sorted[last] && (others.twin >> (copy - 1) & 1U) == 0) {
      --copy;
    }
    subset.size = others.size + 1;
    subset.twin = others.twin | 1U << copy;
    // A sum never beats a product of numbers from 2 up.
    subset.ceiling = others.ceiling * std::max<std::uint64_t>(sorted[last], 2);
    if (subset.size == 1) subset.note(sorted[last]);
  }
}

std::optional<expr::Tree> Search::make(std::uint64_t value, int count) {
  fill_up_to(std::min(count - 1, listed_size));
  for (Mask mask = 1; mask <= all_; ++mask) {
    const Subset& subset = subsets_[mask];
    if (subset.size == count && subset.twin == mask && might_make(subset, value) && find(mask, value)) {
      return std::exchange(tree_, {});
    }
  }
  return std::nullopt;
}

void Search::Subset::note(std::uint64_t value) {
  auto bit = filter[value % filter_bits];
  if (size <= listed_size && (!bit || std::find(listed().begin(), listed().end(), value) == listed().end())) {
    values[value_count++] = value;
  }
  bit = true;
}

template <typename Visit>
bool Search::any_split(Mask mask, Visit visit) const {
  const Parts& parts = smaller_parts[mask];
  for (const Mask part : Masks(parts.masks.data(), parts.count)) {
    if (subsets_[part].twin == part && visit(part, subsets_[mask ^ part].twin)) return true;
  }
  return false;
}

void Search::fill_up_to(int size) {
  while (filled_size_ < size) {
    ++filled_size_;
    for (Mask mask = 1; mask <= all_; ++mask) {
      if (subsets_[mask].size == filled_size_ && subsets_[mask].twin == mask) fill(mask);
    }
  }
}

void Search::fill(Mask mask) {
  Subset& subset = subsets_[mask];
  any_split(mask, [&](Mask part, Mask rest) {
    for (const std::uint64_t a : subsets_[part].listed()) {
      for (const std::uint64_t b : subsets_[rest].listed()) {
        const auto [low, high] = std::minmax(a, b);
        subset.note(high + low);
        if (high > low) subset.note(high - low);
        if (low > 1) {
          subset.note(high * low);
          if (high % low == 0) subset.note(high / low);
        }
      }
    }
    return false;
  });
}

bool Search::might_make(const Subset& subset, std::uint64_t value) const {
  return (subset.size > filled_size_ || subset.filter[value % filter_bits]) && value <= subset.ceiling;
}

/// Adds to the tree only when it succeeds.
std::optional<NodeId> Search::find(Mask mask, std::uint64_t value) {
  std::optional<NodeId> found;
  if (subsets_[mask].size > 1) {
    any_split(mask,
              [&](Mask part, Mask rest) { return (found = find_last_step(part, rest, value)).has_value(); });
  } else if (subsets_[mask].values[0] == value)
    found = tree_.number(value);
  return found;
}

std::optional<NodeId> Search::find_last_step(Mask part, Mask rest, std::uint64_t value) {
  const Subset& others = subsets_[rest];
  for (const std::uint64_t known : subsets_[part].listed()) {
    std::optional<NodeId> partner;
    const auto rest_makes = [&](std::uint64_t needed) {
      return might_make(others, needed) && (partner = find(rest, needed)).has_value();
    };
    const auto rest_first = [&](Op op) { return tree_.binary(op, *partner, *find(part, known)); };
    const auto part_first = [&](Op op) { return tree_.binary(op, *find(part, known), *partner); };

    if (known < value && rest_makes(value - known)) return rest_first(Op::add);
    if (rest_makes(value + known)) return rest_first(Op::subtract);
    if (known > value && rest_makes(known - value)) return part_first(Op::subtract);
    if (known > 1 && known < value && value % known == 0 && rest_makes(value / known)) {
      return rest_first(Op::multiply);
    }
    if (known > 1 && rest_makes(value * known)) return rest_first(Op::divide);
    if (known > value && known % value == 0 && rest_makes(known / value)) {
      return part_first(Op::divide);
    }
  }
  return std::nullopt;
}

}  // namespace reckon::target::countdown
