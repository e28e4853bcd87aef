#include "plate/plate.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::plate {
namespace {

[[noreturn]] void refuse_plate(std::string_view text, const std::string& reason) {
  throw InputError("A plate is four digits, such as 1372, but " + quote(text) + " " + reason + ".");
}

bool separates_digits(char32_t character) { return character == ' ' || character == ',' || character == '-'; }

}  // namespace

Plate parse_plate(std::string_view text) {
  require_utf8(text, "The plate");
  const std::string typed = plain(text);
  std::string digits;
  for (std::size_t at = 0; at < typed.size();) {
    const std::size_t start = at;
    const char32_t character = *next_character(typed, at);
    if (is_digit(character)) {
      digits += typed[start];
    } else if (!separates_digits(character) || digits.empty() || at == typed.size()) {
      refuse_plate(text, "has " + quote(typed.substr(start, at - start)) + " in it");
    }
  }
  if (digits.empty()) refuse_plate(text, "has none");
  if (digits.size() != Plate::length) refuse_plate(text, "has " + std::to_string(digits.size()));
  return {static_cast<int>(*parse_integer(digits))};
}

std::string to_string(Plate plate) {
  std::string digits;
  for (int place = 0; place < Plate::length; ++place) digits += static_cast<char>('0' + plate.digit(place));
  return digits;
}

}  // namespace reckon::plate
