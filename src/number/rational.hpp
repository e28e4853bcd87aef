#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "number/integer.hpp"

namespace reckon::number {

/// A fraction in lowest terms, with a positive denominator.
class Rational {
 public:
  Rational(std::int64_t whole = 0) : numerator_(whole) {}
  Rational(Integer whole) : numerator_(std::move(whole)) {}
  /// `denominator` must not be 0.
  Rational(const Integer& numerator, const Integer& denominator);

  [[nodiscard]] const Integer& numerator() const { return numerator_; }
  [[nodiscard]] const Integer& denominator() const { return denominator_; }
  [[nodiscard]] int sign() const { return numerator_.sign(); }
  [[nodiscard]] bool is_whole() const { return denominator_ == 1; }
  /// The value, if it is whole and fits a machine word.
  [[nodiscard]] std::optional<std::int64_t> word() const;
  [[nodiscard]] Integer floor() const { return floor_divide(numerator_, denominator_); }
  /// The binary digits that it takes to write.
  [[nodiscard]] std::int64_t bits() const { return numerator_.bits() + denominator_.bits() - 1; }

  Rational operator-() const { return reduced(-numerator_, denominator_); }
  [[nodiscard]] Rational reciprocal() const;
  /// 0 has no negative power.
  [[nodiscard]] Rational pow(std::int64_t exponent) const;
  /// The root of a number from 0 up, if it is a fraction.
  [[nodiscard]] std::optional<Rational> root(std::int64_t index) const;

  friend Rational operator+(const Rational& a, const Rational& b);
  friend Rational operator*(const Rational& a, const Rational& b);
  friend Rational operator-(const Rational& a, const Rational& b) { return a + -b; }
  friend Rational operator/(const Rational& a, const Rational& b) { return a * b.reciprocal(); }
  friend bool operator==(const Rational& a, const Rational& b) = default;
  friend std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    return a.numerator_ * b.denominator_ <=> b.numerator_ * a.denominator_;
  }

 private:
  static Rational reduced(Integer numerator, Integer denominator);

  Integer numerator_;
  Integer denominator_ = 1;
};

inline Rational abs(const Rational& value) { return value.sign() < 0 ? -value : value; }

}  // namespace reckon::number
