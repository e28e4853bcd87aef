#pragma once

#include <array>
#include <optional>
#include <span>

#include "expr/tokens.hpp"
#include "expr/verdict.hpp"
#include "plate/plate.hpp"

namespace reckon::plate {

/// How typed text spends a plate's digits, which it must use in order and once each.
struct DigitUse {
  std::array<bool, Plate::length> spent{};
  std::optional<expr::Rejection> mistake;  ///< The first digit that is out of order, or one too many.
};

DigitUse digit_use(Plate plate, std::span<const expr::Token> tokens);

/// The same for a finished answer, where a digit left over is a mistake too.
std::optional<expr::Rejection> digit_mistake(Plate plate, std::span<const expr::Token> tokens);

}  // namespace reckon::plate
