#pragma once

#include <cstdint>
#include <vector>

#include "target/countdown/round.hpp"

namespace reckon::target::countdown {

struct CensusRow {
  std::vector<std::int64_t> tiles;  // in rising order
  int targets_reached = 0;          // of the 900
};

/// Every set of six tiles that the box can deal, in rising order, worked out from nothing.
std::vector<CensusRow> census(int threads = 1);

}  // namespace reckon::target::countdown
