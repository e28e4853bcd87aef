#include "target/arithmetic.hpp"

#include <bit>
#include <numeric>

namespace reckon::target {
namespace {

__extension__ using Wide = __int128;

std::optional<Fraction> narrowed(Wide numerator, Wide denominator) {
  if (numerator > largest_step || numerator < -largest_step || denominator > largest_step) {
    return std::nullopt;
  }
  return Fraction{static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator)};
}

/// The binary algorithm of std::gcd is slow when one operand is far the larger, so one division comes first.
std::int64_t common_factor(Wide value, std::int64_t positive) {
  return positive == 1 ? 1 : std::gcd(static_cast<std::int64_t>(value % positive), positive);
}

std::optional<Fraction> exact_sum(Fraction a, Fraction b) {
  const std::int64_t shared = common_factor(a.denominator, b.denominator);
  const Wide numerator =
      Wide{a.numerator} * (b.denominator / shared) + Wide{b.numerator} * (a.denominator / shared);
  const std::int64_t excess = common_factor(numerator, shared);
  return narrowed(numerator / excess, Wide{a.denominator / shared} * (b.denominator / excess));
}

std::optional<Fraction> exact_product(Fraction a, Fraction b) {
  const Fraction first = reduced(a.numerator, b.denominator);
  const Fraction second = reduced(b.numerator, a.denominator);
  return narrowed(Wide{first.numerator} * second.numerator, Wide{first.denominator} * second.denominator);
}

std::optional<Fraction> exact_quotient(Fraction a, Fraction b) {
  if (b.numerator == 0) return std::nullopt;
  const std::int64_t sign = b.numerator < 0 ? -1 : 1;
  return exact_product(a, {sign * b.denominator, sign * b.numerator});
}

std::optional<std::int64_t> whole_power(std::int64_t base, std::int64_t exponent) {
  if (base <= 1) {
    return base == 0 && exponent == 0 ? std::nullopt : std::optional{base};
  }
  if (exponent >= std::numeric_limits<std::int64_t>::digits) return std::nullopt;
  std::int64_t result = 1;
  for (std::int64_t done = 0; done < exponent; ++done) {
    if (__builtin_mul_overflow(result, base, &result)) return std::nullopt;
  }
  return result;
}

std::optional<std::int64_t> whole_root(std::int64_t degree, std::int64_t radicand) {
  if (degree == 0) return std::nullopt;
  if (degree == 1 || radicand <= 1) return radicand;
  const auto highest_bit =
      static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(radicand))) - 1;
  if (degree > highest_bit) return std::nullopt;
  std::int64_t root = 0;
  for (std::int64_t bit = std::int64_t{1} << (highest_bit / degree); bit != 0; bit /= 2) {
    const auto power = whole_power(root + bit, degree);
    if (power == radicand) return root + bit;
    root += power && *power < radicand ? bit : 0;
  }
  return std::nullopt;
}

std::optional<std::int64_t> whole_log(std::int64_t base, std::int64_t value) {
  if (base <= 1) return std::nullopt;
  std::int64_t exponent = 0;
  std::int64_t power = 1;
  for (; power < value; ++exponent) {
    if (__builtin_mul_overflow(power, base, &power)) return std::nullopt;
  }
  return power == value ? std::optional{exponent} : std::nullopt;
}

template <class Function>
std::optional<Fraction> on_whole_numbers(Function function, Fraction left, Fraction right) {
  const auto result =
      is_whole(left) && is_whole(right) ? function(left.numerator, right.numerator) : std::nullopt;
  return result ? std::optional{Fraction{*result}} : std::nullopt;
}

}  // namespace

Fraction reduced(std::int64_t numerator, std::int64_t denominator) {
  const std::int64_t factor = common_factor(numerator, denominator);
  return factor == 1 ? Fraction{numerator, denominator} : Fraction{numerator / factor, denominator / factor};
}

std::optional<Fraction> apply(Operator op, Fraction left, Fraction right) {
  switch (op) {
    case Operator::add: return exact_sum(left, right);
    case Operator::subtract: return exact_sum(left, {-right.numerator, right.denominator});
    case Operator::multiply: return exact_product(left, right);
    case Operator::divide: return exact_quotient(left, right);
    case Operator::power: return on_whole_numbers(whole_power, left, right);
    case Operator::root: return on_whole_numbers(whole_root, left, right);
    case Operator::log: return on_whole_numbers(whole_log, left, right);
  }
  return std::nullopt;
}

std::string to_string(Fraction value) {
  std::string text =
      value.numerator < 0 ? "−" + std::to_string(-value.numerator) : std::to_string(value.numerator);
  return value.denominator == 1 ? text : text + "/" + std::to_string(value.denominator);
}

}  // namespace reckon::target
