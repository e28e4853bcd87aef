#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "target/check/check.hpp"
#include "target/countdown/round.hpp"
#include "target/countdown/solve.hpp"
#include "target/solution.hpp"

namespace reckon::target::countdown {

struct Marking {
  Check check;
  std::optional<Answer> answer;  ///< If it is legal.
};

/// A legal answer uses no tile twice and only positive whole steps. It is `correct` when no other comes
/// closer to the target, and otherwise `unbalanced`. Throws an InputError for a bad round, or for text that
/// is too long or not UTF-8.
Marking check(const Round& round, std::string_view text);

/// Why Countdown does not allow a step between two positive whole numbers, if it does not.
std::optional<std::string> forbidden_step(Operator op, std::int64_t left, std::int64_t right);

}  // namespace reckon::target::countdown
