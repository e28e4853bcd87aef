#include "target/rules.hpp"

#include <algorithm>
#include <optional>

#include "core/error.hpp"
#include "core/text.hpp"
#include "expr/spelling.hpp"

namespace reckon::target {
namespace {

struct OperatorSpelling {
  std::string_view text;
  Operator op;
};

/// Besides each operator's name and symbol, and what `plain_forms` turns into that symbol.
constexpr std::array<OperatorSpelling, 4> other_spellings{
    {{"**", Operator::power}, {"*", Operator::multiply}, {"√", Operator::root}, {"pow", Operator::power}}};

bool all_digits(std::string_view word) {
  return !word.empty() && std::all_of(word.begin(), word.end(), [](char byte) { return is_digit(byte); });
}

InputError number_out_of_range(std::string_view number) {
  return InputError("Each number must be a whole number from 0 to 1,000,000, not " + quote(number) + ".");
}

/// Typed text in lower case, with a space for each suit, bracket and separator.
std::string spaced_out(std::string_view text) {
  constexpr std::u32string_view separators = U",;|()[]{}\t\r\n、♠♡♢♣♤♥♦♧\uFE0E\uFE0F";
  const std::string typed = lower_case(plain(text));
  std::string spaced;
  for (std::size_t at = 0; const auto character = next_character(typed, at);) {
    append_utf8(spaced, separators.find(*character) == std::u32string_view::npos ? *character : U' ');
  }
  return spaced;
}

/// The cards of a word with no spaces in it: four digits, or cards such as `kq10a`. Empty if it is neither.
std::vector<std::string_view> cards_run_together(std::string_view word) {
  std::vector<std::string_view> cards;
  const bool only_digits = all_digits(word);
  if (word.find_first_not_of("0123456789ajqk") != std::string_view::npos ||
      (only_digits && word.size() != 4)) {
    return cards;
  }
  for (; !word.empty(); word.remove_prefix(cards.back().size())) {
    cards.push_back(word.substr(0, !only_digits && word.starts_with("10") ? 2 : 1));
  }
  return cards;
}

/// The operator that `text` starts with, which is then taken off it.
std::optional<Operator> take_operator(std::string_view& text) {
  const auto take = [&](std::string_view spelling) {
    const bool found = text.starts_with(spelling);
    text.remove_prefix(found ? spelling.size() : 0);
    return found;
  };
  for (const OperatorRow& row : operator_table) {
    if (take(row.name) || take(row.symbol)) return row.op;
  }
  for (const OperatorSpelling& spelling : other_spellings) {
    if (take(spelling.text)) return spelling.op;
  }
  return std::nullopt;
}

InputError unknown_operator(std::string_view word) {
  std::vector<std::string> names;
  names.reserve(operator_table.size());
  for (const OperatorRow& row : operator_table) names.emplace_back(row.name);
  return InputError("There is no operator " + quote(word) + ". Use " + list_in_words(names, "or") + ".");
}

}  // namespace

void validate_hand_size(std::size_t size) {
  if (size < fewest_numbers || size > most_numbers) {
    throw InputError("A hand has 2 to 7 numbers, not " + std::to_string(size) + ".");
  }
}

void validate(std::span<const std::int64_t> hand) {
  validate_hand_size(hand.size());
  for (const std::int64_t number : hand) {
    if (number < 0 || number > largest_number) throw number_out_of_range(std::to_string(number));
  }
}

void validate(const Rules& rules) {
  if (rules.target < 0 || rules.target > largest_target) {
    throw InputError("The target must be from 0 to 1,000,000,000, not " + std::to_string(rules.target) + ".");
  }
  if (rules.operators.empty()) throw InputError("Choose at least one operator.");
}

std::int64_t read_number(std::string_view word) {
  const std::string typed = lower_case(plain(word));
  for (const expr::CardName& card : expr::card_names) {
    if (typed == std::string{card.letter} || typed == card.word) return card.value;
  }
  if (typed.find_first_of("0123456789") == std::string::npos) {
    throw InputError(quote(word) + " is not a number or a card (A, J, Q or K).");
  }
  const auto number = parse_integer(typed);
  if (!number || *number < 0 || *number > largest_number) throw number_out_of_range(word);
  return *number;
}

Hand read_hand(std::string_view text) {
  require_utf8(text, "The hand");
  const std::string spaced = spaced_out(text);
  std::vector<std::string_view> words = split(spaced, " ");
  if (words.size() == 1) {
    if (auto cards = cards_run_together(words.front()); !cards.empty()) words = std::move(cards);
  }
  Hand hand;
  for (const std::string_view word : words) {
    // Read as "1 0 0", a thousands separator would change the hand without a word.
    if (all_digits(word) && word.size() == 3 && word.front() == '0') {
      throw InputError(quote(word) + " looks like part of a number. Write 1000, not 1,000.");
    }
    hand.push_back(read_number(word));
  }
  validate(hand);
  return hand;
}

Operator read_operator(std::string_view word) {
  const std::string typed = expr::plain_forms(plain(word));
  std::string_view rest = typed;
  const auto op = take_operator(rest);
  if (!op || !rest.empty()) throw unknown_operator(word);
  return *op;
}

Operators read_operators(std::string_view text) {
  const std::string typed = lower_case(plain(text));
  Operators operators;
  for (const std::string_view word : split(typed, " \t,;")) {
    if (word == "all") {
      operators = all_operators;
      continue;
    }
    const std::string forms = expr::plain_forms(word);
    for (std::string_view rest = forms; !rest.empty();) {
      const auto op = take_operator(rest);
      if (!op) throw unknown_operator(word);
      operators.insert(*op);
    }
  }
  validate(Rules{.operators = operators});
  return operators;
}

std::string to_string(std::span<const std::int64_t> hand) {
  std::string text;
  for (const std::int64_t number : hand) text.append(text.empty() ? "" : " ").append(std::to_string(number));
  return text;
}

}  // namespace reckon::target
