#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <memory>

namespace reckon::number {

/// A whole number of any size. One that fits a machine word costs no allocation and no counted work; the rest
/// are Boost's, which only integer.cpp sees.
class Integer {
 public:
  /// `value` must not be the lowest int64, which has no negative.
  Integer(std::int64_t value = 0) : word_(value) {}

  [[nodiscard]] bool is_word() const { return !big_; }
  /// The value, if is_word().
  [[nodiscard]] std::int64_t word() const { return word_; }
  [[nodiscard]] int sign() const { return (word_ > 0) - (word_ < 0); }
  [[nodiscard]] bool is_odd() const;
  /// The number of binary digits in the magnitude.
  [[nodiscard]] std::int64_t bits() const;

  Integer operator-() const { return is_word() ? Integer(-word_) : in_full(Step::subtract, 0, *this); }

  friend Integer operator+(const Integer& a, const Integer& b) {
    std::int64_t sum = 0;
    const bool fits = words(a, b) && !__builtin_add_overflow(a.word_, b.word_, &sum) && sum != lowest;
    return fits ? sum : in_full(Step::add, a, b);
  }
  friend Integer operator-(const Integer& a, const Integer& b) {
    std::int64_t rest = 0;
    const bool fits = words(a, b) && !__builtin_sub_overflow(a.word_, b.word_, &rest) && rest != lowest;
    return fits ? rest : in_full(Step::subtract, a, b);
  }
  friend Integer operator*(const Integer& a, const Integer& b) {
    std::int64_t product = 0;
    const bool fits = words(a, b) && !__builtin_mul_overflow(a.word_, b.word_, &product) && product != lowest;
    return fits ? product : in_full(Step::multiply, a, b);
  }
  /// Division rounds towards zero, as for built-in integers.
  friend Integer operator/(const Integer& a, const Integer& b) {
    return words(a, b) ? a.word_ / b.word_ : in_full(Step::divide, a, b);
  }
  friend Integer operator%(const Integer& a, const Integer& b) {
    return words(a, b) ? a.word_ % b.word_ : in_full(Step::remainder, a, b);
  }
  friend bool operator==(const Integer& a, const Integer& b) {
    return a.word_ == b.word_ && (words(a, b) || compare_in_full(a, b) == 0);
  }
  friend std::strong_ordering operator<=>(const Integer& a, const Integer& b) {
    return words(a, b) ? a.word_ <=> b.word_ : compare_in_full(a, b) <=> 0;
  }
  friend Integer gcd(const Integer& a, const Integer& b);
  friend Integer shift(const Integer& value, std::int64_t places);

 private:
  enum class Step : std::uint8_t { add, subtract, multiply, divide, remainder, gcd, shift };
  struct Big;
  static constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();

  static bool words(const Integer& a, const Integer& b) { return a.is_word() && b.is_word(); }
  static Integer in_full(Step step, const Integer& a, const Integer& b);
  static std::int64_t cost(Step step, const Integer& a, const Integer& b);
  static int compare_in_full(const Integer& a, const Integer& b);

  std::int64_t word_;  // beside a Big, just its sign
  std::shared_ptr<const Big> big_;
};

Integer abs(const Integer& value);
Integer gcd(const Integer& a, const Integer& b);
Integer lcm(const Integer& a, const Integer& b);

/// value × 2^places, rounded down.
Integer shift(const Integer& value, std::int64_t places);

/// a ÷ b rounded down, for b > 0.
Integer floor_divide(const Integer& a, const Integer& b);

/// The remainder from 0 up, for modulus > 0.
std::int64_t modulo(const Integer& value, std::int64_t modulus);

Integer pow(Integer base, std::int64_t exponent);

/// The root of a number from 0 up, rounded down.
Integer floor_root(const Integer& value, std::int64_t index);

/// top × (top − step) × …, for as long as the factors are positive.
Integer falling_product(std::int64_t top, std::int64_t step);

}  // namespace reckon::number
