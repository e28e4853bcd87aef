#pragma once

// The search's own rationals. They are exact, but skip the costly reduction to lowest terms while they are
// small.

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <optional>

#include "target/arithmetic.hpp"

namespace reckon::target {

/// Either both terms are below 2⁵³, or they are lowest terms. A zero denominator stands for "no value".
struct Quotient {
  std::int64_t top = 0;
  std::int64_t bottom = 0;

  bool exists() const { return bottom != 0; }
  bool is_zero() const { return top == 0; }
  bool is_one() const { return top == bottom; }
  bool is_integer() const { return bottom == 1 || top % bottom == 0; }
  Quotient negated() const { return {-top, bottom}; }
  Fraction fraction() const { return bottom == 1 ? Fraction{top} : reduced(top, bottom); }
  double approximate() const { return static_cast<double>(top) / static_cast<double>(bottom); }

  /// The bits of the longer term.
  int width() const { return 64 - std::countl_zero(static_cast<std::uint64_t>(std::abs(top) | bottom | 1)); }

  /// The same for equal values, as both terms are doubles exactly (or are unique) and division rounds
  /// correctly.
  std::uint64_t key() const {
    const double value = approximate();
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
  }

  bool operator==(const Quotient& other) const {
    __extension__ using Product = __int128;
    return Product{top} * other.bottom == Product{other.top} * bottom;
  }
};

inline Quotient to_quotient(std::optional<Fraction> value) {
  return value ? Quotient{value->numerator, value->denominator} : Quotient{};
}

/// All that the four operations make of `a` and `b`, but for b − a, which is the negated difference.
struct Combinations {
  Quotient sum;
  Quotient difference;
  Quotient product;
  Quotient a_over_b;
  Quotient b_over_a;
};

inline bool combine_cheaply(Quotient a, Quotient b) { return a.width() + b.width() <= 52; }

/// For operands of which `combine_cheaply` holds.
inline Combinations combine_small(Quotient a, Quotient b) {
  const std::int64_t a_share = a.top * b.bottom;
  const std::int64_t b_share = b.top * a.bottom;
  const std::int64_t common = a.bottom * b.bottom;
  const std::int64_t sign = (a_share ^ b_share) < 0 ? -1 : 1;
  return {.sum = {a_share + b_share, common},
          .difference = {a_share - b_share, common},
          .product = {a.top * b.top, common},
          .a_over_b = {sign * std::abs(a_share), std::abs(b_share)},
          .b_over_a = {sign * std::abs(b_share), std::abs(a_share)}};
}

inline Combinations combine_large(Fraction a, Fraction b) {
  return {.sum = to_quotient(apply(Operator::add, a, b)),
          .difference = to_quotient(apply(Operator::subtract, a, b)),
          .product = to_quotient(apply(Operator::multiply, a, b)),
          .a_over_b = to_quotient(apply(Operator::divide, a, b)),
          .b_over_a = to_quotient(apply(Operator::divide, b, a))};
}

}  // namespace reckon::target
