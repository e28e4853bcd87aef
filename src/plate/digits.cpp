#include "plate/digits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace reckon::plate {
namespace {

expr::Rejection extra_digit(const std::string& digits, const expr::Token& token) {
  constexpr std::array copies_in_words{"no", "only one", "only two", "only three", "only four"};
  const auto copies = std::count(digits.begin(), digits.end(), token.plain);
  return {expr::Rule::extra_number, token.span,
          fmt::format("The plate has {} {}{}. Use each digit of {} once{}.", copies_in_words.at(copies),
                      token.plain, copies > 1 ? "s" : "", digits,
                      token.raised ? ", and count raised digits too" : "")};
}

expr::Rejection misplaced_digit(const std::string& digits, char expected, const expr::Token& token) {
  return {expr::Rule::wrong_order, token.span,
          fmt::format("Keep the digits in the order of {}: {} comes before this {}.", digits, expected,
                      token.plain)};
}

}  // namespace

DigitUse digit_use(Plate plate, std::span<const expr::Token> tokens) {
  constexpr char used = '_';
  const std::string digits = to_string(plate);
  std::string left = digits;
  DigitUse use;
  for (const expr::Token& token : tokens) {
    if (!expr::spends_digit(token)) continue;
    const auto place = left.find(token.plain);
    if (place == std::string::npos) {
      if (!use.mistake) use.mistake = extra_digit(digits, token);
      continue;
    }
    const auto next = left.find_first_not_of(used);
    if (place != next && !use.mistake) use.mistake = misplaced_digit(digits, digits[next], token);
    left[place] = used;
    use.spent.at(place) = true;
  }
  return use;
}

std::optional<expr::Rejection> digit_mistake(Plate plate, std::span<const expr::Token> tokens) {
  const DigitUse use = digit_use(plate, tokens);
  if (use.mistake || use.spent.back()) return use.mistake;
  std::vector<std::string> unused;
  for (int place = 0; place < Plate::length; ++place) {
    if (!use.spent.at(place)) unused.push_back(std::to_string(plate.digit(place)));
  }
  const std::uint32_t end = tokens.empty() ? 0 : tokens.back().span.end;
  return expr::Rejection{expr::Rule::unused_number,
                         {end, end},
                         fmt::format("Use all four digits: {} {} still missing.",
                                     list_in_words(unused, "and"), unused.size() == 1 ? "is" : "are")};
}

}  // namespace reckon::plate
