#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>

#include "expr/tree.hpp"
#include "target/countdown/round.hpp"

namespace reckon::target::countdown {

/// Finds how to make a value from up to six numbers, in positive whole steps.
///
/// It works backwards. The last step joins a small part of the numbers with the rest, so each value of the
/// small part leaves only a few values for the rest to make. A filter of what each subset makes dismisses
/// most of them at once.
class Search {
 public:
  /// The numbers are a round's tiles, or what some steps have made of them, so nothing here can overflow.
  explicit Search(std::span<const std::int64_t> numbers);

  /// A way to make `value` from exactly `count` of the numbers. Smaller counts must have been tried in vain,
  /// since steps that change nothing, such as × 1, are never taken.
  std::optional<expr::Tree> make(std::uint64_t value, int count);

  /// No step can make more than this.
  std::uint64_t ceiling() const { return subsets_[all_].ceiling; }

  /// Fills more filters and tightens the ceilings, which pays once a search has failed.
  void prepare_for_many();

 private:
  using Mask = unsigned;  // bit i stands for the i-th largest number

  static constexpr Mask mask_count = 1U << tile_count;
  static constexpr int listed_size = 3;          // the smaller part of a split has at most this many numbers
  static constexpr int filtered_size = 4;        // larger subsets make too many values to be worth a filter
  static constexpr std::size_t max_listed = 48;  // 3 splits × 4 values of a pair × 4 operators
  static constexpr std::size_t filter_bits = 4096;

  struct Subset {
    int size = 0;
    Mask twin = 0;  // the first subset with the same numbers: only that one is filled in and searched
    std::uint64_t ceiling = 0;
    std::size_t value_count = 0;
    std::array<std::uint64_t, max_listed> values{};
    std::bitset<filter_bits> filter;  // has the bit of each value that the subset makes, modulo its length

    std::span<const std::uint64_t> listed() const { return {values.data(), value_count}; }
    void note(std::uint64_t value);
  };

  void fill_up_to(int size);
  void fill(Mask mask);
  template <typename Visit>
  bool any_split(Mask mask, Visit visit) const;
  bool might_make(const Subset& subset, std::uint64_t value) const;
  std::optional<expr::NodeId> find(Mask mask, std::uint64_t value);
  std::optional<expr::NodeId> find_last_step(Mask part, Mask rest, std::uint64_t value);

  std::array<Subset, mask_count> subsets_;
  Mask all_;
  int filled_size_ = 1;
  expr::Tree tree_;
};

}  // namespace reckon::target::countdown
