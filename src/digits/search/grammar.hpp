#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "digits/puzzle.hpp"
#include "digits/search/value.hpp"
#include "expr/tree.hpp"

// What a search may write, what each step costs, and which of two equally cheap answers reads better.
namespace reckon::digits::search {

/// A set of the steps that can stand at the top of an expression. `Op::number` stands for a decimal point.
class Ops {
 public:
  constexpr Ops() = default;
  constexpr Ops(std::initializer_list<expr::Op> ops) {
    for (const expr::Op op : ops) bits_ |= 1U << static_cast<int>(op);
  }

  constexpr bool has(expr::Op op) const { return (bits_ >> static_cast<int>(op) & 1) != 0; }

  friend constexpr Ops operator|(Ops a, Ops b) { return Ops(a.bits_ | b.bits_); }
  friend constexpr Ops operator-(Ops a, Ops b) { return Ops(a.bits_ & ~b.bits_); }

 private:
  explicit constexpr Ops(unsigned bits) : bits_(bits) {}

  unsigned bits_ = 0;
};

constexpr Ops sums = {expr::Op::add, expr::Op::subtract};
constexpr Ops products = {expr::Op::multiply, expr::Op::divide};

/// Tops that an operand need not have, since a form that costs no more always covers them: a + (b − c) is
/// a + b − c, a × −b is −a × b, and −(a + b) is −a − b.
constexpr Ops needless_under(expr::Op parent, bool on_right) {
  constexpr Ops minus = {expr::Op::negate};
  if (parent == expr::Op::negate) return minus | sums | products;
  if (on_right && sums.has(parent)) return minus | sums;
  if (on_right && products.has(parent)) return minus | products;
  return {};
}

/// The operators that give `result` whatever one operand is, as in 0 × ☐, 1^☐ and ☐√1.
inline Ops wiping_out(const Value& result) {
  constexpr Ops powers = {expr::Op::power, expr::Op::root};
  if (result.is_zero()) return products | powers;
  return result.is_unit() ? powers : Ops{};
}

/// What a search makes least.
enum class Aim : std::uint8_t { operations, score };

/// The binary operators of one price.
struct Shelf {
  int price = 0;
  Ops ops;
  bool whole_powers = false;
  bool fractional_powers = false;

  bool has_power(const Value& exponent) const;
};

struct Unary {
  expr::Op op = expr::Op::negate;
  int price = 0;
};

struct Grammar {
  Grammar(const Rules& played, Aim aim);

  /// Whether any step can give an irrational number.
  bool has_roots() const {
    using plate::Tool;
    return !(rules.tools & plate::ToolSet{Tool::sqrt, Tool::root, Tool::fractional_power}).empty();
  }

  Rules rules;
  std::vector<Shelf> shelves;
  std::vector<Unary> unaries;
  bool may_wipe_out = true;  ///< Whether a step may make an operand idle, as 0 × 2012 and 1^76 do.
  int point_price = 0;       ///< 0 if there are no decimal points.
};

/// Awkwardness decides between answers of one cost. It adds up over the steps of an expression, so the best
/// expression is made of the best parts. In order of weight: score, the cost under roots and factorials,
/// brackets, values that are not small whole numbers, and − and ÷ where + and × would do.
int awkwardness_of_step(expr::Op op, int cost_inside);
int awkwardness_of_brackets(expr::Op parent, bool on_right, expr::Op child);
int awkwardness_of_value(const Value& value);
int awkwardness_of_exponent(const Value& exponent);

}  // namespace reckon::digits::search
