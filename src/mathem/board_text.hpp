#pragma once

#include <optional>
#include <string_view>

#include "mathem/board.hpp"

/// Boards as people type and paste them. A fault is an InputError that names the cell.
namespace reckon::mathem {

/// All sixteen tiles, in any letter case, with any or no separators, perhaps copied from a log.
Board parse_board(std::string_view text);

/// The same, but the text may stop early, and a face may be `_`. Cells not reached are empty.
Board parse_unfinished_board(std::string_view text);

/// The face or colour that a typed character stands for.
std::optional<char> face_of(char32_t typed);
std::optional<Colour> colour_of(char32_t typed);

}  // namespace reckon::mathem
