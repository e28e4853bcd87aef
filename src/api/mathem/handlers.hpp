#pragma once

#include "api/field.hpp"

/// The Math 'em methods. web/src/mathem/protocol.ts gives the shape of each.
namespace reckon::mathem {

using api::Field;
using api::Json;

Json solve_method(const Field& params);
Json new_method(const Field& params);
Json rules_method(const Field& params);
Json edit_method(const Field& params);
Json play_method(const Field& params);
Json log_method(const Field& params);

}  // namespace reckon::mathem
