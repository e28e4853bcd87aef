// Atoms, and products of their powers.
#include <algorithm>

#include "core/random.hpp"
#include "number/form.hpp"
#include "number/primes.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

void multiply_in(std::vector<Power>& powers, const Power& factor) {
  Account::spend(40 + 5 * static_cast<std::int64_t>(powers.size()));
  auto at = powers.begin();
  for (; at != powers.end() && at->atom->hash <= factor.atom->hash; ++at) {
    if (!identical(*at->atom, *factor.atom)) continue;
    at->exponent = at->exponent + factor.exponent;
    if (at->exponent.is_zero()) powers.erase(at);
    return;
  }
  powers.insert(at, factor);
}

void multiply_in_factors(std::vector<Power>& powers, const Integer& n, std::int64_t sign) {
  for (const Factor& factor : factorize(n)) {
    const Term base = make_atom(Atom::Kind::integer, Rational(factor.base));
    multiply_in(powers, {base.powers[0].atom, sign * factor.count});
  }
}

void count_nesting(const Form& x, Atom& outer) {
  for (const Term& term : x.terms()) {
    for (const Power& power : term.powers) {
      Account::spend(20);
      outer.nesting = std::max(outer.nesting, power.atom->nesting);
      outer.factorials = std::max(outer.factorials, power.atom->factorials);
      count_nesting(power.exponent, outer);
    }
  }
}

}  // namespace

bool identical(const Atom& a, const Atom& b) {
  return &a == &b || (a.hash == b.hash && a.kind == b.kind && identical(a.argument, b.argument));
}

const Form* Term::exponent_of(const Atom& atom) const {
  Account::spend(5 + 2 * static_cast<std::int64_t>(powers.size()));
  for (const Power& power : powers) {
    if (identical(*power.atom, atom)) return &power.exponent;
  }
  return nullptr;
}

Term Term::without(const Atom& atom) const {
  Term rest{coefficient, {}};
  for (const Power& power : powers) {
    if (!identical(*power.atom, atom)) rest.powers.push_back(power);
  }
  return rest;
}

Term make_atom(Atom::Kind kind, const Form& argument) {
  Account::spend(200);
  Atom atom{kind, argument, derive_seed(argument.hash(), static_cast<std::uint64_t>(kind)), 0, 0};
  count_nesting(argument, atom);
  ++atom.nesting;
  if (atom.is_factorial()) ++atom.factorials;
  return {1, {{std::make_shared<const Atom>(std::move(atom)), 1}}};
}

Term make_factorial(Atom::Kind kind, const Form& n) {
  const bool is_double = kind == Atom::Kind::double_factorial;
  const Rational* plain = n.fraction();
  if (plain == nullptr || *plain > (is_double ? max_written_double_factorial : max_written_factorial)) {
    return make_atom(kind, n);
  }
  return {falling_product(*plain->word(), is_double ? 2 : 1), {}};
}

Term as_term(const Form& positive) {
  return positive.single() != nullptr ? *positive.single() : make_atom(Atom::Kind::sum, positive);
}

Term factored(const Rational& value) {
  Term term;
  multiply_in_factors(term.powers, abs(value.numerator()), 1);
  multiply_in_factors(term.powers, value.denominator(), -1);
  return term;
}

Term abs(Term term) {
  term.coefficient = abs(term.coefficient);
  return term;
}

Term operator*(const Term& a, const Term& b) {
  Account::spend(150 + 20 * static_cast<std::int64_t>(a.powers.size()));
  Term product{a.coefficient * b.coefficient, a.powers};
  for (const Power& power : b.powers) multiply_in(product.powers, power);
  return product;
}

Term operator/(const Term& a, const Term& b) {
  Term inverse{b.coefficient.reciprocal(), b.powers};
  for (Power& power : inverse.powers) power.exponent = -power.exponent;
  return a * inverse;
}

Term pow(const Term& term, const Form& exponent) {
  if (exponent.is_zero()) return {};
  const Rational* plain = exponent.fraction();
  const bool writes_out =
      plain != nullptr && plain->is_whole() &&
      abs(plain->numerator()) * term.coefficient.bits() <= max_written_bits + term.coefficient.bits();
  Term result = writes_out ? Term{abs(term.coefficient).pow(*plain->word()), term.powers}
                           : factored(term.coefficient) * Term{1, term.powers};
  std::vector<Power> powers;
  for (const Power& power : result.powers) {
    // A product of forms that are not identically 0 may still multiply out to it.
    if (Form product = power.exponent * exponent; !product.is_zero())
      powers.push_back({power.atom, std::move(product)});
  }
  result.powers = std::move(powers);
  return result;
}

}  // namespace reckon::number
