#pragma once

/// The two C library functions whose last bit decides the module's harmonic mean. They are worked
/// out here in integers, because that bit differs from one C library to the next.
namespace reckon::mathem {

/// The base-10 logarithm of x ≥ 1, with the roundings that glibc 2.36 makes along the way.
double portable_log10(double x);

/// 10 to the power of `exponent`, from 0 to 15, rounded to the nearest double.
double portable_pow10(double exponent);

}  // namespace reckon::mathem
