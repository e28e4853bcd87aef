#pragma once

#include <string>
#include <vector>

#include "plate/game/game.hpp"

namespace reckon::plate {

/// The hints taken so far. They all describe one answer: the most basic within the tools in play, or in
/// Eco a shortest.
std::vector<std::string> hints(const Game& game);

}  // namespace reckon::plate
