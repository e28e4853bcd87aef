#pragma once

// The settings of 24 as flags.

#include <initializer_list>
#include <vector>

#include "api/target/check.hpp"
#include "cli/command.hpp"
#include "target/play/settings.hpp"

namespace reckon::cli {

constexpr Option target_option{"target", "N", "The number to make (default: 24)"};
constexpr Option operators_option{"operators", "LIST",
                                  "Of add, subtract, multiply, divide, power, root, log; or all"};
constexpr Option at_most_once_option{"at-most-once", "", "Let an answer leave numbers unused"};
constexpr Option whole_steps_option{"whole-steps", "", "Refuse a step that is negative or a fraction"};
constexpr Option fractions_option{"fractions", "", "Let a step be a fraction or negative"};
constexpr Option lowest_option{"min", "N", "The lowest number (default: 1)"};
constexpr Option highest_option{"max", "N", "The highest number (default: 13)"};

/// The options that `target::read_dealing` reads, and then `others`.
std::vector<Option> dealing_options(std::initializer_list<Option> others);

api::TargetTerms read_terms(const Arguments& arguments);

}  // namespace reckon::cli
