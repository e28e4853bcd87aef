#include "number/interval.hpp"

#include <algorithm>
#include <limits>

#include "number/work.hpp"

namespace reckon::number {
namespace {

constexpr std::int64_t series_guard_bits = 16;
constexpr std::int64_t max_exp_bits = 48;

Interval at_exponent(const Interval& x, std::int64_t exponent) {
  const std::int64_t places = x.exponent - exponent;
  return {shift(x.low, places), -shift(-x.high, places), exponent};
}

Interval rounded(const Interval& x, Precision precision) {
  const std::int64_t exponent = x.top() - bits(precision);
  return exponent > x.exponent ? at_exponent(x, exponent) : x;
}

bool is_exactly_zero(const Interval& x) { return x.low == 0 && x.high == 0; }

/// From the low end of `a` to the high end of `b`.
Interval span(const Interval& a, const Interval& b, Precision precision) {
  const std::int64_t exponent = std::max(a.top(), b.top()) - bits(precision);
  return {at_exponent(a, exponent).low, at_exponent(b, exponent).high, exponent};
}

// The two series below work on multiples of 2^−places and round every step down. Their terms are positive, so
// the sum is a lower bound. Each term ends up short by less than 4 units, and the tail left out is below 16.

/// ln(top ÷ bottom) = 2 artanh z for a ratio in [1, 2], where z ≤ 1/3.
Interval log_series(const Integer& top, const Integer& bottom, std::int64_t places) {
  Integer power = shift(top - bottom, places) / (top + bottom);
  const Integer square = shift(power * power, -places);
  Integer sum = 0;
  std::int64_t odd = 1;
  for (; power != 0; odd += 2, power = shift(power * square, -places)) sum = sum + power / odd;
  return {sum, sum + (2 * odd + 16), 1 - places};
}

/// e^x for x in [0, 1).
Interval exp_series(const Integer& x, std::int64_t places) {
  Integer term = shift(1, places);
  Integer sum = 0;
  std::int64_t count = 0;
  for (; term != 0; term = shift(term * x, -places) / ++count) sum = sum + term;
  return {sum, sum + (4 * count + 16), -places};
}

Interval log_of_point(const Integer& digits, std::int64_t exponent, Precision precision) {
  const std::int64_t octave = digits.bits() - 1;
  const Interval rest = log_series(digits, shift(1, octave), bits(precision) + series_guard_bits);
  const Interval octaves{octave + exponent, octave + exponent};
  return add(multiply(octaves, rounded(ln_2(), precision), precision), rest, precision);
}

/// e^x = 2^k × e^r, with k chosen so that r is in [0, 1) for every value that ln 2 may have.
Interval exp_of_point(const Interval& x, Precision precision) {
  const std::int64_t places = bits(precision) + series_guard_bits;
  const Interval fixed = at_exponent(x, -places);
  const Interval octave = at_exponent(ln_2(), -places);
  const bool negative = fixed.low.sign() < 0;
  const Integer k = floor_divide(fixed.low, negative ? octave.low : octave.high);
  const Integer least = fixed.low - k * (negative ? octave.low : octave.high);
  const Integer most = fixed.high - k * (negative ? octave.high : octave.low);
  const Interval series = exp_series(least, places);
  // The slope of e^r is below 3.
  return {series.low, series.high + 3 * (most - least), series.exponent + k.word()};
}

bool is_in_exp_range(const Integer& digits, std::int64_t exponent) {
  return digits == 0 || digits.bits() + exponent <= max_exp_bits;
}

/// Whether the width is below 2^−32 of the unit 2^scale.
bool is_narrow(const Interval& x, std::int64_t scale) {
  return x.low == x.high || (x.high - x.low).bits() + x.exponent < scale - 32;
}

}  // namespace

std::int64_t Interval::top() const { return std::max(low.bits(), high.bits()) + exponent; }
std::int64_t Interval::bottom() const { return std::min(low.bits(), high.bits()) + exponent - 1; }

Interval enclose(const Rational& value, Precision precision) {
  Interval top = rounded({value.numerator(), value.numerator()}, precision);
  if (value.is_whole()) return top;
  return divide(top, rounded({value.denominator(), value.denominator()}, precision), precision);
}

Interval between(const Rational& low, const Rational& high, Precision precision) {
  return span(enclose(low, precision), enclose(high, precision), precision);
}

Interval add(const Interval& a, const Interval& b, Precision precision) {
  if (is_exactly_zero(a)) return b;
  if (is_exactly_zero(b)) return a;
  const std::int64_t exponent =
      std::max(std::min(a.exponent, b.exponent), std::max(a.top(), b.top()) - bits(precision));
  const Interval x = at_exponent(a, exponent);
  const Interval y = at_exponent(b, exponent);
  return {x.low + y.low, x.high + y.high, exponent};
}

Interval multiply(const Interval& a, const Interval& b, Precision precision) {
  if (is_exactly_zero(a) || is_exactly_zero(b)) return {};
  if (a.sign() < 0) return -multiply(-a, b, precision);
  if (b.sign() < 0) return -multiply(a, -b, precision);
  const std::int64_t exponent = a.exponent + b.exponent;
  if (a.sign() > 0 && b.sign() > 0) return rounded({a.low * b.low, a.high * b.high, exponent}, precision);
  const std::array corners{a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high};
  const auto [least, most] = std::minmax_element(corners.begin(), corners.end());
  return rounded({*least, *most, exponent}, precision);
}

Interval divide(const Interval& a, const Interval& b, Precision precision) {
  const std::int64_t places = bits(precision) + b.high.bits();
  const Integer one = shift(1, places);
  return multiply(a, {one / b.high, one / b.low + 1, -places - b.exponent}, precision);
}

const Interval& ln_2() {
  static const Interval value = [] {
    // Charged to nobody, or a verdict could depend on what was checked before it.
    std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
    const Account account(unlimited);
    return log_series(2, 1, bits(Precision::fine) + 2 * series_guard_bits);
  }();
  return value;
}

std::optional<Interval> log(const Interval& x, Precision precision) {
  if (x.sign() <= 0) return std::nullopt;
  if (x.low == x.high && x.exponent == 0 && x.low == 1) return Interval{};
  const Interval least = log_of_point(x.low, x.exponent, precision);
  if (!is_narrow(x, x.bottom())) return span(least, log_of_point(x.high, x.exponent, precision), precision);
  // ln high − ln low ≤ (high − low) ÷ low.
  return add(least, {0, x.high - x.low, 1 - x.low.bits()}, precision);
}

std::optional<Interval> exp(const Interval& x, Precision precision) {
  if (is_exactly_zero(x)) return Interval{1, 1};
  if (!is_in_exp_range(x.high, x.exponent)) {
    if (x.high.sign() > 0) return std::nullopt;
    return Interval{0, 1, -(std::int64_t{1} << max_exp_bits)};
  }
  if (is_narrow(x, 0)) return rounded(exp_of_point(x, precision), precision);
  const Interval most = exp_of_point({x.high, x.high, x.exponent}, precision);
  if (!is_in_exp_range(x.low, x.exponent)) return Interval{0, most.high, most.exponent};
  return span(exp_of_point({x.low, x.low, x.exponent}, precision), most, precision);
}

}  // namespace reckon::number
