#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "plate/search/fingerprint.hpp"

namespace reckon::plate::search {

/// A number made from one digit. The search only ever adds or raises two of these, so they alone need more
/// than a fingerprint, and nearly all of them are a product of powers of 2, 3, 5 and 7.
struct Operand {
  /// The exponents of those four primes, in 1024ths so that nine square roots leave them whole.
  using Powers = std::array<std::int32_t, 4>;

  Fingerprint value;
  std::optional<Powers> powers;  ///< Absent for zero, and past 10!.

  /// `digit`, or `.digit`.
  static Operand of_digit(int digit, bool point);
};

/// The result of −, √, ! or !!, unless it has no value or changes nothing.
std::optional<Operand> apply_step(expr::Op step, const Operand& operand);

/// The other number that √, ! or !! turns into `result`, if there is one that a digit could need.
std::optional<Operand> undo_step(expr::Op step, const Operand& result);

/// a + b or a − b, where (a ÷ b)² is a fraction of moderate size. Four digits have no use for other sums.
std::optional<Fingerprint> add_operands(const Operand& a, const Operand& b);
std::optional<Fingerprint> subtract_operands(const Operand& a, const Operand& b);

/// An operand as an exponent.
struct Exponent {
  Residue factor;   ///< Multiplies a logarithm to take the power.
  Residue divisor;  ///< Multiplies a logarithm to undo the power.
  bool whole = false;
  bool takes_negative_base = false;
  bool drops_sign = false;
};

/// Nothing for zero, or past 9!.
std::optional<Exponent> as_exponent(const Operand& operand);

struct Logarithm {
  Fingerprint value;
  std::optional<int> whole;
};

/// The fraction x with base^x = result, for positive operands and a base other than 1.
std::optional<Logarithm> logarithm(const Operand& base, const Operand& result);

}  // namespace reckon::plate::search
