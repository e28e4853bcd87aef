#include "target/countdown/search.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace reckon::target::countdown {

using expr::NodeId;
using expr::Op;

namespace {

/// At most the 31 ways to split six numbers in two.
struct MaskList {
  std::array<std::uint8_t, (1U << (tile_count - 1)) - 1> masks{};
  std::uint8_t count = 0;

  constexpr void add(unsigned mask) { masks[count++] = static_cast<std::uint8_t>(mask); }
  constexpr auto begin() const { return masks.begin(); }
  constexpr auto end() const { return masks.begin() + count; }
};

constexpr auto masks_of_size = [] {
  std::array<MaskList, tile_count + 1> lists{};
  for (unsigned mask = 0; mask < 1U << tile_count; ++mask) lists[std::popcount(mask)].add(mask);
  return lists;
}();

/// The smaller side of each way to split a mask in two, single numbers first: answers found in this order
/// read from left to right with few brackets.
constexpr auto smaller_parts = [] {
  std::array<MaskList, 1U << tile_count> lists{};
  for (unsigned mask = 0; mask < lists.size(); ++mask) {
    const int whole = std::popcount(mask);
    for (int size = 1; 2 * size <= whole; ++size) {
      for (const unsigned part : masks_of_size[size]) {
        if ((part & mask) == part && (2 * size < whole || part < (mask ^ part))) lists[mask].add(part);
      }
    }
  }
  return lists;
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
    // The twin takes the first copy of that number that it does not have yet.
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
  for (const Mask mask : masks_of_size[count]) {
    const Subset& subset = subsets_[mask];
    if (subset.twin == mask && might_make(subset, value) && find(mask, value)) {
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
  for (const Mask part : smaller_parts[mask]) {
    if (subsets_[part].twin == part && visit(part, subsets_[mask ^ part].twin)) return true;
  }
  return false;
}

void Search::prepare_for_many() {
  fill_up_to(filtered_size);
  for (Mask mask = 1; mask <= all_; ++mask) {
    Subset& subset = subsets_[mask];
    if (subset.twin != mask) continue;
    subset.ceiling = subset.size == 1 ? subset.values[0] : 0;
    any_split(mask, [&](Mask part, Mask rest) {
      const std::uint64_t a = subsets_[part].ceiling;
      const std::uint64_t b = subsets_[rest].ceiling;
      subset.ceiling = std::max({subset.ceiling, a + b, a * b});
      return false;
    });
  }
}

void Search::fill_up_to(int size) {
  while (filled_size_ < size) {
    for (const Mask mask : masks_of_size[++filled_size_]) {
      if (subsets_[mask].twin == mask) fill(mask);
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
  } else if (subsets_[mask].values[0] == value) {
    found = tree_.number(value);
  }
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
    // People write 100 + 3, and (100 + 3) × 6. Of two tiles, the part is the larger.
    const auto either_way = [&](Op op) { return others.size == 1 ? part_first(op) : rest_first(op); };

    if (known < value && rest_makes(value - known)) return either_way(Op::add);
    if (rest_makes(value + known)) return rest_first(Op::subtract);
    if (known > value && rest_makes(known - value)) return part_first(Op::subtract);
    if (known > 1 && known < value && value % known == 0 && rest_makes(value / known)) {
      return either_way(Op::multiply);
    }
    if (known > 1 && rest_makes(value * known)) return rest_first(Op::divide);
    if (known > value && known % value == 0 && rest_makes(known / value)) {
      return part_first(Op::divide);
    }
  }
  return std::nullopt;
}

}  // namespace reckon::target::countdown
