#pragma once

#include <string>
#include <vector>

#include "digits/game/challenge.hpp"

namespace reckon::digits {

/// The first few of the hints, each of which tells more of one answer.
std::vector<std::string> hints(const Challenge& challenge, int taken);

/// What to say of a puzzle whose key is empty.
std::string_view lack_of_answer(const Key& key);

}  // namespace reckon::digits
