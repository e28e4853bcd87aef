#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "number/form.hpp"

// The arithmetic of whole numbers that are too large to write out. "Evidently" means from the way a number is
// written: true is a proof, and false proves nothing.
namespace reckon::number {

bool is_evidently_whole(const Form& x);
bool is_evidently_whole(const Term& term);
bool is_evidently_rational(const Form& x);
bool is_evidently_rational(const Term& term);
bool is_evidently_rational(const Power& power);

/// Bounds on how often a prime divides a term.
struct Valuation {
  Form low;
  Form high;

  [[nodiscard]] bool is_exact() const { return identical(low, high); }
};

std::optional<Valuation> valuation(const Term& term, std::int64_t prime);

/// For a rational term: 1 if the prime divides its numerator, −1 if its denominator, 0 if neither.
std::optional<int> valuation_sign(const Term& term, std::int64_t prime);

/// No prime above this divides the atom, whose argument must be a plain number that fits a word.
std::int64_t prime_factor_bound(const Atom& atom);

/// A few primes whose valuations are likely to show that a term is not whole, or not rational.
std::vector<std::int64_t> telling_primes(const Term& term);

/// The remainder of an evidently rational number, for a modulus below max_modulus. A denominator stands for
/// its inverse.
std::optional<std::int64_t> residue(const Form& x, std::int64_t modulus);
std::optional<std::int64_t> residue(const Term& term, std::int64_t modulus);

enum class Parity : std::uint8_t {
  even,  // an even number over an odd one
  odd,   // an odd number over an odd one
  none,  // irrational, or over an even number
};

/// For a factorial or double factorial.
std::optional<bool> has_odd_argument(const Atom& atom);

/// For an evidently rational number.
std::optional<Parity> parity_of_rational(const Form& x);

}  // namespace reckon::number
