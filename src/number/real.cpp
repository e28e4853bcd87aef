#include "number/real.hpp"

#include "number/classify.hpp"
#include "number/form.hpp"
#include "number/magnitude.hpp"
#include "number/sign.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

constexpr auto too_large = tl::unexpected(Fault::undecided);

template <class Step>
Outcome attempt(std::int64_t& balance, Step step) {
  return within<Outcome>(balance, too_large, step);
}

bool are_fractions(const Real& a, const Real& b) {
  return a.fraction() != nullptr && b.fraction() != nullptr;
}

std::optional<int> sign_of(const Real& x) {
  return x.fraction() != nullptr ? x.fraction()->sign() : sign(x.form());
}

Truth wholeness(const Real& x) {
  return x.fraction() != nullptr ? truth(x.fraction()->is_whole()) : is_whole(x.form());
}

Real settled(const Real& x) { return x.fraction() != nullptr ? x : Real(settle(x.form())); }

std::optional<Parity> parity_of(const Real& x) {
  const Rational* plain = x.fraction();
  if (plain == nullptr) return parity(x.form());
  if (!plain->denominator().is_odd()) return Parity::none;
  return plain->numerator().is_odd() ? Parity::odd : Parity::even;
}

Truth equality(const Real& a, const Real& b) {
  if (are_fractions(a, b)) return truth(*a.fraction() == *b.fraction());
  const Form difference = a.form() - b.form();
  if (const std::optional<int> side = sign(difference)) return truth(*side == 0);
  return is_proved_irrational(difference) ? Truth::no : Truth::undecided;
}

/// base^exponent for a positive base, if it is a short fraction that is quick to find.
std::optional<Rational> plain_power(const Rational& base, const Rational& exponent) {
  if (base == 1) return base;
  const Integer& count = exponent.numerator();
  if (abs(count) * base.bits() > max_written_bits) return std::nullopt;
  if (exponent.is_whole()) return base.pow(count.word());
  if (base.bits() > 128 || exponent.denominator() > base.bits()) return std::nullopt;
  const std::optional<Rational> root = base.root(exponent.denominator().word());
  return root ? std::optional(root->pow(count.word())) : std::nullopt;
}

/// A number that is not 0, with its sign, to a power.
Outcome power_of_nonzero(const Real& base, int base_sign, const Real& exponent, Fault if_not_real) {
  const std::optional<Parity> kind = base_sign < 0 ? parity_of(exponent) : Parity::even;
  if (!kind) return too_large;
  if (kind == Parity::none) return tl::unexpected(if_not_real);
  const int result_sign = kind == Parity::odd ? -1 : 1;
  if (are_fractions(base, exponent)) {
    if (const auto plain = plain_power(abs(*base.fraction()), *exponent.fraction())) {
      return Real(result_sign < 0 ? -*plain : *plain);
    }
  }
  Term result = pow(as_term(base_sign < 0 ? -base.form() : base.form()), exponent.form());
  result.coefficient = result.coefficient * result_sign;
  return Real(Form(std::move(result)));
}

Outcome raise(const Real& base, const Real& exponent, Fault if_not_real) {
  const std::optional<int> base_sign = sign_of(base);
  if (!base_sign) return too_large;
  if (*base_sign != 0) return power_of_nonzero(base, *base_sign, exponent, if_not_real);
  const std::optional<int> exponent_sign = sign_of(exponent);
  if (!exponent_sign) return too_large;
  return *exponent_sign > 0 ? Outcome(0) : tl::unexpected(Fault::zero_power);
}

Outcome quotient(const Real& a, const Real& b) {
  const std::optional<int> side = sign_of(b);
  if (!side) return too_large;
  if (*side == 0) return tl::unexpected(Fault::division_by_zero);
  if (are_fractions(a, b)) return Real(*a.fraction() / *b.fraction());
  return Real(a.form() * (Term{*side, {}} / as_term(b.form() * *side)));
}

Outcome factorial_of(const Real& x, Atom::Kind kind) {
  const Real n = settled(x);
  const std::optional<int> side = sign_of(n);
  if (side == -1) return tl::unexpected(Fault::negative_factorial);
  if (side == 0) return Real(1);
  const Truth whole = wholeness(n);
  if (whole == Truth::no) return tl::unexpected(Fault::broken_factorial);
  if (whole == Truth::undecided || !side) return too_large;
  if (n.fraction() == nullptr) {
    // What is proved about factorial atoms holds only for large arguments.
    if (!is_at_most(max_written_double_factorial + 1, n.form())) return too_large;
  } else if (*n.fraction() <= max_written_factorial) {
    return Real(falling_product(*n.fraction()->word(), kind == Atom::Kind::factorial ? 1 : 2));
  }
  return Real(Form(make_factorial(kind, n.form())));
}

Outcome plain_log(const Integer& base, const Integer& x) {
  std::int64_t count = 0;
  Integer reached = 1;
  for (; reached < x; reached = reached * base) ++count;
  return reached == x ? Outcome(count) : tl::unexpected(Fault::not_whole);
}

/// Intervals narrow the logarithm down to one whole number, and the power of that is compared exactly.
Outcome logarithm_of(const Real& base, const Real& x) {
  for (const Precision precision : precisions) {
    const std::optional<Interval> top = enclose_log(x.form(), precision);
    const std::optional<Interval> bottom = enclose_log(base.form(), precision);
    if (!top || !bottom || bottom->sign() <= 0) continue;
    const Interval ratio = divide(*top, *bottom, precision);
    if (ratio.top() > bits(precision) || ratio.first_whole() < ratio.last_whole()) continue;
    const Real count = Rational(ratio.last_whole());
    const Outcome reached = raise(base, count, Fault::not_whole);
    const Truth exact = reached ? equality(*reached, x) : Truth::undecided;
    if (exact == Truth::undecided) break;
    return exact == Truth::yes ? Outcome(count) : tl::unexpected(Fault::not_whole);
  }
  return too_large;
}

}  // namespace

Real::Real(const Form& form) {
  if (form.fraction() != nullptr) {
    fraction_ = *form.fraction();
  } else {
    form_ = std::make_shared<const Form>(form);
  }
}

Form Real::form() const { return form_ ? *form_ : Form(fraction_); }

Outcome Calculator::negate(const Real& x) {
  return attempt(balance_, [&] { return x.fraction() != nullptr ? Real(-*x.fraction()) : Real(-x.form()); });
}

Outcome Calculator::add(const Real& a, const Real& b) {
  return attempt(balance_, [&] {
    return are_fractions(a, b) ? Real(*a.fraction() + *b.fraction()) : Real(a.form() + b.form());
  });
}

Outcome Calculator::subtract(const Real& a, const Real& b) {
  return attempt(balance_, [&] {
    return are_fractions(a, b) ? Real(*a.fraction() - *b.fraction()) : Real(a.form() - b.form());
  });
}

Outcome Calculator::multiply(const Real& a, const Real& b) {
  return attempt(balance_, [&] {
    return are_fractions(a, b) ? Real(*a.fraction() * *b.fraction()) : Real(a.form() * b.form());
  });
}

Outcome Calculator::divide(const Real& a, const Real& b) {
  return attempt(balance_, [&] { return quotient(a, b); });
}

Outcome Calculator::power(const Real& base, const Real& exponent) {
  return attempt(balance_, [&] { return raise(base, settled(exponent), Fault::negative_base); });
}

Outcome Calculator::root(const Real& index, const Real& x) {
  return attempt(balance_, [&]() -> Outcome {
    const Real degree = settled(index);
    const Truth whole = wholeness(degree);
    const std::optional<int> side = sign_of(degree);
    if (whole == Truth::no || side.value_or(1) <= 0) return tl::unexpected(Fault::zeroth_root);
    const Outcome exponent = whole == Truth::yes ? quotient(1, degree) : too_large;
    return exponent ? raise(x, *exponent, Fault::even_root) : exponent;
  });
}

Outcome Calculator::factorial(const Real& x) {
  return attempt(balance_, [&] { return factorial_of(x, Atom::Kind::factorial); });
}

Outcome Calculator::double_factorial(const Real& x) {
  return attempt(balance_, [&] { return factorial_of(x, Atom::Kind::double_factorial); });
}

Outcome Calculator::whole_log(const Real& base, const Real& x) {
  return attempt(balance_, [&]() -> Outcome {
    if (are_fractions(base, x) && base.fraction()->word() && x.fraction()->word() && *base.fraction() > 1) {
      return plain_log(base.fraction()->numerator(), x.fraction()->numerator());
    }
    const std::optional<int> above_one = number::sign(base.form() - 1);
    const std::optional<int> positive = sign_of(x);
    if (above_one.value_or(1) <= 0 || positive.value_or(1) <= 0) return tl::unexpected(Fault::not_whole);
    if (!above_one || !positive) return too_large;
    return equality(x, 1) == Truth::yes ? Outcome(0) : logarithm_of(base, x);
  });
}

Truth Calculator::equal(const Real& a, const Real& b) {
  return within<Truth>(balance_, Truth::undecided, [&] { return equality(a, b); });
}

Truth Calculator::is_whole(const Real& x) {
  return within<Truth>(balance_, Truth::undecided, [&] { return wholeness(x); });
}

std::optional<int> Calculator::sign(const Real& x) {
  return within<std::optional<int>>(balance_, std::nullopt, [&] { return sign_of(x); });
}

}  // namespace reckon::number
