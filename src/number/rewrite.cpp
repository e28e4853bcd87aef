#include "number/rewrite.hpp"

#include <algorithm>
#include <optional>

#include "number/primes.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

constexpr std::int64_t max_symbolic_factors = 12;

Form substitute(const Form& x, const Atom& atom, const Term& value) {
  Form result;
  for (const Term& term : x.terms()) {
    const Form* exponent = term.exponent_of(atom);
    result = result + (exponent != nullptr ? term.without(atom) * pow(value, *exponent) : term);
  }
  return result;
}

std::int64_t step_of(const Atom& factorial) { return factorial.kind == Atom::Kind::factorial ? 1 : 2; }

/// The gap, if it is whole and the product of that many numbers near n is short enough to write.
std::optional<std::int64_t> small_gap(const Form& gap, const Form& n) {
  const Rational* plain = gap.fraction();
  if (plain == nullptr || !plain->is_whole()) return std::nullopt;
  const std::int64_t limit = n.fraction() != nullptr ? max_written_bits / n.fraction()->bits() : 0;
  if (abs(*plain) > std::max(limit, max_symbolic_factors)) return std::nullopt;
  return plain->word();
}

/// The factorial of `lower`'s kind that is `gap` further on.
Term shifted(const Atom& lower, std::int64_t gap) {
  Term product = make_atom(lower.kind, lower.argument);
  for (; gap > 0; gap -= step_of(lower)) product = product * as_term(lower.argument + gap);
  return product;
}

std::optional<Term> split_by_common_factor(const Integer& a, const Integer& b) {
  if (is_known_prime(a)) return std::nullopt;
  const Integer common = gcd(a, b);
  if (common == 1 || common == a) return std::nullopt;
  return factored(common) * factored(a / common);
}

/// `a`, whose argument is `gap` more than that of `b`, in terms that bring it closer to `b`.
std::optional<Term> factorial_in_terms_of(const Atom& a, const Atom& b, const Form& gap) {
  const Form& n = a.argument;
  const std::optional<std::int64_t> near = small_gap(gap, n);
  if (a.kind == b.kind) {
    if (!near || *near < 0 || *near % step_of(a) != 0) return std::nullopt;
    return shifted(b, *near);
  }
  if (a.kind == Atom::Kind::factorial) {
    if (!near) return std::nullopt;
    return make_factorial(b.kind, n) * make_factorial(b.kind, n - 1);
  }
  // Half of n is whole if it is a whole gap away from the argument of b.
  const Form half = n * Rational(1, 2);
  if (!small_gap(half - b.argument, n)) return std::nullopt;
  return pow(Term{2, {}}, half) * make_factorial(b.kind, half);
}

std::optional<Form> relate_pair(const Form& x, const Atom& a, const Atom& b, int reach) {
  std::optional<Term> for_a;
  std::optional<Term> for_b;
  if (a.kind == Atom::Kind::integer && b.kind == Atom::Kind::integer) {
    for_a = split_by_common_factor(a.integer(), b.integer());
    if (!for_a) for_b = split_by_common_factor(b.integer(), a.integer());
  } else if (a.is_factorial() && b.is_factorial()) {
    Form gap = a.argument - b.argument;
    if (reach > 0) gap = relate(gap, reach - 1);
    for_a = factorial_in_terms_of(a, b, gap);
    if (!for_a) for_b = factorial_in_terms_of(b, a, -gap);
  }
  if (for_a) return substitute(x, a, *for_a);
  if (for_b) return substitute(x, b, *for_b);
  return std::nullopt;
}

std::optional<Form> relate_once(const Form& x, int reach) {
  const std::vector<const Atom*> atoms = atoms_of(x);
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      Account::spend(15);
      if (std::optional<Form> changed = relate_pair(x, *atoms[i], *atoms[j], reach)) return changed;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<const Atom*> atoms_of(const Form& x) {
  std::vector<const Atom*> atoms;
  for (const Term& term : x.terms()) {
    for (const Power& power : term.powers) {
      Account::spend(20 + 2 * static_cast<std::int64_t>(atoms.size()));
      const auto is_same = [&power](const Atom* atom) { return identical(*atom, *power.atom); };
      if (std::none_of(atoms.begin(), atoms.end(), is_same)) atoms.push_back(power.atom.get());
    }
  }
  return atoms;
}

Form relate(Form x, int reach) {
  const Descent descent;
  while (std::optional<Form> changed = relate_once(x, reach)) x = *changed;
  return x;
}

Form write_out_factorials(Form x) {
  const Form original = x;
  for (const Atom* atom : atoms_of(original)) {
    const Rational* n = atom->argument.fraction();
    if (!atom->is_factorial() || n == nullptr || *n > 1000 * step_of(*atom)) continue;
    x = substitute(x, *atom, {falling_product(*n->word(), step_of(*atom)), {}});
  }
  return x;
}

Form multiply_out(const Form& x, const Atom& sum, const Rational& extra) {
  const Term base = make_atom(sum.kind, sum.argument);
  Form result;
  for (const Term& term : x.terms()) {
    const Form* own = term.exponent_of(sum);
    const Rational exponent = own != nullptr ? *own->fraction() + extra : extra;
    const std::int64_t count = std::max<std::int64_t>(exponent.floor().word(), 0);
    result =
        result + Form(term.without(sum) * pow(base, exponent - count)) * expanded_power(sum.argument, count);
  }
  return result;
}

}  // namespace reckon::number
