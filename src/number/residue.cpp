// Remainders of numbers that are too large to divide.
#include <numeric>

#include "number/divisibility.hpp"
#include "number/primes.hpp"
#include "number/sign.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

using Residue = std::optional<std::int64_t>;

/// top × (top − step) × …, down to but not including `bottom`, if that is not too many factors.
Residue product_residue(std::int64_t top, std::int64_t bottom, std::int64_t step, std::int64_t modulus) {
  const std::int64_t factors = (top - bottom) / step;
  if (factors > 10'000) return std::nullopt;
  Account::spend(10 * factors);
  std::int64_t product = 1;
  for (; top > bottom; top -= step) product = product * top % modulus;
  return product;
}

/// For n below the modulus. By Wilson's theorem, n! × (n + 1) × … × (p − 1) leaves −1 modulo a prime p.
Residue factorial_residue(std::int64_t n, std::int64_t modulus) {
  const Residue rest = is_prime(modulus) ? product_residue(modulus - 1, n, 1, modulus) : std::nullopt;
  return rest ? Residue(pow_mod(modulus - *rest, modulus - 2, modulus)) : std::nullopt;
}

Residue double_factorial_residue(const Atom& atom, std::int64_t modulus) {
  if (modulus == 2 && has_odd_argument(atom) == true) return 1;
  if ((modulus % 2 != 0 || has_odd_argument(atom) == false) && is_at_most(2 * modulus, atom.argument))
    return 0;
  const Rational* plain = atom.argument.fraction();
  if (plain == nullptr || *plain >= max_modulus) return std::nullopt;
  const std::int64_t n = *plain->word();
  if (n % 2 != 0) return product_residue(n, 0, 2, modulus);
  const Residue half = factorial_residue(n / 2, modulus);
  return half ? Residue(*half * pow_mod(2, n / 2, modulus) % modulus) : std::nullopt;
}

Residue atom_residue(const Atom& atom, std::int64_t modulus) {
  const Form& n = atom.argument;
  if (!atom.is_factorial()) return residue(n, modulus);
  if (atom.kind == Atom::Kind::double_factorial) return double_factorial_residue(atom, modulus);
  if (is_at_most(modulus, n)) return 0;
  return n.fraction() != nullptr ? factorial_residue(*n.fraction()->word(), modulus) : std::nullopt;
}

Residue power_residue(const Power& power, std::int64_t modulus) {
  const Residue base = sign(power.exponent) == 1 ? atom_residue(*power.atom, modulus) : std::nullopt;
  if (!base || *base <= 1) return base;
  const Rational* plain = power.exponent.fraction();
  if (plain != nullptr && plain->word()) return pow_mod(*base, *plain->word(), modulus);
  if (std::gcd(*base, modulus) != 1 || modulus >= trial_limit * trial_limit) return std::nullopt;
  const Residue exponent = residue(power.exponent, totient(modulus));
  return exponent ? Residue(pow_mod(*base, *exponent, modulus)) : std::nullopt;
}

Residue fraction_residue(const Rational& x, std::int64_t modulus) {
  const std::int64_t top = modulo(x.numerator(), modulus);
  if (x.is_whole()) return top;
  const std::int64_t bottom = modulo(x.denominator(), modulus);
  if (bottom == 0 || !is_prime(modulus)) return std::nullopt;
  return top * pow_mod(bottom, modulus - 2, modulus) % modulus;
}

Residue residue_of_factors(const Term& term, std::int64_t modulus) {
  Residue product = fraction_residue(term.coefficient, modulus);
  for (const Power& power : term.powers) {
    const Residue factor = product ? power_residue(power, modulus) : std::nullopt;
    if (!factor) return std::nullopt;
    product = *product * *factor % modulus;
  }
  return product;
}

}  // namespace

std::optional<std::int64_t> residue(const Form& x, std::int64_t modulus) {
  std::int64_t sum = 0;
  for (const Term& term : x.terms()) {
    const Residue part = residue(term, modulus);
    if (!part) return std::nullopt;
    sum = (sum + *part) % modulus;
  }
  return sum;
}

std::optional<std::int64_t> residue(const Term& term, std::int64_t modulus) {
  const Descent descent;
  Account::spend(100);
  if (const Residue found = residue_of_factors(term, modulus)) return found;
  return is_evidently_whole(term / Term{modulus, {}}) ? Residue(0) : std::nullopt;
}

}  // namespace reckon::number
