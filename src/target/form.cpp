#include "target/form.hpp"

#include <cstdlib>

namespace reckon::target {
namespace {

// In sixteenths of a binary digit of a step's result.
constexpr std::array<std::uint32_t, operator_table.size()> operator_costs{0, 64, 48, 288, 720, 960, 960};
constexpr std::uint32_t bracket_cost = 144;
/// 2 × 3 × 4 × 5 rather than 2 × 3 × (4 × 5), however large the steps become.
constexpr std::uint32_t needless_bracket_cost = 1440;
constexpr std::uint32_t negative_cost = 1600;
/// 4 × 6 + 5 − 5 rather than 5 − 5 + 4 × 6.
constexpr std::uint32_t zero_cost = 128;
/// 4 × 6 + 5 − 5 rather than 4 × 6 − 5 + 5.
constexpr std::uint32_t inverse_first_cost = 48;
/// 11 + 13 + 2 − 2 rather than 2 + 11 + 13 − 2.
constexpr std::uint32_t early_target_bonus = 48;
/// (11 + 13) × (2 − 1) rather than 11 + 13 × (2 − 1).
constexpr std::uint32_t buried_padding_cost = 288;
/// 1 × 6 × (9 − 5) rather than (9 − 5) × 1 × 6.
constexpr std::uint32_t midway_padding_cost = 48;

constexpr bool commutes(Operator op) { return op == Operator::add || op == Operator::multiply; }

bool is_neutral(Operator op, Quotient value) {
  return binding_of(op) == Binding::sum ? value.is_zero()
                                        : binding_of(op) == Binding::product && value.is_one();
}

/// Grows with the value's distance from 1, so that steps stay small.
std::uint32_t value_cost(Quotient value) {
  if (value.is_zero()) return zero_cost;
  // The top bits of a double are its sign, its exponent and the start of its mantissa.
  constexpr int one = 0x3FF0;
  const int digits = std::abs(static_cast<int>(bits_of(value.approximate()) >> 48 & 0x7FFF) - one);
  const bool whole = value.top > 0 && value.is_integer();
  return static_cast<std::uint32_t>(digits) + (whole ? 0 : fraction_cost) +
         (value.top < 0 ? negative_cost : 0);
}

/// The longer operand leads, and then the smaller.
bool leads(const Node& a, const Node& b) {
  return size_of(a.cards) != size_of(b.cards) ? size_of(a.cards) > size_of(b.cards)
                                              : a.value.approximate() < b.value.approximate();
}

}  // namespace

StepStyle::StepStyle(const Graph& graph, Index node, const Way& way, Quotient target)
    : node_(node),
      op_(way.op),
      drops_left_(commutes(op_) && is_neutral(op_, graph.node(way.left).value)),
      drops_right_(is_neutral(op_, graph.node(way.right).value)) {
  const Node& left = graph.node(way.left);
  const Node& right = graph.node(way.right);
  cost_ =
      operator_costs[static_cast<std::size_t>(op_)] + value_cost(graph.node(node).value) + early_target_bonus;
  const bool two_cards = size_of(graph.node(node).cards) == 2;
  if ((drops_left_ || drops_right_) && !two_cards && node != graph.root()) cost_ += midway_padding_cost;
  if (commutes(op_)) {
    prefers_swap_ = drops_left_ != drops_right_ && !two_cards ? drops_left_ : leads(right, left);
    if (!drops_left_ && !drops_right_ && (prefers_swap_ ? right : left).value == target) {
      cost_ -= early_target_bonus;
    }
  }
}

std::uint32_t StepStyle::layout_cost(const Form& left, const Form& right) const {
  const bool chained = left.binding == binding_of(op_) && left.binding <= Binding::product;
  const bool regrouped = commutes(op_) && right.binding == binding_of(op_);
  return (regrouped ? needless_bracket_cost : 0) +
         (needs_left_brackets(op_, left.binding) ? bracket_cost : 0) +
         (needs_right_brackets(op_, right.binding) ? bracket_cost : 0) +
         (chained && commutes(op_) && !commutes(left.op) ? inverse_first_cost : 0) +
         (left.padded && !chained ? buried_padding_cost : 0) + (right.padded ? buried_padding_cost : 0);
}

Form StepStyle::join(const Form& left, Index left_index, const Form& right, Index right_index) const {
  const std::uint32_t straight = layout_cost(left, right);
  const std::uint32_t swapped = commutes(op_) ? layout_cost(right, left) : straight;
  const bool swap = swapped != straight ? swapped < straight : prefers_swap_;
  const Form& first = swap ? right : left;
  return {.cost = cost_ + left.cost + right.cost + (swap ? swapped : straight),
          .node = node_,
          .left = swap ? right_index : left_index,
          .right = swap ? left_index : right_index,
          .op = op_,
          .binding = binding_of(op_),
          .padded = drops_left_ || drops_right_ || (first.padded && first.binding == binding_of(op_))};
}

}  // namespace reckon::target
