// Proofs that a number is irrational. A "radical" here is a positive real with a whole power that is
// rational.
#include <algorithm>

#include "number/classify.hpp"
#include "number/primes.hpp"
#include "number/sign.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

bool is_irrational(const Term& term);

template <class Test>
bool every_power(const Term& term, Test test) {
  return std::all_of(term.powers.begin(), term.powers.end(), test);
}

bool is_radical(const Power& power) {
  return is_evidently_rational(power.exponent) &&
         (power.atom->is_whole() || is_evidently_rational(power.atom->argument));
}

bool is_algebraic(const Form& x) {
  return std::all_of(x.terms().begin(), x.terms().end(), [](const Term& term) {
    return every_power(term, [](const Power& power) {
      return is_evidently_rational(power.exponent) &&
             (power.atom->is_whole() || is_algebraic(power.atom->argument));
    });
  });
}

bool is_nonzero(const Form& x) { return sign(x).value_or(0) != 0; }

/// The terms of `x` that are rational multiples of `chosen`, if all the others are proved not to be.
std::optional<Form> multiples_of(const Term& chosen, const Form& x) {
  Form multiples;
  for (const Term& term : x.terms()) {
    const Term ratio = term / chosen;
    if (is_evidently_rational(ratio)) {
      multiples = multiples + term;
    } else if (!is_irrational(ratio)) {
      return std::nullopt;
    }
  }
  return multiples;
}

/// Radicals with irrational ratios are linearly independent over the rationals (Besicovitch, Mordell). This
/// finds a part of a sum of radicals that is one irrational radical, and that the rest can therefore never
/// cancel.
std::optional<Form> independent_radical(const Form& x) {
  const auto is_radical_term = [](const Term& term) { return every_power(term, is_radical); };
  if (!std::all_of(x.terms().begin(), x.terms().end(), is_radical_term)) return std::nullopt;
  for (const Term& term : x.terms()) {
    std::optional<Form> part = is_irrational(term) ? multiples_of(term, x) : std::nullopt;
    if (part && is_nonzero(*part)) return part;
  }
  return std::nullopt;
}

/// Whether `own` has primes that no other base of the term has, with counts that share no factor. An integer
/// atom is no perfect power; and by Bertrand's postulate, a prime above n ÷ 4 divides n! or n!! just once.
bool has_primes_of_its_own(const Atom& own, const Term& term) {
  return every_power(term, [&own](const Power& power) {
    const Atom& other = *power.atom;
    if (&other == &own) return true;
    if (own.is_factorial()) return is_at_most(other.argument * 4, own.argument);
    return other.kind == Atom::Kind::integer && gcd(other.integer(), own.integer()) == 1;
  });
}

// A product of rational bases under algebraic exponents is rational only if every prime's exponent in it is
// whole: by unique factorisation if the exponents are rational, and by Baker's theorem if they are not.

/// For whole bases.
bool has_broken_base(const Term& term) {
  return !every_power(term, [&term](const Power& power) {
    return !has_primes_of_its_own(*power.atom, term) || is_whole(power.exponent) != Truth::no;
  });
}

bool has_broken_prime(const Term& term) {
  const std::vector<std::int64_t> primes = telling_primes(term);
  return std::any_of(primes.begin(), primes.end(), [&term](std::int64_t prime) {
    const std::optional<Valuation> count = valuation(term, prime);
    return count && count->is_exact() && is_whole(count->low) == Truth::no;
  });
}

/// Where the prime factors of the factorials in a term end, as far as that is within reach.
std::int64_t end_of_factorials(const Term& term) {
  std::int64_t largest = 0;
  for (const Power& power : term.powers) {
    const Form& n = power.atom->argument;
    if (power.atom->kind == Atom::Kind::sum) {
      for (const Term& inner : n.terms()) largest = std::max(largest, end_of_factorials(inner));
    } else if (power.atom->is_factorial() && n.fraction() != nullptr && *n.fraction() < max_modulus / 2) {
      largest = std::max(largest, prime_factor_bound(*power.atom));
    }
  }
  return largest;
}

/// For radicals: whether a remainder shows that the radicand is no perfect power.
bool has_telling_remainder(const Term& term) {
  Term roots;
  Integer index = 1;
  for (const Power& power : term.powers) {
    const Rational* exponent = power.exponent.fraction();
    if (exponent == nullptr) return false;
    roots.powers.push_back({power.atom, *exponent - exponent->floor()});
    index = lcm(index, exponent->denominator());
  }
  const Term radicand = pow(roots, Rational(index));
  const std::vector<Factor> factors = factorize(index);
  if (factors.empty() || factors[0].base > trial_limit) return false;
  const std::int64_t degree = factors[0].base.word();
  // Small primes divide a factorial and so tell nothing about n! + 1; those just above n do.
  for (std::int64_t prime : {std::int64_t{1}, end_of_factorials(term)}) {
    for (int tries = 0; tries < 20 && prime > 0; ++tries) {
      prime = next_prime(prime, degree);
      if (!is_power_residue(residue(radicand, prime).value_or(0), degree, prime)) return true;
    }
  }
  return false;
}

/// For a term in which `sum` is the only power of a sum that is not a radical.
bool has_irrational_sum(const Term& term, const Power& sum) {
  const Form& base = sum.atom->argument;
  const Form& exponent = sum.exponent;
  if (term.powers.size() == 1) {
    const Rational* plain = exponent.fraction();
    if (plain != nullptr && abs(plain->numerator()) == 1) return is_proved_irrational(base);
    // Gelfond and Schneider.
    if (is_algebraic(exponent) && is_proved_irrational(exponent))
      return is_algebraic(base) && is_nonzero(base - 1);
  }
  // Were the term rational, the sum would be one radical, not two independent ones.
  if (!is_evidently_rational(exponent) || !is_nonzero(exponent)) return false;
  const std::optional<Form> independent = independent_radical(base);
  return independent && is_nonzero(base - *independent);
}

bool is_irrational(const Term& term) {
  const Descent descent;
  Term rest;
  std::vector<Power> others;  // neither rational nor radicals
  for (const Power& power : term.powers) {
    if (is_evidently_rational(power)) continue;
    rest.powers.push_back(power);
    if (!is_radical(power)) others.push_back(power);
  }
  if (rest.powers.empty()) return false;
  if (every_power(rest, [](const Power& power) { return power.atom->is_whole(); })) {
    return every_power(rest, [](const Power& power) { return is_algebraic(power.exponent); }) &&
           (has_broken_base(rest) || has_broken_prime(rest));
  }
  if (others.empty()) return has_broken_prime(rest) || has_telling_remainder(rest);
  return others.size() == 1 && others[0].atom->kind == Atom::Kind::sum && has_irrational_sum(rest, others[0]);
}

}  // namespace

bool is_proved_irrational(const Form& x) {
  Form rest;
  for (const Term& term : x.terms()) {
    if (!is_evidently_rational(term)) rest = rest + term;
  }
  return rest.single() != nullptr ? is_irrational(*rest.single()) : independent_radical(rest).has_value();
}

}  // namespace reckon::number
