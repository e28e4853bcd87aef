#include "expr/spelling.hpp"

#include <string_view>

#include "core/text.hpp"

namespace reckon::expr {
namespace {

char32_t plain_ascii(char32_t character) {
  switch (character) {
    case U'-': return U'−';
    case U'x':
    case U'X': return U'×';
    case U'/':
    case U':': return U'÷';
    case U'\t':
    case U'\n':
    case U'\v':
    case U'\f':
    case U'\r': return blank;
    default: return character >= U'A' && character <= U'Z' ? character - U'A' + U'a' : character;
  }
}

}  // namespace

char32_t plain_form(char32_t character) {
  if (character < 0x80) return plain_ascii(character);
  const char32_t meant = plain_character(character);
  if (meant < 0x80) return meant == 0 ? blank : plain_ascii(meant);
  switch (character) {
    case U'−':
    case U'–':
    case U'‐':
    case U'‑':
    case U'‒':
    case U'➖': return U'−';
    case U'×':
    case U'·':
    case U'⋅':
    case U'∗':
    case U'✕':
    case U'✖': return U'×';
    case U'÷':
    case U'∕':
    case U'⁄':
    case U'➗': return U'÷';
    case U'➕': return U'+';
    case U'ˆ': return U'^';  // what a dead key leaves behind
    default: return character;
  }
}

std::string plain_forms(std::string_view text) {
  std::string forms;
  for (std::size_t at = 0; const auto character = next_character(text, at);)
    append_utf8(forms, plain_form(*character));
  return forms;
}

std::optional<char> lowered_digit(char32_t character) {
  const auto digit = std::u32string_view(U"⁰¹²³⁴⁵⁶⁷⁸⁹").find(character);
  if (digit == std::u32string_view::npos) return std::nullopt;
  return static_cast<char>('0' + digit);
}

}  // namespace reckon::expr
