#pragma once

#include <compare>
#include <cstdint>

#include "number/interval.hpp"

namespace reckon::number {

enum class Round : std::int8_t { down = -1, up = 1 };

/// A whole number of any size, roughly: ±2^2^…^top, with `height` twos. It bounds logarithms that no interval
/// can hold, such as that of a factorial taken 160 times.
class Tower {
 public:
  /// `whole` must be below 2^40 in magnitude.
  constexpr Tower(std::int64_t whole = 0) : top_(whole) {}
  /// digits × 2^exponent.
  Tower(const Integer& digits, std::int64_t exponent, Round round);

  [[nodiscard]] int sign() const { return (top_ > 0) - (top_ < 0); }
  [[nodiscard]] bool is_plain() const { return height_ == 0; }
  /// The value, if is_plain().
  [[nodiscard]] std::int64_t plain() const { return top_; }

  Tower operator-() const;
  friend Tower add(Tower a, Tower b, Round round);
  friend Tower exp2(Tower x, Round round);
  /// `x` must be positive.
  friend Tower log2(Tower x, Round round);

  friend bool operator==(Tower, Tower) = default;
  friend std::strong_ordering operator<=>(Tower a, Tower b);

 private:
  static Tower normal(int height, std::int64_t top, Round round);

  int height_ = 0;
  std::int64_t top_ = 0;  // carries the sign; below 2^40, and at least 40 unless plain, so the order is exact
};

/// Bounds on log₂ of a magnitude.
struct Size {
  Tower low;
  Tower high;

  Size operator-() const { return {-high, -low}; }
  friend Size operator+(Size a, Size b) {
    return {add(a.low, b.low, Round::down), add(a.high, b.high, Round::up)};
  }
};

/// A number that is not 0, roughly.
struct Scale {
  int sign = 1;
  Size size;

  /// Bounds on the number itself.
  [[nodiscard]] Size bounds() const;
};

}  // namespace reckon::number
