#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "expr/tree.hpp"

// Seeded equations for the comparisons with Calcium and Arb.
namespace reckon::test {

/// How many equations to try: `usual`, times the environment's RECKON_EFFORT for a longer run.
int effort(int usual);

/// An expression that spends exactly `digits` digits, in at most `operations` operations.
expr::Tree random_side(Random& random, int digits, int operations);

/// Four digits and up to 9 operations, as on a plate. Most are false, and many have no value.
expr::Equation random_plate_equation(Random& random);

/// Four digits and up to 9 operations, with sides that are written differently, are not whole, and agree to
/// nine figures: nearly all true, and the rest near misses.
std::vector<expr::Equation> close_plate_equations(Random& random, int sides);

/// A law of algebra with random expressions for its letters: true wherever both sides have a value. With
/// `most_piled` above 0, the letters are giants.
expr::Equation random_identity(Random& random, int most_piled = 0);

/// Four digits, with factorials and roots piled on them.
expr::Equation random_giant_equation(Random& random, int most_piled);

}  // namespace reckon::test
