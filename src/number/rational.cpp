#include "number/rational.hpp"

namespace reckon::number {

Rational::Rational(const Integer& numerator, const Integer& denominator) {
  const Integer common = gcd(numerator, denominator) * denominator.sign();
  numerator_ = numerator / common;
  denominator_ = denominator / common;
}

Rational Rational::reduced(Integer numerator, Integer denominator) {
  Rational result(std::move(numerator));
  result.denominator_ = std::move(denominator);
  return result;
}

std::optional<std::int64_t> Rational::word() const {
  if (!is_whole() || !numerator_.is_word()) return std::nullopt;
  return numerator_.word();
}

Rational Rational::reciprocal() const {
  return sign() < 0 ? reduced(-denominator_, -numerator_) : reduced(denominator_, numerator_);
}

Rational Rational::pow(std::int64_t exponent) const {
  if (exponent < 0) return reciprocal().pow(-exponent);
  return reduced(number::pow(numerator_, exponent), number::pow(denominator_, exponent));
}

std::optional<Rational> Rational::root(std::int64_t index) const {
  Rational candidate = reduced(floor_root(numerator_, index), floor_root(denominator_, index));
  if (candidate.pow(index) != *this) return std::nullopt;
  return candidate;
}

Rational operator+(const Rational& a, const Rational& b) {
  if (a.is_whole() && b.is_whole()) return a.numerator_ + b.numerator_;
  const Integer top = a.numerator_ * b.denominator_ + b.numerator_ * a.denominator_;
  const Integer bottom = a.denominator_ * b.denominator_;
  return a.is_whole() || b.is_whole() ? Rational::reduced(top, bottom) : Rational(top, bottom);
}

Rational operator*(const Rational& a, const Rational& b) {
  if (a.is_whole() && b.is_whole()) return a.numerator_ * b.numerator_;
  const Integer down = gcd(a.numerator_, b.denominator_);
  const Integer up = gcd(b.numerator_, a.denominator_);
  return Rational::reduced(a.numerator_ / down * (b.numerator_ / up),
                           a.denominator_ / up * (b.denominator_ / down));
}

}  // namespace reckon::number
