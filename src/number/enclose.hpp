#pragma once

#include <optional>

#include "number/form.hpp"
#include "number/interval.hpp"

// Intervals around forms. Each gives nothing when a number on the way is beyond an interval's range, or when
// a sum cancels so far that its logarithm is lost at this precision.
namespace reckon::number {

std::optional<Interval> enclose(const Form& x, Precision precision);
std::optional<Interval> enclose(const Term& term, Precision precision);

/// Natural logarithms of magnitudes, which reach one exponential further.
std::optional<Interval> enclose_log(const Atom& atom, Precision precision);
std::optional<Interval> enclose_log(const Power& power, Precision precision);
std::optional<Interval> enclose_log(const Term& term, Precision precision);

}  // namespace reckon::number
