#pragma once

#include <optional>
#include <span>
#include <string>

#include "mathem/shuffle.hpp"
#include "mathem/solve.hpp"

namespace reckon::mathem {

enum class RuleSet { by_manual, by_module };

/// A wrong answer, and what is known of how it came about.
struct Miss {
  Value submitted;
  Value expected;
  /// The rules that gave `expected`.
  RuleSet rules;
  const Solution& solution;
  const Inputs& inputs;
  /// In stage 2: the shuffles that led to the board, and the answer before them.
  std::span<const Shuffle> shuffles;
  std::optional<Value> first_answer;
};

/// Says what was wanted and, if a common slip gives exactly what was submitted, names the slip.
std::string explain_miss(const Miss& miss);

}  // namespace reckon::mathem
