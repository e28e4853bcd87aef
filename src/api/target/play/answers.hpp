#pragma once

#include <string_view>

#include "api/field.hpp"
#include "expr/tree.hpp"
#include "target/countdown/deal.hpp"
#include "target/countdown/solve.hpp"

// Rounds and answers as JSON, for the methods that solve, check and play.
namespace reckon::api {

namespace countdown = target::countdown;

/// `{start, end}` in the UTF-16 units of `text`.
Json place_json(std::string_view text, expr::Span span);

/// `{expression, mathml, steps}`
Json answer_json(const expr::Tree& answer);
/// The same, with `value`, `distance` and `tiles_used`.
Json answer_json(const countdown::Round& round, const countdown::Answer& answer);

/// From `numbers` and `target`.
countdown::Round read_round(const Field& params);
/// From `large` and `exact`.
countdown::Dealing read_countdown_dealing(const Field& params);

}  // namespace reckon::api
