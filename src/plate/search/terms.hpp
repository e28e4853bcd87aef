#pragma once

#include <optional>

#include "plate/search/digits.hpp"

namespace reckon::plate::search {

/// An expression of two neighbouring digits: `47`, `4.7`, `√(4 + 7!)`.
struct Term {
  Fingerprint value;  ///< Or the wildcard or root index that it can stand for.
  Cost cost;
  expr::Op op = expr::Op::number;  ///< `number` when the digits are joined.
  std::uint8_t decimals = 0;
  Steps steps;
  const Single* left = nullptr;
  const Single* right = nullptr;

  /// The value before the steps.
  Fingerprint inner_value() const;
};

/// Whether `length` digits from `first` on may be joined with the last `decimals` after a point.
constexpr bool is_numeral(int first, int length, int decimals) {
  return first != 0 || length - decimals <= 1;
}

/// Whether a part can still meet anything. One that has used up the reach meets only two joined digits.
bool can_meet(Fingerprint value, Cost cost, Reach reach);

/// Works forwards: what the two digits can be worth.
Table<Term> build_terms(const Digit& left, const Digit& right, Reach reach);

}  // namespace reckon::plate::search
