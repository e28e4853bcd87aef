// The expression reader and printer, and the checkers.
#include <string>
#include <vector>

#include "core/text.hpp"
#include "expr/evaluate.hpp"
#include "expr/print.hpp"
#include "expr/read.hpp"
#include "harness.hpp"
#include "plate/check.hpp"
#include "target/check/check.hpp"

namespace reckon::fuzz {
namespace {

using expr::Verdict;

bool contradict(Verdict a, Verdict b) { return a != b && a != Verdict::undecided && b != Verdict::undecided; }

void try_equation(const expr::Equation& equation) {
  const std::string printed = expr::to_text(equation);
  if (const auto again = unless_refused([&] { return expr::read_equation(printed); })) {
    require(*again && expr::to_text(**again) == printed, "what is printed reads back the same");
  }
  const Verdict verdict = expr::weigh(equation).verdict;
  require(!contradict(verdict, expr::weigh({equation.right, equation.left}).verdict),
          "equality is symmetric");
  require(expr::weigh({equation.left, equation.left}).verdict != Verdict::unbalanced, "a side equals itself");
}

/// The plate and the hand come from the text itself, or hardly any answer would be legal.
bool try_answer(std::string_view text) {
  std::string digits;
  for (const char byte : text) digits.append(is_digit(byte) ? 1 : 0, byte);
  const plate::Check check = plate::check(plate::parse_plate((digits + "1372").substr(0, 4)), text);
  require(!check.message.empty() && check.place.end <= text.size(),
          "a verdict has a message and a real place");

  if (const auto side = expr::read_draft(text).left.tree) plate::total_of(*side);
  if (const auto equation = expr::read_equation(text)) try_equation(*equation);

  std::vector<std::int64_t> hand;
  for (const auto word : split(text.substr(0, text.find('=')), " ()+-*/^,rotlg")) {
    if (const auto number = parse_integer(word)) hand.push_back(*number);
  }
  target::Rules rules;
  rules.operators = target::all_operators;
  target::check(hand, rules, text);
  return true;
}

}  // namespace

void answer(std::string_view input) {
  unless_refused([&] { return try_answer(input); });
}

}  // namespace reckon::fuzz
