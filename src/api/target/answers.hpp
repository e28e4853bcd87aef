#pragma once

#include "api/field.hpp"
#include "expr/tree.hpp"
#include "target/countdown/deal.hpp"
#include "target/countdown/solve.hpp"

// Rounds and answers as JSON, for the methods that solve, check and play.
namespace reckon::api {

namespace countdown = target::countdown;

/// `{expression, mathml, steps}`
Json answer_json(const expr::Tree& answer);
/// The same, with `value`, `distance` and `tiles_used`.
Json answer_json(const countdown::Round& round, const countdown::Answer& answer);

/// From `numbers` and `target`.
countdown::Round read_round(const Field& params);
/// From `large` and `exact`.
countdown::Dealing read_countdown_dealing(const Field& params);

}  // namespace reckon::api
