#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "target/arithmetic.hpp"
#include "target/rules.hpp"

namespace reckon::target {

/// A bit for each card. Of equal cards, a set always names the first ones, so that each multiset has one
/// name.
using CardSet = std::uint8_t;

constexpr std::size_t card_set_count = std::size_t{1} << most_numbers;

constexpr auto card_set_sizes = [] {
  std::array<std::uint8_t, card_set_count> sizes{};
  for (std::size_t set = 0; set < card_set_count; ++set) {
    sizes[set] = static_cast<std::uint8_t>(std::popcount(set));
  }
  return sizes;
}();

constexpr std::size_t size_of(CardSet set) { return card_set_sizes[set]; }

struct Split {
  CardSet smaller;
  CardSet larger;
};

/// The sub-multisets of a hand, and the ways to cut each in two.
class Subsets {
 public:
  explicit Subsets(std::span<const Fraction> cards);

  CardSet all() const { return all_; }
  /// The card of a set of one.
  Fraction card(CardSet set) const { return cards_[static_cast<std::size_t>(std::countr_zero(set))]; }
  /// Each split once.
  std::span<const Split> splits(CardSet set) {
    if (split_count_[set] == 0) list_splits(set);
    return {splits_.data() + first_split_[set], split_count_[set]};
  }

 private:
  /// (3⁷ − 2⁸ + 1) / 2 for seven different cards, and one spare.
  static constexpr std::size_t most_splits = 967;

  void list_splits(CardSet set);

  std::array<Fraction, most_numbers> cards_;
  CardSet all_;
  std::array<CardSet, card_set_count> name_{};
  std::array<std::uint16_t, card_set_count> first_split_{};
  std::array<std::uint8_t, card_set_count> split_count_{};
  std::array<Split, most_splits> splits_{};
  std::uint16_t splits_listed_ = 0;
};

}  // namespace reckon::target
