#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "expr/tree.hpp"
#include "plate/game/game.hpp"

namespace reckon::plate {

enum class Outcome : std::uint8_t {
  solved,
  retry,  ///< True, but not what the mode asks for.
  wrong,
  illegal,
  undecided,
};

constexpr std::string_view name(Outcome outcome) {
  constexpr std::array<std::string_view, 5> names = {"solved", "retry", "wrong", "illegal", "undecided"};
  return names[static_cast<int>(outcome)];
}

struct Feedback {
  Outcome outcome = Outcome::illegal;
  std::string message;
  int points = 0;
  std::optional<expr::Span> place;
};

/// What an answer would achieve in the game's mode.
Feedback judge(const Game& game, std::string_view answer);

}  // namespace reckon::plate
