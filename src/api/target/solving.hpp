#pragma once

#include "api/field.hpp"
#include "api/json.hpp"

namespace reckon::api {

/// `target.solve`
Json solve_target(const Field& params);

/// `target.new`
Json deal_target(const Field& params);

}  // namespace reckon::api
