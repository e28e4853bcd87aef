#include "mathem/operators.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "mathem/board.hpp"

namespace reckon::mathem {
namespace {

Value modulo(Value dividend, Value divisor) { return divisor == 0 ? 0 : dividend % divisor; }

/// Sixteen tiles cannot bring an input to 2³¹, so its square has room.
std::uint64_t squared(Value value) { return static_cast<std::uint64_t>(value * value); }

Value doubled_hypotenuse(Value hi, Value lo) { return isqrt(4 * (squared(hi) + squared(lo))); }

Value other_leg(Value hi, Value lo) {
  const std::uint64_t gap = squared(hi - lo);
  return isqrt(std::max(gap, squared(lo)) - std::min(gap, squared(lo)));
}

/// Removes the last balanced ternary digit of a number, and returns it.
Value take_trit(Value& value) {
  const Value remainder = value % 3;
  value = (value / 3) + (remainder / 2);
  return remainder == 2 ? -1 : remainder;
}

Value ternary_product(Value hi, Value lo) {
  Value product = 0;
  for (Value weight = 1; lo > 0; weight *= 3) product += weight * take_trit(hi) * take_trit(lo);
  return std::abs(product);
}

Value digit_count(Value value) {
  Value count = 1;
  for (; value >= 10; value /= 10) ++count;
  return count;
}

Value squared_lengths(Value hi, Value lo) {
  return (digit_count(hi) * digit_count(hi)) + (digit_count(lo) * digit_count(lo));
}

Value one_bits(Value value) { return std::popcount(static_cast<std::uint64_t>(value)); }

constexpr std::array<Operator, 14> operator_table{{
    {"+", "sum", "Add the two numbers.", [](Value hi, Value lo) { return hi + lo; }},
    {"-", "difference", "Take the smaller from the larger.", [](Value hi, Value lo) { return hi - lo; }},
    {"/", "modulo", "The remainder when the larger is divided by the smaller; 0 if that is 0.", modulo},
    {"^", "XOR", "In binary, keep the bits that exactly one of the two has.",
     [](Value hi, Value lo) { return hi ^ lo; }},
    {"++", "doubled hypotenuse", "Add the squares, take the root, double it, then round down.",
     doubled_hypotenuse},
    {"+-", "ternary product",
     "Write both in balanced ternary (digits −1, 0, 1) and multiply place by place. Read that as "
     "balanced ternary, without its sign.",
     ternary_product},
    {"+/", "harmonic mean", "Twice the product over the sum, rounded down; 0 if either is 0.",
     [](Value hi, Value lo) -> Value { return lo == 0 ? 0 : 2 * hi * lo / (hi + lo); }},
    {"+^", "OR", "In binary, keep the bits that either has.", [](Value hi, Value lo) { return hi | lo; }},
    {"--", "other leg",
     "Square the smaller, and square the difference. Take the root of the gap between those "
     "squares, rounded down.",
     other_leg},
    {"-/", "squared lengths", "Count the digits of each, square both counts and add. 0 has one.",
     squared_lengths},
    {"-^", "AND", "In binary, keep the bits that both have.", [](Value hi, Value lo) { return hi & lo; }},
    {"//", "double modulo",
     "Take the larger modulo the smaller, then the smaller modulo that; 0 if a divisor is 0.",
     [](Value hi, Value lo) { return modulo(lo, modulo(hi, lo)); }},
    {"/^", "one bits multiplied", "Count the ones in each number's binary, and multiply.",
     [](Value hi, Value lo) { return one_bits(hi) * one_bits(lo); }},
    {"^^", "Gray code XOR", "XOR the Gray codes and decode the result, which is just XOR.",
     [](Value hi, Value lo) { return hi ^ lo; }},
}};

/// The last four bits of + - / ^ differ, and the blank face takes a slot that they leave free.
constexpr std::size_t slot_of(char face) { return face == blank_face ? 0 : face & 0xF; }

constexpr auto operator_rows = [] {
  std::array<std::array<std::uint8_t, 16>, 16> rows{};
  for (std::size_t row = 0; row < operator_table.size(); ++row) {
    const std::string_view faces = operator_table[row].spelling;
    const std::size_t one = slot_of(faces[0]);
    const std::size_t other = slot_of(faces.size() == 1 ? blank_face : faces[1]);
    rows[one][other] = rows[other][one] = static_cast<std::uint8_t>(row);
  }
  return rows;
}();

}  // namespace

std::span<const Operator> operators() { return operator_table; }

const Operator& operator_of(char first, char last) {
  return operator_table[operator_rows[slot_of(first)][slot_of(last)]];
}

Value isqrt(std::uint64_t square) {
  // The float only proposes; integers settle the last unit.
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(square)));
  while (__uint128_t{root} * root > square) --root;
  while (__uint128_t{root + 1} * (root + 1) <= square) ++root;
  return static_cast<Value>(root);
}

}  // namespace reckon::mathem
