#include "digits/game/hints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "core/words.hpp"
#include "expr/print.hpp"
#include "expr/read.hpp"
#include "plate/game/hints.hpp"
#include "plate/words.hpp"

namespace reckon::digits {
namespace {

std::string size_hint(const Answer& answer) {
  const plate::ToolSet tools = answer.measure.tools;
  return fmt::format("One answer takes {}, {}.", counted(answer.measure.operations, "operation"),
                     tools.empty() ? "with only + − × ÷" : "and uses " + plate::in_words(tools, "and"));
}

void list_numbers(const expr::Tree& tree, expr::NodeId id, std::vector<std::string>& numbers) {
  const expr::Node& node = tree[id];
  if (node.op == expr::Op::number) return numbers.push_back(expr::to_text(node.literal));
  list_numbers(tree, node.left, numbers);
  if (is_binary(node.op)) list_numbers(tree, node.right, numbers);
}

std::string numbers_hint(const expr::Tree& tree) {
  std::vector<std::string> numbers;
  list_numbers(tree, tree.top(), numbers);
  return fmt::format("It is made of {}.", list_in_words(numbers, "and"));
}

/// The value of one part of an expression.
std::string total_at(const expr::Tree& tree, expr::NodeId id) {
  const std::string total = plate::total_of(expr::read_expression(expr::to_text(tree, id)).value());
  return total.find_first_not_of("0123456789.") == std::string::npos ? total : "(" + total + ")";
}

std::string last_step_hint(const expr::Tree& tree) {
  const expr::Node& top = tree[tree.top()];
  if (top.op == expr::Op::number) return "There is nothing to work out.";
  const std::string left = total_at(tree, top.left);
  const std::string_view sign = expr::symbol(top.op);
  if (is_binary(top.op))
    return fmt::format("Its last step is {} {} {}.", left, sign, total_at(tree, top.right));
  const bool comes_first = notation(top.op) != expr::Notation::postfix;
  return comes_first ? fmt::format("Its last step is {}{}.", sign, left)
                     : fmt::format("Its last step is {}{}", left, sign);
}

}  // namespace

std::vector<std::string> hints(const Challenge& challenge, int taken) {
  if (taken == 0) return {};
  const std::optional<Answer> answer = key_to(challenge).preferred;
  if (!answer) return {};
  const expr::Tree& left = answer->equation.left;
  const bool is_equation = !challenge.puzzle.target;
  std::vector<std::string> all{
      size_hint(*answer), is_equation ? plate::equals_hint(*answer) : numbers_hint(left),
      plate::operations_hint(*answer), is_equation ? plate::value_hint(*answer) : last_step_hint(left)};
  all.resize(std::min(taken, plate::most_hints));
  return all;
}

std::string_view lack_of_answer(const Key& key) {
  return key.complete ? "This one has no answer."
                      : "No answer to this one is known. Perhaps you can find the first.";
}

}  // namespace reckon::digits
