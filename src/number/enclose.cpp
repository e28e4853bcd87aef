#include "number/enclose.hpp"

#include <algorithm>
#include <array>

#include "number/work.hpp"

namespace reckon::number {
namespace {

/// For a sum that is out of range, but in which one term is far larger than the rest.
std::optional<Interval> log_of_lopsided_sum(const Form& x, Precision precision) {
  std::vector<Interval> logs;
  for (const Term& term : x.terms()) {
    const std::optional<Interval> ln = enclose_log(term, precision);
    if (!ln) return std::nullopt;
    logs.push_back(*ln);
  }
  for (const Interval& largest : logs) {
    const auto is_far_below = [&](const Interval& ln) {
      const Interval gap = add(largest, -ln, precision);
      return &ln == &largest || (gap.sign() > 0 && gap.bottom() >= 10);
    };
    // Each of the rest is less than e^−1024 of it.
    if (std::all_of(logs.begin(), logs.end(), is_far_below))
      return add(largest, {-1, 1, -bits(precision)}, precision);
  }
  return std::nullopt;
}

std::optional<Interval> log_of_positive(const Form& x, Precision precision) {
  if (x.single() != nullptr) return enclose_log(*x.single(), precision);
  const std::optional<Interval> value = enclose(x, precision);
  return value ? log(*value, precision) : log_of_lopsided_sum(x, precision);
}

/// ½ ln 2π = 0.918938533204672741780329736405617639…
Interval half_ln_two_pi(Precision precision) {
  const Integer half = pow(10, 18);
  const Integer digits = 918'938'533'204'672'741 * half + 780'329'736'405'617'639;
  return divide({digits, digits + 1}, {half * half, half * half}, precision);
}

/// ln Γ(z + 1) by Stirling's series, whose remainder lies between 0 and the first term left out.
Interval log_gamma(const Interval& z, const Interval& ln_z, Precision precision) {
  Interval sum = add(multiply(add(z, {1, 1, -1}, precision), ln_z, precision), -z, precision);
  sum = add(sum, half_ln_two_pi(precision), precision);
  Interval power = divide({1, 1}, z, precision);
  const Interval step = multiply(power, power, precision);
  for (const std::int64_t divisor : {12, -360, 1260, -1680}) {
    if (power.top() < sum.exponent) break;
    sum = add(sum, multiply(power, enclose(Rational(1, divisor), precision), precision), precision);
    power = multiply(power, step, precision);
  }
  // Every coefficient, the next one (1/1188) too, is below 1/8.
  return add(sum, {-1, 1, power.top() - 3}, precision);
}

/// n!! = 2^(n/2) Γ(n/2 + 1), and √(2/π) times that if n is odd.
Interval log_double_factorial(const Atom& atom, Interval n, const Interval& ln_n, Precision precision) {
  --n.exponent;
  Interval even =
      add(multiply(n, ln_2(), precision), log_gamma(n, add(ln_n, -ln_2(), precision), precision), precision);
  const Rational* plain = atom.argument.fraction();
  if (plain == nullptr) return add(even, {-1, 0, -2}, precision);
  if (!plain->numerator().is_odd()) return even;
  return add(even, add(ln_2(), -half_ln_two_pi(precision), precision), precision);
}

std::optional<Interval> log_of_factorial(const Atom& atom, Precision precision) {
  const std::optional<Interval> n = enclose(atom.argument, precision);
  if (!n || n->sign() <= 0) return std::nullopt;
  const Interval ln_n = *log(*n, precision);
  if (atom.kind == Atom::Kind::factorial) return log_gamma(*n, ln_n, precision);
  return log_double_factorial(atom, *n, ln_n, precision);
}

std::optional<Interval> log_between(std::int64_t low_thousandths, std::int64_t high_thousandths) {
  const Precision precision = Precision::coarse;
  return log(between(Rational(low_thousandths, 1000), Rational(high_thousandths, 1000), precision),
             precision);
}

std::optional<Interval> work_out_log(const Atom& atom, Precision precision) {
  switch (atom.kind) {
    case Atom::Kind::integer:
    case Atom::Kind::sum: return log_of_positive(atom.argument, precision);
    case Atom::Kind::factorial:
    case Atom::Kind::double_factorial: return log_of_factorial(atom, precision);
    case Atom::Kind::logarithm: {
      const std::optional<Interval> inner = log_of_positive(atom.argument, precision);
      return inner ? log(abs(*inner), precision) : std::nullopt;
    }
    case Atom::Kind::stirling_rest: return log_between(918, 920);         // ½ ln 2π + 1/12n
    case Atom::Kind::double_stirling_rest: return log_between(346, 574);  // ½ ln 2 or ½ ln π, + 1/6n
    case Atom::Kind::log_rest: return log_between(303, 367);              // 1 ÷ 3(1 + ξ)³
    case Atom::Kind::exp_rest: return log_between(484, 516);              // e^ξ ÷ 2
  }
  return std::nullopt;
}

/// A logarithm that multiplies or divides needs no trip through its own logarithm and back.
std::optional<Interval> enclose_plain_logarithm(const Power& power, Precision precision) {
  const Rational* exponent = power.exponent.fraction();
  if (power.atom->kind != Atom::Kind::logarithm || exponent == nullptr || abs(*exponent) != 1)
    return std::nullopt;
  const std::optional<Interval> ln = log_of_positive(power.atom->argument, precision);
  if (!ln || ln->sign() == 0) return std::nullopt;
  const Interval value = abs(*ln);
  return exponent->sign() > 0 ? value : divide({1, 1}, value, precision);
}

std::optional<Interval> add_up(const Form& x, Precision precision) {
  Interval sum;
  for (const Term& term : x.terms()) {
    const std::optional<Interval> part = enclose(term, precision);
    if (!part) return std::nullopt;
    sum = add(sum, *part, precision);
  }
  return sum;
}

Cached<Interval>& slot(Enclosures& enclosures, Precision precision) {
  return enclosures[std::find(precisions.begin(), precisions.end(), precision) - precisions.begin()];
}

}  // namespace

std::optional<Interval> enclose(const Form& x, Precision precision) {
  if (x.is_zero()) return Interval{};
  Account::spend(50);
  Cached<Interval>& cached = slot(x.enclosures(), precision);
  if (!cached) cached.emplace(add_up(x, precision));
  return *cached;
}

std::optional<Interval> enclose(const Term& term, Precision precision) {
  Account::spend(200);
  Interval product = enclose(term.coefficient, precision);
  Interval ln;
  for (const Power& power : term.powers) {
    if (const std::optional<Interval> factor = enclose_plain_logarithm(power, precision)) {
      product = multiply(product, *factor, precision);
      continue;
    }
    const std::optional<Interval> part = enclose_log(power, precision);
    if (!part) return std::nullopt;
    ln = add(ln, *part, precision);
  }
  const std::optional<Interval> powers = exp(ln, precision);
  if (!powers) return std::nullopt;
  return multiply(product, *powers, precision);
}

std::optional<Interval> enclose_log(const Atom& atom, Precision precision) {
  Account::spend(50);
  Cached<Interval>& cached = slot(atom.log, precision);
  if (!cached) cached.emplace(work_out_log(atom, precision));
  return *cached;
}

std::optional<Interval> enclose_log(const Power& power, Precision precision) {
  const std::optional<Interval> base = enclose_log(*power.atom, precision);
  const std::optional<Interval> exponent = base ? enclose(power.exponent, precision) : std::nullopt;
  if (!exponent) return std::nullopt;
  return multiply(*base, *exponent, precision);
}

std::optional<Interval> enclose_log(const Term& term, Precision precision) {
  Interval sum = *log(enclose(abs(term.coefficient), precision), precision);
  for (const Power& power : term.powers) {
    const std::optional<Interval> part = enclose_log(power, precision);
    if (!part) return std::nullopt;
    sum = add(sum, *part, precision);
  }
  return sum;
}

}  // namespace reckon::number
