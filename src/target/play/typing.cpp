#include "target/play/typing.hpp"

#include <fmt/core.h>

#include "expr/evaluate.hpp"
#include "expr/print.hpp"
#include "target/check/legality.hpp"
#include "target/check/working.hpp"

namespace reckon::target {
namespace {

/// The numbers and operators from left to right, without brackets, and with ÷ as a fraction's bar.
std::string bare_text(const expr::Tree& tree, expr::NodeId id) {
  const expr::Node& node = tree[id];
  if (node.op == expr::Op::number) return expr::to_text(node.literal);
  const std::string sign(node.op == expr::Op::divide ? "/" : expr::symbol(node.op));
  if (expr::is_unary(node.op)) return sign + bare_text(tree, node.left);
  return bare_text(tree, node.left) + sign + bare_text(tree, node.right);
}

/// Lays a typed expression over the cards, playing each of its steps.
class StepTyper {
 public:
  StepTyper(Table table, const expr::Tree& tree) : table_(std::move(table)), tree_(tree) {}

  std::optional<expr::Reading<Table>> play_all() {
    const bool played = play_as_two_cards(tree_.top()) || play_step(tree_.top());
    if (refusal_) return tl::make_unexpected(*refusal_);
    return played ? std::optional<expr::Reading<Table>>(table_) : std::nullopt;
  }

 private:
  using Slot = std::optional<std::size_t>;

  bool is_free(std::size_t slot) const { return table_.slots()[slot] && (claimed_ >> slot & 1U) == 0; }
  std::string label(std::size_t slot) const { return to_string(table_.slots()[slot]->value); }

  /// With the card 8/3 on the table, `3 × 8/3` means two cards, however the reader would group it.
  Slot play_as_two_cards(expr::NodeId id) {
    const std::string typed = bare_text(tree_, id);
    for (std::size_t left = 0; left < table_.slots().size(); ++left) {
      for (std::size_t right = 0; right < table_.slots().size(); ++right) {
        if (left == right || !is_free(left) || !is_free(right)) continue;
        for (const OperatorRow& row : operator_table) {
          const std::string sign(row.op == Operator::divide ? "/" : row.symbol);
          if (typed == label(left) + sign + label(right) && fits_brackets(id, left, right)) {
            return play({left, row.op, right}, id);
          }
        }
      }
    }
    return std::nullopt;
  }

  /// Whether the brackets that were typed, if any, are around the whole or around one of the two cards.
  bool fits_brackets(expr::NodeId id, std::size_t left, std::size_t right) const {
    for (expr::NodeId inner = 0; inner < id; ++inner) {
      const expr::Node& node = tree_[inner];
      const bool bracketed = expr::is_binary(node.op) && node.span.end > tree_[node.right].span.end;
      const std::string text = bracketed ? bare_text(tree_, inner) : std::string();
      if (bracketed && text != label(left) && text != label(right)) return false;
    }
    return true;
  }

  Slot play_step(expr::NodeId id) {
    const auto op = operator_of(tree_[id].op);
    const Slot left = op ? claim(tree_[id].left) : std::nullopt;
    const Slot right = left ? claim(tree_[id].right) : std::nullopt;
    return right ? play({*left, *op, *right}, id) : std::nullopt;
  }

  Slot claim(expr::NodeId id) {
    const std::string typed = bare_text(tree_, id);
    const bool is_one_number =
        expr::is_unary(tree_[id].op) || tree_[id].op == expr::Op::number || tree_[id].op == expr::Op::divide;
    for (std::size_t slot = 0; is_one_number && slot < table_.slots().size(); ++slot) {
      if (is_free(slot) && label(slot) == typed) {
        claimed_ |= 1U << slot;
        return slot;
      }
    }
    return play_step(id);
  }

  Slot play(const Join& join, expr::NodeId id) {
    if (auto reason = table_.refusal(join)) {
      if (!refusal_) refusal_ = {expr::Rule::step_not_allowed, tree_[id].span, std::move(*reason)};
      return std::nullopt;
    }
    table_.play(join);
    return join.right;
  }

  Table table_;
  const expr::Tree& tree_;
  unsigned claimed_ = 0;
  std::optional<expr::Rejection> refusal_;
};

/// A number as a card can show it: `24`, `−5` or `8/3`.
bool is_one_value(const expr::Tree& tree, expr::NodeId id) {
  const expr::Node& node = tree[id];
  if (node.op == expr::Op::negate) return is_one_value(tree, node.left);
  if (node.op != expr::Op::divide) return node.op == expr::Op::number;
  return is_one_value(tree, node.left) && tree[node.right].op == expr::Op::number;
}

/// The working on the left, and what it is said to make on the right.
std::optional<expr::Equation> read_stated_step(std::string_view text) {
  auto sides = expr::read_equation(text, expr::Dialect::target);
  if (!sides) return std::nullopt;
  if (sides->left.size() == 1) std::swap(sides->left, sides->right);
  if (!is_one_value(sides->right, sides->right.top())) return std::nullopt;
  return std::move(*sides);
}

}  // namespace

std::optional<expr::Reading<Table>> play_typed_steps(const Table& table, std::string_view text) {
  if (const auto steps = expr::read_expression(text, expr::Dialect::target)) {
    return StepTyper(table, *steps).play_all();
  }
  const auto sides = read_stated_step(text);
  auto after = sides ? StepTyper(table, sides->left).play_all() : std::nullopt;
  if (!after || !*after) return after;
  const std::string made = to_string((*after)->steps().back().result);
  const expr::Tree& stated = sides->right;
  const auto value = expr::read_expression(made, expr::Dialect::target);
  if (value && expr::weigh({*value, stated}).verdict == expr::Verdict::correct) return after;
  return tl::make_unexpected(
      expr::Rejection{expr::Rule::wrong_target, stated[stated.top()].span,
                      fmt::format("That makes {}, not {}.", made, bare_text(stated, stated.top()))});
}

Typing follow_draft(const Table& table, std::string_view draft) {
  Typing typing{std::nullopt, std::vector<bool>(table.dealt().size())};
  const expr::Draft sides = expr::read_draft(draft, expr::Dialect::target);
  const bool target_comes_first = sides.left.tree && sides.left.tree->size() == 1 && sides.right.tree;
  const std::optional<expr::Tree>& tree = target_comes_first ? sides.right.tree : sides.left.tree;
  if (!tree) return typing;

  const Tally tally(*tree, table.dealt());
  for (std::size_t i = 0; i < typing.spent.size(); ++i) typing.spent[i] = tally.is_spent(i);
  if (find_forbidden_operator(*tree, table.operators())) return typing;
  number::Calculator calculator;
  if (const auto value = expr::evaluate(*tree, calculator, expr::Dialect::target).value) {
    typing.total = number::display(*value);
  }
  return typing;
}

}  // namespace reckon::target
