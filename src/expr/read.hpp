#pragma once

#include <tl/expected.hpp>

#include <optional>
#include <string_view>

#include "expr/dialect.hpp"
#include "expr/tree.hpp"
#include "expr/verdict.hpp"

// Text to trees. A mistake in the writing comes back as a Rejection. Text that is not UTF-8, or is longer
// than `max_answer_characters`, is a bad request and throws InputError.
//
// The reader knows no game's rules: in either dialect it reads every operator, and any numbers.
namespace reckon::expr {

template <typename T>
using Reading = tl::expected<T, Rejection>;

/// An expression with no = sign.
Reading<Tree> read_expression(std::string_view text, Dialect dialect = Dialect::plates);

/// Two expressions around one = sign.
Reading<Equation> read_equation(std::string_view text, Dialect dialect = Dialect::plates);

struct TargetAnswer {
  Tree expression;
  std::optional<Node> stated_total;  // the lone number in `… = 24` or `24 = …`
};

/// An answer to 24 or Countdown.
Reading<TargetAnswer> read_target_answer(std::string_view text);

struct DraftSide {
  std::optional<Tree> tree;  // absent when the side is empty, or cannot be read
  bool finished = false;     // false when brackets had to be closed, or a last operator left out
};

struct Draft {
  DraftSide left;
  DraftSide right;
};

/// As much as can be made of half-typed text, for running totals: `2 × (3 +` is read as `2 × (3)`.
Draft read_draft(std::string_view text, Dialect dialect = Dialect::plates);

}  // namespace reckon::expr
