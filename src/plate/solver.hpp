#pragma once

#include <optional>
#include <vector>

#include "expr/tree.hpp"
#include "plate/plate.hpp"
#include "plate/tool_options.hpp"
#include "plate/tools.hpp"

/// Searches from nothing, within the bounds in docs/plate-solver.md. Every answer has been confirmed by the
/// checker. All of it is thread-safe, and keeps the tables that it builds for the next call.
///
/// `tools` are those that an answer may use: `switches.switched_on()` for a setting of the switches, and
/// that `& ToolSet::up_to(tier)` to stay within a tier as well.
namespace reckon::plate {

struct Answer {
  expr::Equation equation;
  Measure measure;
};

/// Lowest tier, then score, then work under roots and factorials.
std::optional<Answer> most_basic(Plate plate, ToolSet tools = ToolSet::all());

/// Fewest operations, then most basic.
std::optional<Answer> shortest(Plate plate, ToolSet tools = ToolSet::all());

/// The most basic answer of each idea in the lowest tier that `tools` can solve, most basic first.
std::vector<Answer> ideas(Plate plate, ToolSet tools = ToolSet::all());

/// Which sets of tools solve the plate. The atlas has this ready.
ToolOptions find_tool_options(Plate plate);

}  // namespace reckon::plate
