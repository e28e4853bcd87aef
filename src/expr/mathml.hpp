#pragma once

#include <cstdint>
#include <string>

#include "expr/tree.hpp"

// Trees to one <math> element of MathML Core. It is made from the tree alone, so no typed text can reach it.
namespace reckon::expr {

enum class Division : std::uint8_t {
  sign,     // 8 ÷ 3
  stacked,  // 8 over 3
};

std::string to_mathml(const Tree& tree, Division division = Division::sign);
std::string to_mathml(const Equation& equation, Division division = Division::sign);

}  // namespace reckon::expr
