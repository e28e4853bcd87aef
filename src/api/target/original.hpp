#pragma once

// The two routes of laurelmay/24game, for programs that were written against it. Both throw InputError.

#include "api/json.hpp"

namespace reckon::api {

/// `POST /api/solve-24`
Json solve_24(const Json& request);

/// `POST /api/random-game`. The caller adds a `seed` to the request.
Json random_game(const Json& request);

}  // namespace reckon::api
