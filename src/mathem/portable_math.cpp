#include "mathem/portable_math.hpp"

#include <cmath>
#include <cstdint>

namespace reckon::mathem {
namespace {

/// A number below 256, with 120 bits after the point.
using Fixed = __uint128_t;
constexpr int half_width = 60;
constexpr Fixed fixed_one = Fixed{1} << (2 * half_width);

constexpr Fixed fixed_product(Fixed a, Fixed b) {
  constexpr Fixed low = (Fixed{1} << half_width) - 1;
  const Fixed a_high = a >> half_width;
  const Fixed b_high = b >> half_width;
  return (a_high * b_high) + ((a_high * (b & low)) >> half_width) + ((b_high * (a & low)) >> half_width);
}

constexpr Fixed fixed_quotient(std::uint64_t top, std::uint64_t bottom) {
  const Fixed shifted = Fixed{top} << half_width;
  return ((shifted / bottom) << half_width) + (((shifted % bottom) << half_width) / bottom);
}

/// ln(top / bottom), for a ratio from 1 to 2, by the series 2(t + t³/3 + t⁵/5 + …).
constexpr Fixed fixed_ln(std::uint64_t top, std::uint64_t bottom) {
  const Fixed t = fixed_quotient(top - bottom, top + bottom);
  const Fixed t_squared = fixed_product(t, t);
  Fixed sum = 0;
  Fixed power = t;
  for (unsigned odd = 1; power != 0; odd += 2) {
    sum += power / odd;
    power = fixed_product(power, t_squared);
  }
  return 2 * sum;
}

/// eˣ, for x below 1, by the series 1 + x + x²/2! + ….
Fixed fixed_exp(Fixed x) {
  Fixed sum = 0;
  Fixed term = fixed_one;
  for (unsigned n = 1; term != 0; ++n) {
    sum += term;
    term = fixed_product(term, x) / n;
  }
  return sum;
}

constexpr Fixed ln_2 = fixed_ln(2, 1);
constexpr Fixed ln_10 = (3 * ln_2) + fixed_ln(5, 4);

double nearest_double(Fixed x) { return std::ldexp(static_cast<double>(x), -2 * half_width); }

}  // namespace

double portable_log10(double x) {
  constexpr double log10_e = 0.434294481903251816668;
  constexpr double log10_2_head = 0.301029995663611771306;
  constexpr double log10_2_tail = 3.69423907715893078616e-13;

  int exponent = 0;
  const auto mantissa = static_cast<std::uint64_t>(std::ldexp(std::frexp(x, &exponent), 53));
  const double doublings = exponent - 1;
  const double ln_mantissa = nearest_double(fixed_ln(mantissa, std::uint64_t{1} << 52));
  const double small_parts = doublings * log10_2_tail + log10_e * ln_mantissa;
  return small_parts + doublings * log10_2_head;
}

double portable_pow10(double exponent) {
  const auto fixed_exponent = static_cast<Fixed>(std::ldexp(exponent, 2 * half_width));
  const Fixed ln_result = fixed_product(fixed_exponent, ln_10);
  const auto doublings = static_cast<int>(ln_result / ln_2);
  return std::ldexp(nearest_double(fixed_exp(ln_result % ln_2)), doublings);
}

}  // namespace reckon::mathem
