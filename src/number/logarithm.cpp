// Exact logarithms of terms, as forms. What a series leaves over is kept as an atom with known bounds.
#include <algorithm>

#include "number/magnitude.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

/// ln(1 + x), for a tiny x.
Form log_near_one(const Form& x) {
  const Form square = x * x;
  return x - square * Rational(1, 2) + square * x * make_atom(Atom::Kind::log_rest, x);
}

}  // namespace

std::optional<Form> Magnitudes::logarithm(const Term& term, int further) {
  int deepest = 0;
  for (const Power& power : term.powers) {
    if (power.atom->kind <= Atom::Kind::sum) deepest = std::max(deepest, power.atom->factorials);
  }
  return log_of_term(term, deepest - further);
}

std::optional<Form> Magnitudes::log_of_term(const Term& term, int open) {
  const Descent descent;
  const Term product = factored(term.coefficient) * Term{1, term.powers};
  Form sum;
  for (const Power& power : product.powers) {
    const std::optional<Form> base = log_of_power(power, open);
    if (!base) return std::nullopt;
    sum = sum + *base * power.exponent;
  }
  return sum;
}

/// The logarithm of the power's atom.
std::optional<Form> Magnitudes::log_of_power(const Power& power, int open) {
  const Atom& atom = *power.atom;
  if (atom.kind == Atom::Kind::sum) return log_of_sum(atom.argument, open);
  if (atom.is_factorial() && atom.factorials >= open) return stirling(atom, open);
  Form magnitude = make_atom(Atom::Kind::logarithm, Term{1, {{power.atom, 1}}});
  if (atom.is_whole()) return magnitude;
  const std::optional<Scale> ln = log_scale(atom);
  if (!ln) return std::nullopt;
  return ln->sign > 0 ? magnitude : -magnitude;
}

/// ln(t (1 + ε)) = ln t + ln(1 + ε), for the largest term t.
std::optional<Form> Magnitudes::log_of_sum(const Form& x, int open) {
  if (x.single() != nullptr) return log_of_term(*x.single(), open);
  const Term largest = abs(lead(x).term);
  const std::optional<Form> ln_largest = log_of_term(largest, open);
  if (!ln_largest) return std::nullopt;
  const Form quotient = x * (Term{} / largest);
  const Form excess = quotient - 1;
  if (is_tiny(excess)) return *ln_largest + log_near_one(excess);
  const std::optional<Scale> side = scale(excess);
  if (!side) return std::nullopt;
  return *ln_largest + Form(side->sign) * make_atom(Atom::Kind::logarithm, quotient);
}

/// Factors would hide how close ln n is to ln(n + 1). So a number is measured from a neighbour, if one was
/// seen.
Form Magnitudes::log_of_long_number(const Rational& n) {
  for (const auto& [anchor, ln_anchor] : anchors_) {
    const Rational gap = n - anchor;
    if (gap.sign() == 0) return ln_anchor;
    if (gap.bits() + 16 < anchor.bits()) return ln_anchor + log_near_one(gap / anchor);
  }
  return anchors_.emplace_back(n, make_atom(Atom::Kind::logarithm, n)).second;
}

std::optional<Form> Magnitudes::stirling(const Atom& factorial, int open) {
  const Form& n = factorial.argument;
  const std::optional<Form> ln_n =
      n.fraction() != nullptr ? log_of_long_number(*n.fraction()) : log_of_sum(n, open);
  if (!ln_n) return std::nullopt;
  const Form half = Rational(1, 2);
  if (factorial.kind == Atom::Kind::factorial)
    return (n + half) * *ln_n - n + make_atom(Atom::Kind::stirling_rest, n);
  return half * ((n + 1) * *ln_n - n) + make_atom(Atom::Kind::double_stirling_rest, n);
}

}  // namespace reckon::number
