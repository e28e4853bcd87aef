#include "mathem/log_line.hpp"

#include "core/text.hpp"
#include "mathem/board_text.hpp"

namespace reckon::mathem {
namespace {

/// Takes up to nine digits from the front.
std::optional<int> take_number(std::string_view& text) {
  std::size_t length = 0;
  int number = 0;
  for (; length < text.size() && length < 9 && is_digit(text[length]); ++length)
    number = number * 10 + (text[length] - '0');
  text.remove_prefix(length);
  return length > 0 ? std::optional(number) : std::nullopt;
}

std::string_view without_padding(std::string_view text) {
  while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) text.remove_prefix(1);
  while (!text.empty() && (text.back() == ' ' || text.back() == '\t')) text.remove_suffix(1);
  return text;
}

}  // namespace

std::optional<ModuleLine> read_module_line(std::string_view line) {
  constexpr std::string_view before_apostrophe = "[Math ";
  constexpr std::string_view after_apostrophe = "em #";
  constexpr std::size_t widest_apostrophe = 3;

  const std::size_t tag = line.starts_with(before_apostrophe) ? 0 : line.find(before_apostrophe);
  if (tag == std::string_view::npos) return std::nullopt;
  line.remove_prefix(tag + before_apostrophe.size());
  for (std::size_t skipped = 0; !line.starts_with(after_apostrophe); ++skipped, line.remove_prefix(1)) {
    if (line.empty() || skipped == widest_apostrophe) return std::nullopt;
  }
  line.remove_prefix(after_apostrophe.size());
  const auto id = take_number(line);
  if (!id || !line.starts_with(']')) return std::nullopt;
  return ModuleLine{*id, without_padding(line.substr(1))};
}

std::optional<std::array<Tile, side>> read_row(std::string_view message) {
  std::array<Tile, side> row;
  for (Tile& tile : row) {
    const auto colour = message.size() >= 2 ? colour_of(message[0]) : std::nullopt;
    if (!colour || !is_face(message[1])) return std::nullopt;
    tile = {*colour, message[1]};
    message = without_padding(message.substr(2));
  }
  return message.empty() ? std::optional(row) : std::nullopt;
}

std::optional<Value> number_after(std::string_view opening, std::string_view message) {
  if (!message.starts_with(opening)) return std::nullopt;
  message.remove_prefix(opening.size());
  const bool negative = message.starts_with('-');
  if (negative) message.remove_prefix(1);
  const auto number = take_number(message);
  if (!number || *number >= answer_modulus || message != ".") return std::nullopt;
  return negative ? -*number : *number;
}

std::optional<Values> read_values(std::string_view list) {
  Values values;
  while (const auto value = take_number(list)) {
    if (*value >= answer_modulus || values.size() == Values::static_capacity) break;
    values.push_back(*value);
    if (list.empty()) return values;
    if (list.front() != ',') break;
    list = without_padding(list.substr(1));
  }
  return std::nullopt;
}

}  // namespace reckon::mathem
