#include "number/sign.hpp"

#include <algorithm>

#include "number/enclose.hpp"
#include "number/magnitude.hpp"
#include "number/rewrite.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

using Sign = std::optional<int>;

/// Limits on multiplying out: the power of a sum, and the index of a root of one.
constexpr std::int64_t max_sum_power = 24;
constexpr std::int64_t max_sum_index = 16;

Sign times(Sign sign, int factor) { return sign ? Sign(*sign * factor) : sign; }

Sign evident_sign(const Form& x) {
  if (x.is_zero()) return 0;
  const int first = x.terms().front().coefficient.sign();
  const auto agrees = [first](const Term& term) { return term.coefficient.sign() == first; };
  return std::all_of(x.terms().begin(), x.terms().end(), agrees) ? Sign(first) : std::nullopt;
}

bool is_sum(const Power& power) { return power.atom->kind == Atom::Kind::sum; }

/// The sum that no other sum in `x` contains.
const Atom* outermost_sum(const Form& x) {
  const Atom* outermost = nullptr;
  for (const Atom* atom : atoms_of(x)) {
    if (atom->kind != Atom::Kind::sum) continue;
    if (outermost == nullptr || atom->nesting > outermost->nesting) outermost = atom;
  }
  return outermost;
}

/// The exponents that a sum has in the terms of a form, if they are all fractions.
struct Exponents {
  Rational least;
  Rational range;
  Integer index = 1;  // they differ by multiples of 1 ÷ index
};

std::optional<Rational> plain_exponent(const Term& term, const Atom& atom) {
  const Form* exponent = term.exponent_of(atom);
  if (exponent == nullptr) return 0;
  return exponent->fraction() != nullptr ? std::optional(*exponent->fraction()) : std::nullopt;
}

std::optional<Exponents> exponents_of(const Form& x, const Atom& sum) {
  std::vector<Rational> all;
  for (const Term& term : x.terms()) {
    const std::optional<Rational> exponent = plain_exponent(term, sum);
    if (!exponent) return std::nullopt;
    all.push_back(*exponent);
  }
  const auto [least, most] = std::minmax_element(all.begin(), all.end());
  Exponents exponents{*least, *most - *least};
  for (const Rational& exponent : all)
    exponents.index = lcm(exponents.index, (exponent - *least).denominator());
  return exponents;
}

/// Tries one method after another, the cheapest first. Each either proves a sign or gives nothing.
class Prover {
 public:
  Sign sign(const Form& x) {
    if (const Sign evident = evident_sign(x)) return evident;
    const Descent descent;
    if (const auto value = enclose(x, Precision::coarse); value && value->sign() != 0) return value->sign();
    if (const Form related = relate(x); !identical(related, x)) return sign(related);

    const Lead lead = magnitudes_.lead(x);
    if (lead.sign() != 0) return lead.sign();
    const Form written = write_out_factorials(x);
    if (atoms_of(written).size() < atoms_of(x).size()) return sign(written);

    Sign found = x.terms().size() == 2 ? by_ratio(x.terms()[0], x.terms()[1]) : std::nullopt;
    if (!found) found = by_removing_a_root(x);
    if (!found && lead.factor) found = by_intervals(x, Precision::medium);
    if (!found && x.terms().size() > 2) found = by_series(x, lead.term);
    if (!found && lead.factor) found = by_intervals(x, Precision::fine);
    return found || identical(written, x) ? found : sign(written);
  }

 private:
  Sign by_intervals(const Form& x, Precision precision) {
    const int found = magnitudes_.lead(x, precision).sign();
    return found != 0 ? Sign(found) : std::nullopt;
  }

  /// For two terms of opposite sign: which side of 1 their ratio is on.
  Sign by_ratio(const Term& a, const Term& b) {
    const Term ratio = abs(a / b);
    Sign side = by_whole_power(ratio);
    if (!side) side = by_common_exponent(ratio);
    for (int further = 0; further < 2 && !side && has_ordinary_atom(ratio); ++further) {
      if (const std::optional<Form> ln = magnitudes_.logarithm(ratio, further)) side = sign(*ln);
    }
    return times(side, a.coefficient.sign());
  }

  /// ln R^e = e ln R: a long exponent need not be multiplied by the logarithm of every prime in R.
  Sign by_common_exponent(const Term& ratio) {
    Term base = factored(ratio.coefficient) * Term{1, ratio.powers};
    if (base.powers.empty() || base.powers[0].exponent.fraction() != nullptr) return std::nullopt;
    const Form common = base.powers[0].exponent;
    for (Power& power : base.powers) {
      const Rational multiple = power.exponent.terms()[0].coefficient / common.terms()[0].coefficient;
      if (!(power.exponent - common * multiple).is_zero()) return std::nullopt;
      power.exponent = multiple;
    }
    const Sign side = sign(Form(base) - 1);
    return side ? times(sign(common), *side) : side;
  }

  /// Any positive power of a ratio is on the same side of 1. This picks one that leaves no root of a sum, or
  /// for roots of integers alone, one that is a plain fraction.
  Sign by_whole_power(Term ratio) {
    const auto sum = std::find_if(ratio.powers.begin(), ratio.powers.end(), is_sum);
    const bool has_sum = sum != ratio.powers.end();
    if (has_sum && sum->exponent.single() != nullptr)
      ratio = pow(ratio, Term{} / abs(*sum->exponent.single()));
    Integer index = 1;
    for (const Power& power : ratio.powers) {
      if (has_sum && !is_sum(power)) continue;
      if (power.exponent.fraction() == nullptr) return std::nullopt;
      index = lcm(index, power.exponent.fraction()->denominator());
    }
    if (index > max_sum_power) return std::nullopt;
    const Form excess = Form(pow(ratio, Rational(index))) - 1;
    if (!has_sum) return evident_sign(excess);
    const Sign found = by_removing_a_root(excess);
    return found || outermost_sum(excess) != nullptr ? found : sign(excess);
  }

  /// Clears the outermost sum from denominators. If a root of it is left, x = A + B, where B has that root as
  /// a factor; when A and B pull opposite ways, raising both to a power removes the root.
  Sign by_removing_a_root(const Form& x) {
    const Atom* sum = outermost_sum(x);
    const std::optional<Exponents> exponents = sum != nullptr ? exponents_of(x, *sum) : std::nullopt;
    if (!exponents || exponents->range > max_sum_power || exponents->index > max_sum_index)
      return std::nullopt;
    const Form cleared = multiply_out(x, *sum, -exponents->least);
    const std::int64_t index = exponents->index.word();
    if (index == 1) return sign(cleared);

    std::int64_t prime = 2;
    while (index % prime != 0) ++prime;
    Form a;
    Form b;
    std::int64_t class_of_b = 0;
    for (const Term& term : cleared.terms()) {
      const std::int64_t term_class = modulo((*plain_exponent(term, *sum) * index).numerator(), prime);
      if (term_class != 0 && class_of_b != 0 && term_class != class_of_b) return std::nullopt;
      class_of_b = std::max(class_of_b, term_class);
      Form& part = term_class == 0 ? a : b;
      part = part + term;
    }
    return by_powers_of_parts(a, b, prime);
  }

  Sign by_powers_of_parts(const Form& a, const Form& b, std::int64_t power) {
    const Sign sign_a = sign(a);
    const Sign sign_b = sign_a ? sign(b) : std::nullopt;
    if (!sign_b) return std::nullopt;
    if (*sign_a * *sign_b >= 0) return *sign_a != 0 ? sign_a : sign_b;
    return times(sign(expanded_power(a * *sign_a, power) - expanded_power(b * *sign_b, power)), *sign_a);
  }

  /// Where the largest term t nearly cancels against −t e^L, puts −t (L + θ L²) in place of the two.
  Sign by_series(const Form& x, const Term& largest) {
    if (series_left_ == 0) return std::nullopt;
    for (const Term& term : x.terms()) {
      if (term.coefficient.sign() == largest.coefficient.sign()) continue;
      const Term ratio = term / largest;
      const std::optional<Form> ln = has_ordinary_atom(ratio) ? magnitudes_.logarithm(ratio) : std::nullopt;
      if (!ln) continue;
      --series_left_;
      const Form rest = x - term - largest;
      Sign found;
      if (magnitudes_.is_tiny(*ln)) {
        found = sign(rest - Form(largest) * (*ln + *ln * *ln * make_atom(Atom::Kind::exp_rest, *ln)));
      } else if (sign(*ln) == 0) {
        found = sign(rest);
      }
      ++series_left_;
      if (found) return found;
    }
    return std::nullopt;
  }

  Magnitudes magnitudes_;
  int series_left_ = 2;
};

/// The one fraction with a small denominator that `x` is close to.
std::optional<Rational> nearby_fraction(const Form& x) {
  constexpr std::int64_t denominator = 55'440;  // a multiple of every number up to 12
  for (const Precision precision : precisions) {
    const std::optional<Interval> value = enclose(x, precision);
    if (!value) continue;
    if (value->top() > bits(Precision::fine)) break;
    const Interval scaled = multiply(*value, {denominator, denominator}, precision);
    if (scaled.first_whole() > scaled.last_whole()) break;
    if (scaled.first_whole() == scaled.last_whole()) return Rational(scaled.first_whole(), denominator);
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> sign(const Form& x) { return Prover().sign(x); }

bool is_at_most(const Form& a, const Form& b) { return sign(b - a).value_or(-1) >= 0; }

Form settle(const Form& x) {
  if (x.fraction() != nullptr) return x;
  Form written = write_out_factorials(relate(x));
  if (written.fraction() != nullptr) return written;
  const std::optional<Rational> guess = outermost_sum(x) != nullptr ? nearby_fraction(x) : std::nullopt;
  return guess && sign(x - *guess) == 0 ? *guess : x;
}

}  // namespace reckon::number
