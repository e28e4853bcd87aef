#pragma once

#include <vector>

#include "number/form.hpp"

// Identities that change how a form is written, never its value.
namespace reckon::number {

/// The atoms that are factors of the terms, each once. They live as long as `x`.
std::vector<const Atom*> atoms_of(const Form& x);

/// Writes related atoms in terms of each other, so that they can cancel: (n + 1)! = (n + 1) n!, n! = n!! (n −
/// 1)!!, (2n)!! = 2^n n!, and integers with a common factor. `reach` is how many factorials deep to look for
/// the link.
Form relate(Form x, int reach = 1000);

/// Writes out the factorials of numbers up to 1,000 or so.
Form write_out_factorials(Form x);

/// x × sum^extra, with the whole part of every positive power of `sum` multiplied out. The exponents of `sum`
/// must be small fractions.
Form multiply_out(const Form& x, const Atom& sum, const Rational& extra);

}  // namespace reckon::number
