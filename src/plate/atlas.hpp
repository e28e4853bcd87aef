#pragma once

#include "plate/plate.hpp"
#include "plate/tool_options.hpp"
#include "plate/tools.hpp"

namespace reckon::plate {

/// From this many ideas on, a Basic plate is Easy and an Advanced plate is Medium.
constexpr int many_basic_ideas = 2;
constexpr int many_advanced_ideas = 8;

/// What dealing and the first hint need to know about a plate.
struct Profile {
  ToolOptions options;
  int ideas = 0;

  Tier tier() const { return options.tier().value_or(Tier::expert); }
  Level level() const;

  bool operator==(const Profile&) const = default;
};

/// Looks the plate up in the embedded atlas, which is the solver's output. It never searches.
Profile profile(Plate plate);

}  // namespace reckon::plate
