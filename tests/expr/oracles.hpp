#pragma once

#include <optional>

#include "expr/tree.hpp"
#include "expr/verdict.hpp"

// Independent judges of an equation. Each gives `undecided` where it cannot tell, or would take too long.
namespace reckon::test {

/// Exact, for numbers of modest size.
expr::Verdict calcium_verdict(const expr::Equation& equation);

struct ArbFinding {
  expr::Verdict verdict = expr::Verdict::undecided;
  /// Of left − right.
  std::optional<int> sign;
};

/// Ball arithmetic at 8,192 bits, whose exponents are unbounded: it reaches numbers such as (99!)!.
ArbFinding arb_finding(const expr::Equation& equation);

}  // namespace reckon::test
