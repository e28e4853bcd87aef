#include "number/real.hpp"

namespace reckon::number {

Outcome Calculator::negate(const Real& x) { return Real(-*x.fraction()); }
Outcome Calculator::add(const Real& a, const Real& b) { return Real(*a.fraction() + *b.fraction()); }
Outcome Calculator::subtract(const Real& a, const Real& b) { return Real(*a.fraction() - *b.fraction()); }
Outcome Calculator::multiply(const Real& a, const Real& b) { return Real(*a.fraction() * *b.fraction()); }
Outcome Calculator::divide(const Real& a, const Real& b) {
  if (sign(b) == 0) return tl::unexpected(Fault::division_by_zero);
  return Real(*a.fraction() / *b.fraction());
}
Outcome Calculator::power(const Real& base, const Real& exponent) {
  const Rational& x = *base.fraction();
  const Rational& e = *exponent.fraction();
  if (x.sign() == 0) return e.sign() > 0 ? Outcome(base) : tl::unexpected(Fault::zero_power);
  if (x.sign() < 0 && !e.denominator().is_odd()) return tl::unexpected(Fault::negative_base);
  const int sign = x.sign() < 0 && e.numerator().is_odd() ? -1 : 1;
  if (abs(x) == 1) return Real(sign);
  if (abs(e) * x.bits() > 20000 || !e.denominator().is_word()) return tl::unexpected(Fault::undecided);
  const auto rooted = abs(x).root(e.denominator().word());
  if (!rooted) return tl::unexpected(Fault::undecided);
  return Real(rooted->pow(e.numerator().word()) * sign);
}
Outcome Calculator::root(const Real& index, const Real& x) {
  if (sign(index) != 1 || is_whole(index) != Truth::yes) return tl::unexpected(Fault::zeroth_root);
  if (sign(x) == -1 && !index.fraction()->numerator().is_odd()) return tl::unexpected(Fault::even_root);
  return power(x, index.fraction()->reciprocal());
}
namespace {
Outcome falling(const Rational& x, int step) {
  if (x.sign() < 0) return tl::unexpected(Fault::negative_factorial);
  if (!x.is_whole()) return tl::unexpected(Fault::broken_factorial);
  if (x > 1000) return tl::unexpected(Fault::undecided);
  return Real(falling_product(*x.word(), step));
}
}  // namespace
Outcome Calculator::factorial(const Real& x) { return falling(*x.fraction(), 1); }
Outcome Calculator::double_factorial(const Real& x) { return falling(*x.fraction(), 2); }
Outcome Calculator::whole_log(const Real& base, const Real& x) {
  Rational reached = 1;
  for (int k = 0; *base.fraction() > 1 && reached <= *x.fraction();
       ++k, reached = reached * *base.fraction()) {
    if (reached == *x.fraction()) return Real(k);
  }
  return tl::unexpected(Fault::not_whole);
}
Truth Calculator::equal(const Real& a, const Real& b) { return truth(*a.fraction() == *b.fraction()); }
Truth Calculator::is_whole(const Real& x) { return truth(x.fraction()->is_whole()); }
std::optional<int> Calculator::sign(const Real& x) { return x.fraction()->sign(); }

std::string display(const Real& x) {
  const Rational& value = *x.fraction();
  if (value.bits() > 60) return "?";
  return (value.sign() < 0 ? "−" : "") + std::to_string(abs(value.numerator()).word()) +
         (value.is_whole() ? "" : "/" + std::to_string(value.denominator().word()));
}

}  // namespace reckon::number
