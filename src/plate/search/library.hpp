#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <optional>

#include "core/watch.hpp"
#include "plate/search/goals.hpp"
#include "plate/search/terms.hpp"

namespace reckon::plate::search {

/// Made by the first thread that asks for it, and never changed afterwards.
template <class Value>
class Lazy {
 public:
  template <class Make>
  const Value& get(Make make) const {
    if (is_made_.load(std::memory_order_acquire)) return *value_;  // call_once is a call, even then.
    std::call_once(once_, [&] {
      const Watch hidden;
      value_.emplace(make());
      is_made_.store(true, std::memory_order_release);
    });
    return *value_;
  }

 private:
  mutable std::once_flag once_;
  mutable std::atomic<bool> is_made_ = false;
  mutable std::optional<Value> value_;
};

/// The tables of one reach. None has more than two digits in it, so 300 of them serve all 10,000 plates.
class Library {
 public:
  explicit Library(Reach reach) : reach_(reach) {}

  /// The library that the whole process shares for a tier's tools and a number of operations.
  static const Library& shared(Tier tier, int operations, Keep keep = Keep::best);

  const Digit& digit(int digit) const;
  const Table<Term>& terms(int left, int right) const;
  const Table<Goal>& goals(int side, int known, Gap gap) const;

 private:
  template <class Value>
  using ByDigit = std::array<Value, 10>;

  Reach reach_;
  ByDigit<Lazy<Digit>> digits_;
  ByDigit<ByDigit<Lazy<Table<Term>>>> terms_;
  std::array<ByDigit<ByDigit<Lazy<Table<Goal>>>>, 2> goals_;
};

/// The most operations that an answer of the tier may have.
constexpr int operation_bound(Tier tier) { return tier == Tier::expert ? 7 : 9; }

}  // namespace reckon::plate::search
