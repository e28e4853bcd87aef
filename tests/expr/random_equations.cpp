#include "expr/random_equations.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string_view>

#include "core/text.hpp"
#include "expr/print.hpp"
#include "expr/read.hpp"

namespace reckon::test {
namespace {

using expr::NodeId;
using expr::Op;
using expr::Tree;

constexpr std::array unary_ops{
    Op::sqrt, Op::sqrt, Op::sqrt, Op::factorial, Op::factorial, Op::double_factorial, Op::negate};
constexpr std::array binary_ops{Op::add, Op::subtract, Op::multiply, Op::divide, Op::power};

NodeId grow_number(Tree& tree, Random& random, int digits, bool with_point) {
  const auto limit = static_cast<int>(std::pow(10, digits));
  const int value = random.between(digits == 1 ? 0 : limit / 10, limit - 1);
  const int decimals = with_point ? random.between(1, digits) : 0;
  return tree.number({static_cast<std::uint64_t>(value), static_cast<std::uint8_t>(decimals)});
}

NodeId grow(Tree& tree, Random& random, int digits, int operations) {
  if (operations == 0) return grow_number(tree, random, digits, false);
  if (operations == 1 && random.below(5) == 0) return grow_number(tree, random, digits, true);
  if (digits == 1 || random.below(3) == 0) {
    const NodeId operand = grow(tree, random, digits, operations - 1);
    return tree.unary(random.pick(unary_ops), operand);
  }
  if (random.below(8) == 0) {
    const NodeId index = tree.number(random.between(1, 9));
    return tree.binary(Op::root, index, grow(tree, random, digits - 1, operations - 1));
  }
  const int left_digits = random.between(1, digits - 1);
  const int left_operations = random.between(0, operations - 1);
  const NodeId left = grow(tree, random, left_digits, left_operations);
  const NodeId right = grow(tree, random, digits - left_digits, operations - 1 - left_operations);
  return tree.binary(random.pick(binary_ops), left, right);
}

double rough_factorial(double n, int step) {
  if (!(n >= 0 && n <= 40) || std::abs(n - std::round(n)) > 1e-9) return NAN;
  double product = 1;
  for (auto factor = std::lround(n); factor > 1; factor -= step) product *= static_cast<double>(factor);
  return product;
}

double rough_value(const Tree& tree, NodeId id) {
  const expr::Node& node = tree[id];
  if (node.op == Op::number)
    return static_cast<double>(node.literal.digits) / std::pow(10, node.literal.decimals);
  const double a = rough_value(tree, node.left);
  const double b = is_binary(node.op) ? rough_value(tree, node.right) : 0;
  if (std::isnan(a + b)) return NAN;
  switch (node.op) {
    case Op::negate: return -a;
    case Op::sqrt: return std::sqrt(a);
    case Op::factorial: return rough_factorial(a, 1);
    case Op::double_factorial: return rough_factorial(a, 2);
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return a / b;
    case Op::power: return std::pow(a, b);
    default: return std::copysign(std::pow(std::abs(b), 1 / a), b);
  }
}

struct RoughSide {
  double value;
  int digits;
  int operations;
  Tree tree;
};

std::vector<RoughSide> sorted_broken_sides(Random& random, int count) {
  std::vector<RoughSide> sides;
  for (int i = 0; i < count; ++i) {
    const int digits = random.pick(std::array{1, 2, 2, 3, 3, 3});
    const int operations = random.between(1, digits + 3);
    Tree tree = random_side(random, digits, operations);
    const double value = rough_value(tree, tree.top());
    if (std::isfinite(value) && value != std::round(value))
      sides.push_back({value, digits, operations, std::move(tree)});
  }
  std::stable_sort(sides.begin(), sides.end(),
                   [](const auto& a, const auto& b) { return a.value < b.value; });
  return sides;
}

constexpr std::array<std::string_view, 18> laws{
    "a×(b+c) = a×b+a×c",         "(a+b)×(a−b) = a^2−b^2", "√((a+b)^2) = √(a^2+2×a×b+b^2)",
    "√(a+b+2×√a×√b) = √a+√b",    "√a×√b = √(a×b)",        "√a÷√b = √(a÷b)",
    "1÷(√a+√b) = (√a−√b)÷(a−b)", "a÷b+c÷b = (a+c)÷b",     "1÷a−1÷b = (b−a)÷(a×b)",
    "√a^b×√a^c = √a^(b+c)",      "(√a^b)^c = √a^(b×c)",   "√a^c×√b^c = √(a×b)^c",
    "³√(a^3×b) = a×³√b",         "³√((a+b)^3) = b+a",     "√√(a×a) = √√(a^2)",
    "(a+1)! = (a+1)×a!",         "(a+1)! = (a+1)!!×a!!",  "(2×a)!! = 2^a×a!",
};

NodeId pile_on(Tree& tree, Random& random, NodeId operand, int most) {
  // Factorials come first, as those of roots seldom have a value.
  for (int count = random.between(0, most); count > 0; --count) {
    operand = tree.unary(random.below(3) == 0 ? Op::double_factorial : Op::factorial, operand);
  }
  for (int count = random.between(-2 * most, most); count > 0; --count)
    operand = tree.unary(Op::sqrt, operand);
  return random.below(8) == 0 ? tree.unary(Op::negate, operand) : operand;
}

NodeId grow_giant(Tree& tree, Random& random, int digits, int most) {
  // Few different digits, so that the giants are often related.
  if (digits == 1)
    return pile_on(tree, random, tree.number(random.pick(std::array{1, 2, 3, 6, 6, 7, 9, 9})), most);
  const int left_digits = random.between(1, digits - 1);
  const NodeId left = grow_giant(tree, random, left_digits, most);
  const NodeId right = grow_giant(tree, random, digits - left_digits, most);
  return pile_on(tree, random, tree.binary(random.pick(binary_ops), left, right),
                 random.between(0, most / 2));
}

}  // namespace

int effort(int usual) {
  const char* times = std::getenv("RECKON_EFFORT");
  return usual * static_cast<int>(parse_integer(times != nullptr ? times : "").value_or(1));
}

Tree random_side(Random& random, int digits, int operations) {
  Tree tree;
  grow(tree, random, digits, operations);
  return tree;
}

expr::Equation random_plate_equation(Random& random) {
  const int digits = random.between(1, 3);
  const int operations = random.between(2, 9);
  const int on_left = random.between(0, operations);
  return {random_side(random, digits, on_left), random_side(random, 4 - digits, operations - on_left)};
}

std::vector<expr::Equation> close_plate_equations(Random& random, int sides) {
  const std::vector<RoughSide> sorted = sorted_broken_sides(random, sides);
  std::vector<expr::Equation> equations;
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    const RoughSide& a = sorted[i - 1];
    const RoughSide& b = sorted[i];
    const bool fits = a.digits + b.digits == 4 && a.operations + b.operations <= 9;
    if (fits && b.value - a.value <= std::abs(a.value) * 1e-9 && !same_shape(a.tree, b.tree)) {
      equations.push_back({a.tree, b.tree});
    }
  }
  return equations;
}

expr::Equation random_identity(Random& random, int most_piled) {
  std::array<std::string, 3> values;
  for (std::string& value : values) {
    const int digits = random.between(1, 2);
    Tree tree;
    if (most_piled > 0) {
      grow_giant(tree, random, 1, most_piled);
    } else {
      grow(tree, random, digits, random.between(0, 2));
    }
    value = "(" + expr::to_text(tree) + ")";
  }
  std::string text;
  for (const char letter : random.pick(laws)) {
    text += letter >= 'a' && letter <= 'c' ? values.at(letter - 'a') : std::string(1, letter);
  }
  return expr::read_equation(text).value();
}

expr::Equation random_giant_equation(Random& random, int most_piled) {
  const int digits = random.between(1, 3);
  expr::Equation equation;
  grow_giant(equation.left, random, digits, most_piled);
  grow_giant(equation.right, random, 4 - digits, most_piled);
  return equation;
}

}  // namespace reckon::test
