#pragma once

#include <optional>

#include "number/divisibility.hpp"
#include "number/form.hpp"
#include "number/truth.hpp"

// What kind of number a form is: what factorials, and powers of negative numbers, need to know.
namespace reckon::number {

Truth is_whole(const Form& x);

/// True is a proof; false proves nothing.
bool is_proved_irrational(const Form& x);

std::optional<Parity> parity(const Form& x);

}  // namespace reckon::number
