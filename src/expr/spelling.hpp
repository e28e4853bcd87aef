#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

// The many ways in which keyboards write the same few symbols.
namespace reckon::expr {

/// What `plain_form` gives for spaces, and for the invisible characters that come along with pasted text.
inline constexpr char32_t blank = U' ';

/// The usual way to write `character`: `＋` is `+`, `–` is `−`, `x` is `×`, `S` is `s`. A star stays `*`,
/// because two of them make a power.
char32_t plain_form(char32_t character);
/// The same for each character of valid UTF-8.
std::string plain_forms(std::string_view text);

struct CardName {
  char letter;
  std::string_view word;
  int value;
};

inline constexpr std::array<CardName, 4> card_names{
    {{'a', "ace", 1}, {'j', "jack", 11}, {'q', "queen", 12}, {'k', "king", 13}}};

/// '2' for `²`.
std::optional<char> lowered_digit(char32_t character);

}  // namespace reckon::expr
