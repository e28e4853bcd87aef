#pragma once

#include <optional>

// The many ways in which keyboards write the same few symbols.
namespace reckon::expr {

/// What `plain_form` gives for spaces, and for the invisible characters that come along with pasted text.
inline constexpr char32_t blank = U' ';

/// The usual way to write `character`: `＋` is `+`, `–` is `−`, `x` is `×`, `S` is `s`. A star stays `*`,
/// because two of them make a power.
char32_t plain_form(char32_t character);

/// '2' for `²`.
std::optional<char> lowered_digit(char32_t character);

}  // namespace reckon::expr
