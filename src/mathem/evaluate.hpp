#pragma once

#include "mathem/line.hpp"

/// Works a line out from left to right, by the manual or as the module does.
namespace reckon::mathem {

Run run_manual(const Line& line);
Run run_module(const Line& line, const Values& carry = {});

/// The values that the module did not use, which it carries into its next evaluation.
Values carry_after(const Run& run);

/// The answers, other than that of `run`, which the game's floating point might give.
Values other_candidates(const Line& line, const Run& run);

}  // namespace reckon::mathem
