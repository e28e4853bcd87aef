#pragma once

#include <optional>

#include "number/form.hpp"

namespace reckon::number {

/// −1, 0 or 1, proved; or nothing when every method fails.
std::optional<int> sign(const Form& x);

/// Whether a ≤ b is proved.
bool is_at_most(const Form& a, const Form& b);

/// The same number, as a plain fraction if it can be shown to be one.
Form settle(const Form& x);

}  // namespace reckon::number
