#pragma once

// Algebraic identity. An expression is worked out modulo a prime, with a fixed random number for each
// different card. Identical expressions always agree; two others agree with a chance of about 2⁻⁵⁷.

#include <array>
#include <cstdint>

#include "core/random.hpp"
#include "target/rules.hpp"

namespace reckon::target::fingerprint {

using Residue = std::uint64_t;

constexpr unsigned bits = 61;
constexpr Residue prime = (Residue{1} << bits) - 1;

constexpr Residue add(Residue a, Residue b) { return a + b >= prime ? a + b - prime : a + b; }

constexpr Residue subtract(Residue a, Residue b) { return a >= b ? a - b : a + prime - b; }

constexpr Residue multiply(Residue a, Residue b) {
  __extension__ using Product = unsigned __int128;
  const Product product = Product{a} * b;
  return add(static_cast<Residue>(product) & prime, static_cast<Residue>(product >> bits));
}

/// By Fermat: value^(2⁶¹ − 3), whose exponent is 59 ones, a zero and a one.
constexpr Residue inverse(Residue value) {
  const auto append = [](Residue high, int length, Residue low) {
    for (int done = 0; done < length; ++done) high = multiply(high, high);
    return multiply(high, low);
  };
  const Residue ones_3 = append(append(value, 1, value), 1, value);
  const Residue ones_7 = append(append(ones_3, 3, ones_3), 1, value);
  const Residue ones_14 = append(ones_7, 7, ones_7);
  const Residue ones_28 = append(ones_14, 14, ones_14);
  const Residue ones_59 = append(append(ones_28, 28, ones_28), 3, ones_3);
  return append(ones_59, 2, value);
}

/// A function that obeys no law of algebra.
constexpr Residue scramble(std::uint64_t value) { return Random(value).next() % prime; }

/// A fingerprint, with its inverse once something has been divided by it.
struct Print {
  Residue value = 0;
  Residue inverse = 0;
};

constexpr auto of_cards = [] {
  std::array<Print, most_numbers> prints{};
  for (std::size_t card = 0; card < prints.size(); ++card) {
    prints[card] = {scramble(card), inverse(scramble(card))};
  }
  return prints;
}();

/// Out of line, or it is worked out in advance for every step, needed or not.
[[gnu::noinline]] constexpr Residue of_opaque_step(Operator op, Residue left, Residue right) {
  return scramble(scramble(left + static_cast<Residue>(op) * prime) + right);
}

constexpr Residue of_step(Operator op, Print left, Print right) {
  switch (op) {
    case Operator::add: return add(left.value, right.value);
    case Operator::subtract: return subtract(left.value, right.value);
    case Operator::multiply: return multiply(left.value, right.value);
    case Operator::divide: return multiply(left.value, right.inverse);
    default: return of_opaque_step(op, left.value, right.value);
  }
}

}  // namespace reckon::target::fingerprint
