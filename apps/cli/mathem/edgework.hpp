#pragma once

#include <string>
#include <string_view>

#include "mathem/board.hpp"
#include "mathem/inputs.hpp"

/// Edgework as the terminal prints it, and reads it back.
namespace reckon::cli::math_em {

/// "serial AB3DE7, 3 batteries, 2 ports, indicators FRK CAR", as far as those are known.
std::string edgework_text(const mathem::Inputs& inputs);

struct BoardOnBomb {
  mathem::Board board;
  mathem::Inputs edgework;
};

/// Reads a board, and any `(serial …)` after it, which is how `mathem new` prints a deal.
BoardOnBomb parse_board_on_bomb(std::string_view text);

}  // namespace reckon::cli::math_em
