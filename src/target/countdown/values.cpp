#include "target/countdown/values.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace reckon::target::countdown {

// The loop has no branch, so the compiler can use whatever vector instructions the processor has.
Batch Combiner::combine(std::int32_t value, Batch others) {
  const std::size_t count = others.size();
  results_.resize(std::max(results_.size(), 4 * count));
  const std::span results(results_.data(), 4 * count);
  const auto x = static_cast<float>(value);
  const auto cap = static_cast<float>(cap_);
  for (std::size_t i = 0; i < count; ++i) {
    const auto y = static_cast<float>(others[i]);
    const float high = std::max(x, y);
    const float low = std::min(x, y);
    const auto quotient = static_cast<float>(static_cast<std::int32_t>(high / low));
    results[i] = static_cast<std::int32_t>(std::min(high + low, cap));
    results[count + i] = static_cast<std::int32_t>(std::min(high - low, cap));
    results[2 * count + i] = static_cast<std::int32_t>(std::min(high * low, cap));
    results[3 * count + i] = static_cast<std::int32_t>(std::min(quotient * low == high ? quotient : 0, cap));
  }
  return results;
}

void ValueCollector::add(Batch batch) {
  for (const std::int32_t value : batch) {
    if (value < small_limit) {
      small_[static_cast<std::size_t>(value) / 64] |= std::uint64_t{1} << (static_cast<unsigned>(value) % 64);
    } else {
      large_.push_back(value);
    }
  }
}

Values ValueCollector::sorted() {
  Values values;
  small_[0] &= ~std::uint64_t{1};
  for (std::size_t word = 0; word < small_.size(); ++word) {
    for (std::uint64_t bits = small_[word]; bits != 0; bits &= bits - 1) {
      values.push_back(static_cast<std::int32_t>(word * 64) + std::countr_zero(bits));
    }
  }
  std::sort(large_.begin(), large_.end());
  values.insert(values.end(), large_.begin(), std::unique(large_.begin(), large_.end()));
  return values;
}

}  // namespace reckon::target::countdown
