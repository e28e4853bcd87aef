#include "digits/shapes.hpp"

#include "expr/mathml.hpp"

namespace reckon::digits {

std::optional<WrittenAnswer> written(const std::optional<Answer>& answer, bool with_mathml) {
  if (!answer) return std::nullopt;
  const plate::Measure& measure = answer->measure;
  WrittenAnswer result{to_text(*answer), measure.operations, measure.score, measure.tier()};
  const expr::Equation& sides = answer->equation;
  if (with_mathml) result.mathml = sides.right.empty() ? to_mathml(sides.left) : to_mathml(sides);
  return result;
}

}  // namespace reckon::digits
