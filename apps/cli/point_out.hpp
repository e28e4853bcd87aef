#pragma once

#include <string_view>

#include "api/json.hpp"

namespace reckon::cli {

/// Prints the answer, with a line of marks under the `place` of its mistake.
void point_out(std::string_view answer, const api::Json& place);

}  // namespace reckon::cli
