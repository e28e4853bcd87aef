#include "target/subsets.hpp"

#include <algorithm>
#include <tuple>

namespace reckon::target {

Subsets::Subsets(std::span<const Fraction> cards) : all_(static_cast<CardSet>((1U << cards.size()) - 1)) {
  const std::span sorted{cards_.data(), cards.size()};
  std::partial_sort_copy(cards.begin(), cards.end(), sorted.begin(), sorted.end(),
                         [](Fraction a, Fraction b) {
                           return std::tie(a.numerator, a.denominator) < std::tie(b.numerator, b.denominator);
                         });
  unsigned first_equal = 1;
  for (std::size_t card = 0; card < sorted.size(); ++card) {
    const unsigned bit = 1U << card;
    first_equal = card > 0 && sorted[card] == sorted[card - 1] ? first_equal : bit;
    for (unsigned rest = 0; rest < bit; ++rest) {
      // The addition carries through the equal cards that are taken, to the first that is free.
      name_[bit | rest] = static_cast<CardSet>(name_[rest] | (name_[rest] + first_equal));
    }
  }
}

void Subsets::list_splits(CardSet set) {
  const auto order = [](CardSet part) { return size_of(part) * card_set_count + part; };
  first_split_[set] = splits_listed_;
  for (unsigned part = set & (set - 1U); part != 0; part = set & (part - 1)) {
    const Split split{static_cast<CardSet>(part), name_[set ^ part]};
    splits_[splits_listed_] = split;
    splits_listed_ += name_[part] == part && order(split.smaller) <= order(split.larger) ? 1 : 0;
  }
  split_count_[set] = static_cast<std::uint8_t>(splits_listed_ - first_split_[set]);
}

}  // namespace reckon::target
