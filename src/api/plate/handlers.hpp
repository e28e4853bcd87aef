#pragma once

#include "api/field.hpp"

// What the rows of `plate_methods` run.
namespace reckon::api::plates {

Json solve_method(const Field& params);
Json check_method(const Field& params);
Json new_method(const Field& params);
Json issuers_method(const Field& params);
Json type_method(const Field& params);
Json play_method(const Field& params);

}  // namespace reckon::api::plates
