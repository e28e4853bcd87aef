#include "number/divisibility.hpp"

#include <algorithm>

#include "number/primes.hpp"
#include "number/rewrite.hpp"
#include "number/sign.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

/// Legendre's count of the factors `prime` in n!.
Integer count_in_factorial(Integer n, std::int64_t prime) {
  Integer count = 0;
  while ((n = n / prime) != 0) count = count + n;
  return count;
}

Integer count_in_double_factorial(const Integer& n, std::int64_t prime) {
  const Integer half = n / 2;
  const Integer in_evens = count_in_factorial(half, prime) + (prime == 2 ? half : 0);
  return n.is_odd() ? count_in_factorial(n, prime) - in_evens : in_evens;
}

Valuation exactly(const Integer& count) {
  const Form form = Rational(count);
  return {form, form};
}

std::optional<Valuation> factorial_valuation(const Atom& atom, std::int64_t prime) {
  const Form& n = atom.argument;
  const bool is_double = atom.kind == Atom::Kind::double_factorial;
  if (n.fraction() != nullptr && n.fraction()->bits() <= 128) {
    const Integer& plain = n.fraction()->numerator();
    return exactly(is_double ? count_in_double_factorial(plain, prime) : count_in_factorial(plain, prime));
  }
  if (!is_double || prime != 2) return Valuation{n * Rational(1, is_double ? 2 * prime : prime) - 1, n};
  const std::optional<bool> odd = has_odd_argument(atom);
  if (!odd) return Valuation{0, n};
  return *odd ? exactly(0) : Valuation{n * Rational(1, 2), n};
}

/// A sum has the valuation of the term that has less than every other.
std::optional<Valuation> least_valuation(const Form& sum, std::int64_t prime) {
  std::vector<Valuation> counts;
  for (const Term& term : sum.terms()) {
    const std::optional<Valuation> count = valuation(term, prime);
    if (!count) return std::nullopt;
    counts.push_back(*count);
  }
  for (const Valuation& least : counts) {
    const auto is_more = [&least](const Valuation& other) {
      return &other == &least || sign(other.low - least.high) == 1;
    };
    if (std::all_of(counts.begin(), counts.end(), is_more)) return least;
  }
  return std::nullopt;
}

std::optional<Valuation> atom_valuation(const Atom& atom, std::int64_t prime) {
  if (atom.is_factorial()) return factorial_valuation(atom, prime);
  if (atom.kind == Atom::Kind::integer) {
    Integer base = atom.integer();
    return exactly(divide_out(base, prime));
  }
  if (!is_evidently_rational(atom.argument)) return std::nullopt;
  return residue(atom.argument, prime).value_or(0) != 0 ? exactly(0) : least_valuation(atom.argument, prime);
}

/// Whether one of the factorials above the line holds all of `below`. That divides a! × b! × …, with one
/// factorial for each of its factors a, b, …, and so divides (a + b + …)!.
bool is_within_a_factorial(const Term& below, const std::vector<const Atom*>& above) {
  Form total;
  for (const Power& power : below.powers) total = total + power.atom->argument * power.exponent;
  return std::any_of(above.begin(), above.end(), [&](const Atom* atom) {
    if (atom->kind != Atom::Kind::double_factorial)
      return atom->is_factorial() && is_at_most(total, atom->argument);
    // n!! holds (n ÷ 2)!, but for the twos if n is odd.
    return (has_odd_argument(*atom) == false || valuation_sign(below, 2) == 0) &&
           is_at_most(total * 2, atom->argument);
  });
}

bool has_every_prime(const Term& term, const Term& below) {
  return std::all_of(below.powers.begin(), below.powers.end(), [&term](const Power& power) {
    if (power.atom->kind != Atom::Kind::integer || !is_known_prime(power.atom->integer())) return false;
    const std::optional<Valuation> count = valuation(term, power.atom->integer().word());
    return count && is_at_most(0, count->low);
  });
}

}  // namespace

bool is_evidently_whole(const Form& x) {
  return std::all_of(x.terms().begin(), x.terms().end(),
                     [](const Term& term) { return is_evidently_whole(term); });
}

bool is_evidently_whole(const Term& term) {
  if (term.powers.empty()) return term.coefficient.is_whole();
  const Descent descent;
  Term below;
  std::vector<const Atom*> above;
  for (const Power& power : term.powers) {
    Account::spend(100);
    if (!is_evidently_whole(power.exponent)) return false;
    if (!power.atom->is_whole() && !is_evidently_whole(power.atom->argument)) return false;
    const std::optional<int> side = sign(power.exponent);
    if (!side) return false;
    if (*side > 0) above.push_back(power.atom.get());
    if (*side < 0) below.powers.push_back({power.atom, -power.exponent});
  }
  below = below * factored(term.coefficient.denominator());
  return has_every_prime(term, below) || is_within_a_factorial(below, above);
}

bool is_evidently_rational(const Form& x) {
  return std::all_of(x.terms().begin(), x.terms().end(),
                     [](const Term& term) { return is_evidently_rational(term); });
}

bool is_evidently_rational(const Term& term) {
  return std::all_of(term.powers.begin(), term.powers.end(),
                     [](const Power& power) { return is_evidently_rational(power); });
}

bool is_evidently_rational(const Power& power) {
  Account::spend(80);
  return is_evidently_whole(power.exponent) &&
         (power.atom->is_whole() || is_evidently_rational(power.atom->argument));
}

std::optional<Valuation> valuation(const Term& term, std::int64_t prime) {
  const Descent descent;
  Integer top = term.coefficient.numerator();
  Integer bottom = term.coefficient.denominator();
  Valuation total = exactly(divide_out(top, prime) - divide_out(bottom, prime));
  for (const Power& power : term.powers) {
    std::optional<Valuation> count = atom_valuation(*power.atom, prime);
    if (!count) return std::nullopt;
    const std::optional<int> side = count->is_exact() ? 1 : sign(power.exponent);
    if (!side) return std::nullopt;
    if (*side < 0) std::swap(count->low, count->high);
    total = {total.low + count->low * power.exponent, total.high + count->high * power.exponent};
  }
  return total;
}

std::optional<int> valuation_sign(const Term& term, std::int64_t prime) {
  const std::optional<Valuation> count = valuation(term, prime);
  if (!count) return std::nullopt;
  if (count->is_exact()) return sign(count->low);
  if (sign(count->low) == 1) return 1;
  return sign(count->high) == -1 ? std::optional(-1) : std::nullopt;
}

std::int64_t prime_factor_bound(const Atom& atom) {
  const std::int64_t n = *atom.argument.fraction()->word();
  return atom.kind == Atom::Kind::double_factorial && n % 2 == 0 ? n / 2 : n;
}

std::vector<std::int64_t> telling_primes(const Term& term) {
  std::vector<std::int64_t> primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  const Term product = Term{1, term.powers} / factored(term.coefficient.denominator());
  for (const Power& power : product.powers) {
    const Rational* n = power.atom->argument.fraction();
    if (n == nullptr || *n >= max_modulus) continue;
    std::int64_t largest = prime_factor_bound(*power.atom);
    while (!is_prime(largest)) --largest;
    primes.push_back(largest);
  }
  return primes;
}

std::optional<bool> has_odd_argument(const Atom& atom) {
  if (!atom.odd) {
    const Form n = relate(atom.argument);
    const std::optional<Parity> parity = is_evidently_rational(n) ? parity_of_rational(n) : std::nullopt;
    atom.odd.emplace(parity ? std::optional(parity == Parity::odd) : std::nullopt);
  }
  return *atom.odd;
}

std::optional<Parity> parity_of_rational(const Form& x) {
  int odd_terms = 0;
  int even_denominators = 0;
  for (const Term& term : x.terms()) {
    std::optional<int> twos = valuation_sign(term, 2);
    if (!twos && is_evidently_whole(term) && residue(term, 2) == 0) twos = 1;
    if (!twos) return std::nullopt;
    if (*twos == 0) ++odd_terms;
    if (*twos < 0) ++even_denominators;
  }
  // Two even denominators may cancel.
  if (even_denominators > 0) return even_denominators == 1 ? std::optional(Parity::none) : std::nullopt;
  return odd_terms % 2 == 0 ? Parity::even : Parity::odd;
}

}  // namespace reckon::number
