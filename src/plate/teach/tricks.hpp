#pragma once

// The moves that a person learns, and how to recognise them in an answer.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/described.hpp"
#include "plate/teach/reading.hpp"

namespace reckon::plate {

/// Roughly from the plainest to the most surprising. Their names are promised, but not their order.
enum class Trick : std::uint8_t {
  mirror,
  move_equals,
  cancel,
  join,
  brackets,
  negative,
  times_zero,
  square_root,
  three_factorial,
  zero_factorial,
  power,
  power_of_zero_or_one,
  factorial,
  root_of_square,
  factorial_ratio,
  decimal,
  divide_by_decimal,
  double_factorial,
  nth_root,
  fractional_power,
};
BOOST_DESCRIBE_ENUM(Trick, mirror, move_equals, cancel, join, brackets, negative, times_zero, square_root,
                    three_factorial, zero_factorial, power, power_of_zero_or_one, factorial, root_of_square,
                    factorial_ratio, decimal, divide_by_decimal, double_factorial, nth_root, fractional_power)

struct TrickRow {
  Trick trick;
  std::string_view name;
  std::string_view sentence;
  /// A true equation of four digits, whose main trick it is.
  std::string_view example;
  /// What it takes to think of it, in the units of `effort_of`.
  int effort;
  /// Whether one part of an answer shows the trick.
  bool (*shows)(const Part& part, const Reading& answer);
};

/// In the order of `Trick`.
std::span<const TrickRow> trick_table();
inline const TrickRow& row_of(Trick trick) { return trick_table()[static_cast<std::size_t>(trick)]; }

/// The tricks of any answer, the main one first. What is wiped out plays no part: `0 × 3! = 0 × √4` is only
/// times zero. There is none in a plain answer such as `1 + 4 = 2 + 3`.
std::vector<Trick> tricks_of(const Reading& answer);
std::vector<Trick> tricks_of(const expr::Equation& answer);

/// The digits of the first part that shows the trick: "49" for the square root of `2 + 5 = √49`.
std::string digits_in(Trick trick, const Reading& answer);

}  // namespace reckon::plate
