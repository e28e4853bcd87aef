#include "plate/survey.hpp"

namespace reckon::plate {

Survey survey(Plate plate) {
  Profile found{find_tool_options(plate)};
  found.ideas = static_cast<int>(ideas(plate, ToolSet::all(), found.tier()).size());
  return {found, most_basic(plate, ToolSet::all(), found.tier()).value(), shortest(plate).value()};
}

}  // namespace reckon::plate
