#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "target/arithmetic.hpp"
#include "target/rules.hpp"

namespace reckon::target {

struct Operand {
  Fraction value;
  /// The earlier step that made it; none for one of the given numbers.
  std::optional<std::uint8_t> step = std::nullopt;
};

struct Step {
  Operand left;
  Operator op = Operator::add;
  Operand right;
  Fraction result;
};

struct Solution {
  /// `8 ÷ (3 − 8 ÷ 3)`
  std::string text;
  /// In the order of working. The first combines two of the given numbers; the last gives the target.
  std::vector<Step> steps;
};

bool has_whole_steps(const Solution& solution);

/// `8 ÷ 3 = 8/3`, `8 ÷ (1/3) = 24`, `root(3, 64) = 4`
std::string to_string(const Step& step);

}  // namespace reckon::target
