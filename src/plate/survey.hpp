#pragma once

#include "plate/atlas.hpp"
#include "plate/solver.hpp"

namespace reckon::plate {

/// One plate's row of the atlas.
struct Survey {
  Profile profile;
  Answer basic;
  Answer shortest;
};

/// Works the row out from nothing, without the embedded atlas.
Survey survey(Plate plate);

}  // namespace reckon::plate
