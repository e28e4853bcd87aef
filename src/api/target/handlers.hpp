#pragma once

#include "api/field.hpp"

namespace reckon::api {

Json solve_target(const Field& params);
Json deal_target(const Field& params);
Json check_target(const Field& params);
Json play_target(const Field& params);

Json solve_countdown(const Field& params);
Json check_countdown(const Field& params);
Json deal_countdown(const Field& params);
Json play_countdown(const Field& params);

}  // namespace reckon::api
