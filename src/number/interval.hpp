#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "number/rational.hpp"

namespace reckon::number {

/// The bits that an interval keeps. The finest tells 490 stacked square roots from 1, twice over.
enum class Precision : std::int16_t { coarse = 96, medium = 320, fine = 1100 };

inline constexpr std::array precisions{Precision::coarse, Precision::medium, Precision::fine};

constexpr std::int64_t bits(Precision precision) { return static_cast<std::int64_t>(precision); }

/// [low, high] × 2^exponent. Every operation rounds outwards, in whole numbers only, so the true value stays
/// inside and every platform gets the same bounds.
struct Interval {
  Integer low;
  Integer high;
  std::int64_t exponent = 0;

  /// 0 when it holds 0, and so tells nothing.
  [[nodiscard]] int sign() const { return low.sign() == high.sign() ? low.sign() : 0; }
  /// Every value inside is smaller than 2^top() in magnitude.
  [[nodiscard]] std::int64_t top() const;
  /// Every value inside is at least 2^bottom() in magnitude, if sign() is not 0.
  [[nodiscard]] std::int64_t bottom() const;
  /// The least and the greatest whole number inside; first > last when there is none. top() must be modest.
  [[nodiscard]] Integer first_whole() const { return -shift(-low, exponent); }
  [[nodiscard]] Integer last_whole() const { return shift(high, exponent); }

  Interval operator-() const { return {-high, -low, exponent}; }
};

Interval enclose(const Rational& value, Precision precision);
Interval between(const Rational& low, const Rational& high, Precision precision);

Interval add(const Interval& a, const Interval& b, Precision precision);
Interval multiply(const Interval& a, const Interval& b, Precision precision);
/// `b` must be positive.
Interval divide(const Interval& a, const Interval& b, Precision precision);

const Interval& ln_2();

/// Nothing unless `x` is positive.
std::optional<Interval> log(const Interval& x, Precision precision);

/// Nothing above e^(2^48). What is below the reciprocal of that is enclosed together with 0.
std::optional<Interval> exp(const Interval& x, Precision precision);

/// For an interval that holds 0, the interval itself.
inline Interval abs(const Interval& x) { return x.sign() < 0 ? -x : x; }

}  // namespace reckon::number
