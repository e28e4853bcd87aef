// The grader, and through it the reader of markup and working.
#include <array>

#include "expr/print.hpp"
#include "harness.hpp"
#include "target/grade/steps.hpp"

namespace reckon::fuzz {

void completion(std::string_view input) {
  constexpr std::array<std::int64_t, 4> hand{2, 3, 5, 9};
  for (const target::Terms& terms :
       {target::Terms{}, {24, target::all_operators, false, target::StepRule::whole}}) {
    const target::Grade grade = target::grade(hand, terms, input);
    const expr::Span place = grade.check.span;
    require(place.begin <= place.end && place.end <= grade.answer.text.size(), "a place is in the answer");
    if (grade.verdict == target::GradeVerdict::correct) {
      const std::string expression = to_text(grade.check.answer, expr::Dialect::target);
      require(expression.size() > expr::max_answer_characters ||
                  check_on(terms, hand, expression).verdict == expr::Verdict::correct,
              "correct working amounts to a correct expression");
    }
    grade_steps(hand, terms, input, grade);
  }
}

}  // namespace reckon::fuzz
