#pragma once

#include <string>
#include <string_view>

#include "plate/tools.hpp"

// Phrases that several of the game's sentences share.
namespace reckon::plate {

/// "1 point", "2 points".
std::string counted(int count, std::string_view noun);

/// "Easy" for "easy".
std::string capitalised(std::string_view word);

/// "a square root (√) or a factorial (!)". A bare ! would read as punctuation.
std::string in_words(ToolSet tools, std::string_view conjunction);

/// Why Restricted refuses that key.
std::string key_is_off(Tool tool);

}  // namespace reckon::plate
