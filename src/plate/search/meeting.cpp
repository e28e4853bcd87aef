#include "plate/search/meeting.hpp"

#include <utility>

namespace reckon::plate::search {
namespace {

using expr::NodeId;
using expr::Op;
using expr::Tree;

NodeId write_numeral(Tree& tree, Plate plate, int place, int length, int decimals) {
  return tree.number({.digits = static_cast<std::uint64_t>(joined_digits(plate, place, length)),
                      .decimals = static_cast<std::uint8_t>(decimals),
                      .zero_before_point = decimals > 0 && decimals < length && plate.digit(place) == 0});
}

NodeId write_steps(Tree& tree, Steps steps, NodeId operand) {
  if (steps.empty()) return operand;
  return tree.unary(steps.last(), write_steps(tree, steps.without_last(), operand));
}

NodeId write_single(Tree& tree, const Single& single) {
  const expr::Literal literal{.digits = single.digit, .decimals = static_cast<std::uint8_t>(single.point)};
  return write_steps(tree, single.steps, tree.number(literal));
}

NodeId write_term(Tree& tree, Plate plate, int place, const Term& term) {
  if (term.op == Op::number) {
    return write_steps(tree, term.steps, write_numeral(tree, plate, place, 2, term.decimals));
  }
  const NodeId left = write_single(tree, *term.left);
  const NodeId right = write_single(tree, *term.right);
  return write_steps(tree, term.steps, tree.binary(term.op, left, right));
}

NodeId write_filled_goal(Tree& tree, Plate plate, const Meeting& meeting) {
  const Goal& goal = *meeting.goal;
  if (meeting.layout.gap() == Gap::left) {
    const NodeId term = write_term(tree, plate, meeting.layout.term, *meeting.term);
    return tree.binary(goal.op, term, write_single(tree, *goal.known));
  }
  const NodeId known = write_single(tree, *goal.known);
  return tree.binary(goal.op, known, write_term(tree, plate, meeting.layout.term, *meeting.term));
}

}  // namespace

expr::Equation write_equation(Plate plate, const Meeting& meeting) {
  expr::Equation equation;
  equation.left.reserve(meeting.cost.operations + 3);
  equation.right.reserve(meeting.cost.operations + 3);
  if (meeting.shape == Shape::halves) {
    write_term(equation.left, plate, 0, *meeting.term);
    write_term(equation.right, plate, 2, *meeting.second_term);
    return equation;
  }
  const bool digit_first = meeting.layout.side == 0;
  write_single(digit_first ? equation.left : equation.right, *meeting.target->side);
  Tree& rest = digit_first ? equation.right : equation.left;
  NodeId top = meeting.shape == Shape::filled
                   ? write_filled_goal(rest, plate, meeting)
                   : write_numeral(rest, plate, meeting.layout.term, 3, meeting.decimals);
  for (Steps steps = meeting.target->steps; !steps.empty(); steps = steps.without_last()) {
    top = rest.unary(steps.last(), top);
  }
  return equation;
}

}  // namespace reckon::plate::search
