#include "target/solution.hpp"

#include <algorithm>

namespace reckon::target {

bool has_whole_steps(const Solution& solution) {
  return std::all_of(solution.steps.begin(), solution.steps.end(),
                     [](const Step& step) { return is_whole(step.result); });
}

std::string to_string(const Step& step) {
  const auto operand = [&](Fraction value) {
    const bool plain = is_whole(value) || (value.numerator > 0 && step.op != Operator::divide);
    return plain ? to_string(value) : "(" + to_string(value) + ")";
  };
  const std::string left = operand(step.left.value);
  const std::string right = operand(step.right.value);
  const std::string sign{symbol(step.op)};
  const std::string result = " = " + to_string(step.result);
  if (step.op == Operator::root || step.op == Operator::log) {
    return sign + "(" + left + ", " + right + ")" + result;
  }
  return left + (step.op == Operator::power ? sign : " " + sign + " ") + right + result;
}

}  // namespace reckon::target
