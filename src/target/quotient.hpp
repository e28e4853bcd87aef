#pragma once

// The search's own rationals. They are exact, but skip the costly reduction to lowest terms while they are
// small.

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <optional>

#include "target/arithmetic.hpp"

namespace reckon::target {

inline std::uint64_t bits_of(double value) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}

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
  /// The same for equal values, as the terms are doubles exactly (or are unique) and division rounds
  /// correctly.
  double approximate() const { return static_cast<double>(top) / static_cast<double>(bottom); }

  /// The bits of the longer term.
  int width() const { return 64 - std::countl_zero(static_cast<std::uint64_t>(std::abs(top) | bottom | 1)); }

  bool operator==(const Quotient& other) const {
    __extension__ using Product = __int128;
    return Product{top} * other.bottom == Product{other.top} * bottom;
  }
};

inline Quotient to_quotient(std::optional<Fraction> value) {
  return value ? Quotient{value->numerator, value->denominator} : Quotient{};
}

/// a + b, a − b, b − a, a × b, a ÷ b and b ÷ a.
using Combinations = std::array<Quotient, 6>;

/// A bit for each of the `Combinations`.
using Choice = unsigned;
constexpr Choice every_combination = 0b111111;

/// Whether every term of their combinations stays below 2⁵³.
inline bool are_small(Quotient a, Quotient b) { return a.width() + b.width() <= 52; }

inline Combinations combine_small(Quotient a, Quotient b) {
  const std::int64_t a_share = a.top * b.bottom;
  const std::int64_t b_share = b.top * a.bottom;
  const std::int64_t common = a.bottom * b.bottom;
  return {{{a_share + b_share, common},
           {a_share - b_share, common},
           {b_share - a_share, common},
           {a.top * b.top, common},
           {b_share < 0 ? -a_share : a_share, std::abs(b_share)},
           {a_share < 0 ? -b_share : b_share, std::abs(a_share)}}};
}

inline Combinations combine_large(Fraction a, Fraction b) {
  const Quotient difference = to_quotient(apply(Operator::subtract, a, b));
  return {to_quotient(apply(Operator::add, a, b)),
          difference,
          difference.negated(),
          to_quotient(apply(Operator::multiply, a, b)),
          to_quotient(apply(Operator::divide, a, b)),
          to_quotient(apply(Operator::divide, b, a))};
}

}  // namespace reckon::target
