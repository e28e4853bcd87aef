#pragma once

// The slow, obvious solver: it builds every expression, and applies the rule for sameness as it is written.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

#include "target/rules.hpp"
#include "target/solution.hpp"

namespace reckon::test {

class BruteForce {
 public:
  BruteForce(const target::Hand& hand, const target::Rules& rules, bool dropping = true);

  std::size_t distinct_solutions() const;

  /// A name for the solution's class, or nothing if the steps are not a solution at all.
  std::optional<std::uint64_t> class_of(const target::Solution& solution) const;

 private:
  std::uint64_t leader(std::uint64_t print) const;

  target::Hand hand_;
  target::Rules rules_;
  std::map<std::uint64_t, std::uint64_t> parents_;
};

}  // namespace reckon::test
