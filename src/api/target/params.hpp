#pragma once

// The vocabulary of 24 in JSON. What is left out takes its value from `defaults`.

#include <span>
#include <string>
#include <string_view>

#include "api/field.hpp"
#include "api/json.hpp"
#include "target/deal.hpp"
#include "target/rules.hpp"
#include "target/solution.hpp"

namespace reckon::api {

/// A list of numbers and card names, or text as people type it.
target::Hand read_hand(const Field& numbers);

/// A list of names or symbols, or text such as `+ - x`.
target::Operators read_operators(const Field& operators);

/// From `target` and `operators`: all that binds an answer.
target::Rules read_goal(const Field& params, const target::Rules& defaults = {});
/// From those and `fractions`.
target::Rules read_rules(const Field& params, const target::Rules& defaults = {});

/// From the rules and `size`, `min`, `max`, `solvability` and `level`. A null level means any.
target::Dealing read_dealing(const Field& params, const target::Dealing& defaults = {});

Json to_json(target::Operators operators);
Json to_json(const target::Rules& rules);
Json to_json(const target::Dealing& dealing);

Json steps_as_text(std::span<const target::Step> steps);

/// A solution that the solver printed, typeset with stacked fractions.
std::string solution_mathml(std::string_view text);

}  // namespace reckon::api
