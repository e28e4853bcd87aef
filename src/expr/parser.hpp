#pragma once

#include <span>
#include <string_view>

#include "expr/read.hpp"
#include "expr/tokens.hpp"

namespace reckon::expr {

/// Reads `tokens`, which are not empty and come from `text`, as one `side`:
///
///     side    = term { ("+" | "−") term }
///     term    = signed { ("×" | "÷") signed }
///     signed  = "−" signed | radical [ "!" | "!!" ] [ "^" signed ]
///     radical = ("√" | index "root") [ "−" ] radical | number | "(" side ")"
///             | card | ("root" | "log") "(" side "," side ")"          (only in 24 and Countdown)
Reading<Tree> parse(std::span<const Token> tokens, std::string_view text, Dialect dialect);

/// The value of A, J, Q or K; 0 for any other token.
int card_value(const Token& token);

}  // namespace reckon::expr
