#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mathem/shuffle.hpp"

/// Shuffles in the log's sentences, and in a short form for typing at speed:
///
///     Swap rows 2 and 4.                     r24
///     Shift column 2 up.                     c2u
///     Cycle tiles A3 → A4 → D4 → D3 → A3.    a3d4ccw
namespace reckon::mathem {

std::string to_sentence(const Shuffle& shuffle);
std::string to_short_form(const Shuffle& shuffle);

/// One shuffle in either form.
std::optional<Shuffle> read_shuffle(std::string_view text);

/// Any number of them, or an InputError that quotes the first that is none.
std::vector<Shuffle> parse_shuffles(std::string_view text);

}  // namespace reckon::mathem
