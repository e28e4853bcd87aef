#pragma once

#include <vector>

#include "plate/plate.hpp"
#include "plate/tools.hpp"

namespace reckon::test {

/// The measure of every true equation of up to `operations`, found the slow and obvious way: write out every
/// expression of each side, and ask the checker about each pair that floating point finds close.
std::vector<plate::Measure> measures_of_every_answer(plate::Plate plate, int operations);

}  // namespace reckon::test
