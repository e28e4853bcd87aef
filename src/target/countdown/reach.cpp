#include "target/countdown/reach.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>

namespace reckon::target::countdown {
namespace {

template <typename Words>
constexpr void set_bit(Words& words, std::int64_t bit) {
  words[static_cast<std::size_t>(bit) / 64] |= std::uint64_t{1} << (static_cast<std::size_t>(bit) % 64);
}

constexpr Targets every_target = [] {
  Targets targets{};
  for (std::int64_t target = min_target; target <= max_target; ++target) {
    set_bit(targets, target);
  }
  return targets;
}();

}  // namespace

int count_targets(const Targets& targets) {
  int count = 0;
  for (std::size_t word = 0; word < targets.size(); ++word) {
    count += std::popcount(targets[word] & every_target[word]);
  }
  return count;
}

ListedValues::ListedValues(const Values& values) : values_(values) {
  for (const std::int32_t value : between(values_, 1, 2 * max_shift - 1)) {
    set_bit(bits_, max_shift + value);
  }
}

Targets ListedValues::reach(const Values& others) {
  Targets targets{};
  const auto add = [&](const Targets& more) {
    std::transform(more.begin(), more.end(), targets.begin(), targets.begin(), std::bit_or{});
  };
  for (const std::int32_t other : others) {
    const auto slot = static_cast<std::size_t>(other);
    if (slot >= kept_limit) {
      add(reach_from(other));
      continue;
    }
    if (place_[slot] == 0) {
      kept_.push_back(reach_from(other));
      place_[slot] = static_cast<std::uint16_t>(kept_.size());
    }
    add(kept_[place_[slot] - 1U]);
  }
  return targets;
}

void ListedValues::add_shifted(std::int32_t shift, Targets& targets) const {
  const auto first = static_cast<std::size_t>(max_shift - shift);
  const std::size_t offset = first % 64;
  for (std::size_t word = 0; word < targets.size(); ++word) {
    const std::size_t source = first / 64 + word;
    targets[word] |= bits_[source] >> offset | bits_[source + 1] << 1U << (63 - offset);
  }
}

Targets ListedValues::reach_from(std::int32_t other) const {
  Targets targets{};
  if (other <= max_shift) {
    add_shifted(other, targets);
    add_shifted(-other, targets);
  } else {
    for (const std::int32_t value : between(values_, other + min_target, other + max_target)) {
      set_bit(targets, value - other);
    }
  }
  for (const std::int32_t value : between(values_, other - max_target, other - min_target)) {
    set_bit(targets, other - value);
  }
  for (const std::int64_t value : between(values_, 1, max_target / other)) {
    set_bit(targets, other * value);
  }
  for (const std::int32_t value : between(values_, other * min_target, other * max_target)) {
    set_bit(targets, value % other == 0 ? value / other : 0);
  }
  for (const std::int32_t value :
       between(values_, (other + max_target - 1) / max_target, other / min_target)) {
    set_bit(targets, other % value == 0 ? other / value : 0);
  }
  return targets;
}

void FlaggedValues::add(Batch values) {
  const std::span flags(flags_);
  for (const std::int32_t value : values) {
    flags[static_cast<std::size_t>(value)] = 1;
  }
}

Targets FlaggedValues::reach(std::int32_t tile, Targets known) const {
  const auto step = static_cast<std::size_t>(tile);
  for (std::size_t word = 0; word < known.size(); ++word) {
    for (std::uint64_t missing = every_target[word] & ~known[word]; missing != 0; missing &= missing - 1) {
      const auto bit = static_cast<unsigned>(std::countr_zero(missing));
      const std::size_t target = word * 64 + bit;
      const bool by_sum =
          (flags_[target] | flags_[target + step]) != 0 || (target > step && flags_[target - step] != 0);
      const bool by_product =
          flags_[target * step] != 0 || (target % step == 0 && flags_[target / step] != 0);
      known[word] |= static_cast<std::uint64_t>(by_sum || by_product) << bit;
    }
  }
  return known;
}

}  // namespace reckon::target::countdown
