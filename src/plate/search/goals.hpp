#pragma once

#include "plate/search/digits.hpp"

namespace reckon::plate::search {

/// Which operand of its operator a gap is.
enum class Gap : std::uint8_t { left, right };

/// An equation with two digits placed and a gap for the other two: `3! = √(☐ × 4)` needs the value 9.
struct Goal {
  Fingerprint value;  ///< What the gap needs, which may be a wildcard or a root index.
  Cost cost;
  expr::Op op = expr::Op::add;
  const Target* target = nullptr;
  const Single* known = nullptr;
};

/// Works backwards from the digit that is a `side` by itself, through one operator and its `known` operand.
Table<Goal> build_goals(const Digit& side, const Digit& known, Gap gap, Reach reach);

}  // namespace reckon::plate::search
