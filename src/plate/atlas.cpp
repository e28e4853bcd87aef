#include "plate/atlas.hpp"

#include <cstdint>

namespace reckon::plate {
namespace {

// Defines distinct_options, and for each plate options_of_plate (an index into it) and ideas_of_plate.
#include "plate/atlas_data.inc"

}  // namespace

Level Profile::level() const {
  switch (tier()) {
    case Tier::basic: return ideas >= many_basic_ideas ? Level::easy : Level::medium;
    case Tier::advanced: return ideas >= many_advanced_ideas ? Level::medium : Level::hard;
    default: return Level::expert;
  }
}

Profile profile(Plate plate) {
  return {ToolOptions(distinct_options[options_of_plate[plate.number]]), ideas_of_plate[plate.number]};
}

}  // namespace reckon::plate
