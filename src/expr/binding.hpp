#pragma once

#include <cstdint>

#include "expr/tree.hpp"

namespace reckon::expr {

/// The rules of the grammar, loosest first. An operand needs brackets when it is looser than its place asks
/// for.
enum class Binding : std::uint8_t { sum, product, sign, factorial, radical };

constexpr Binding binding(Op op) {
  switch (op) {
    case Op::add:
    case Op::subtract: return Binding::sum;
    case Op::multiply:
    case Op::divide: return Binding::product;
    case Op::negate:
    case Op::power: return Binding::sign;
    case Op::factorial:
    case Op::double_factorial: return Binding::factorial;
    default: return Binding::radical;
  }
}

/// What the right operand of + − × ÷ needs, since they group from the left.
constexpr Binding right_binding(Op op) {
  return binding(op) == Binding::sum ? Binding::product : Binding::sign;
}

}  // namespace reckon::expr
