#pragma once

#include <cstdint>
#include <span>
#include <string_view>

/// The four operators and their ten pairs, as the manual defines them.
namespace reckon::mathem {

using Value = std::int64_t;

struct Operator {
  /// One face, or two in the order + - / ^.
  std::string_view spelling;
  std::string_view name;
  std::string_view rule;
  /// Every operator is symmetric, so it takes the larger input first.
  Value (*apply)(Value hi, Value lo);
};

std::span<const Operator> operators();

/// The operator that a pair of faces makes, or one face if `last` is blank.
const Operator& operator_of(char first, char last);

/// The square root, rounded down.
Value isqrt(std::uint64_t square);

}  // namespace reckon::mathem
