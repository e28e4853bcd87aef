#pragma once

#include <string>
#include <vector>

#include "plate/game/rules.hpp"
#include "plate/solver.hpp"

namespace reckon::plate {

/// Where an equation's = goes, which operations an answer uses, and what both sides equal.
std::string equals_hint(const Answer& answer);
std::string operations_hint(const Answer& answer);
std::string value_hint(const Answer& answer);

/// The hints taken so far. They all describe one answer: the most basic within the tools in play, or in
/// Eco a shortest. In Today and on the road trip, the first names its trick.
std::vector<std::string> hints(const Challenge& challenge, int taken);

}  // namespace reckon::plate
