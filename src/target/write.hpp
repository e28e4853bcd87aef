#pragma once

#include "target/families.hpp"
#include "target/graph.hpp"
#include "target/solution.hpp"

namespace reckon::target {

/// The text and steps of a family's most natural member.
Solution write_solution(const Graph& graph, const Families& families, Index family);

}  // namespace reckon::target
