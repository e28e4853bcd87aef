#include "expr/print.hpp"

#include <array>
#include <utility>

#include "core/text.hpp"
#include "expr/binding.hpp"

namespace reckon::expr {
namespace {

class TextPrinter {
 public:
  TextPrinter(const Tree& tree, Dialect dialect) : tree_(tree), dialect_(dialect) {}

  std::string print(NodeId id) {
    bare(tree_[id]);
    return std::move(out_);
  }

 private:
  void operand(NodeId id, Binding needed) {
    const Node& node = tree_[id];
    if (binding(node.op) >= needed) {
      bare(node);
      return;
    }
    out_ += '(';
    bare(node);
    out_ += ')';
  }

  void bare(const Node& node) {
    switch (node.op) {
      case Op::number: out_ += to_text(node.literal); break;
      case Op::negate:
        out_ += symbol(node.op);
        operand(node.left, Binding::sign);
        break;
      case Op::sqrt: radical(node.left); break;
      case Op::factorial:
      case Op::double_factorial:
        operand(node.left, Binding::radical);
        out_ += symbol(node.op);
        break;
      case Op::power:
        operand(node.left, Binding::factorial);
        out_ += symbol(node.op);
        operand(node.right, Binding::sign);
        break;
      case Op::root: root(node); break;
      case Op::log: function("log", node); break;
      default:
        operand(node.left, binding(node.op));
        out_.append(" ").append(symbol(node.op)).append(" ");
        operand(node.right, right_binding(node.op));
    }
  }

  void root(const Node& node) {
    const Node& index = tree_[node.left];
    if (dialect_ == Dialect::target || index.op != Op::number) {
      function("root", node);
      return;
    }
    out_ += raised(to_text(index.literal));
    radical(node.right);
  }

  void radical(NodeId radicand) {
    out_ += symbol(Op::sqrt);
    const Node& node = tree_[radicand];
    const Binding negated = binding(tree_[node.left].op);
    // A root reaches over one minus sign to a number or to brackets: √−8, √−(1 − 5).
    if (node.op == Op::negate && (negated == Binding::radical || negated < Binding::sign)) {
      bare(node);
    } else {
      operand(radicand, Binding::radical);
    }
  }

  void function(const char* name, const Node& node) {
    out_.append(name).append("(");
    bare(tree_[node.left]);
    out_ += ", ";
    bare(tree_[node.right]);
    out_ += ')';
  }

  const Tree& tree_;
  Dialect dialect_;
  std::string out_;
};

}  // namespace

std::string_view symbol(Op op) {
  constexpr std::array<std::string_view, 12> symbols{"",  "−", "√", "!", "!!", "+",
                                                     "−", "×", "÷", "^", "ⁿ√", "log"};
  return symbols.at(static_cast<std::size_t>(op));
}

std::string to_text(Literal literal) {
  std::string text = std::to_string(literal.digits);
  if (literal.decimals == 0) return text;
  const std::size_t length = literal.decimals + (literal.zero_before_point ? 1U : 0U);
  if (text.size() < length) text.insert(0, length - text.size(), '0');
  return text.insert(text.size() - literal.decimals, 1, '.');
}

std::string to_text(const Tree& tree, Dialect dialect) { return to_text(tree, tree.top(), dialect); }

std::string to_text(const Tree& tree, NodeId part, Dialect dialect) {
  return TextPrinter(tree, dialect).print(part);
}

std::string to_text(const Equation& equation) {
  return to_text(equation.left) + " = " + to_text(equation.right);
}

std::string raised(std::string_view digits) {
  constexpr std::array<std::string_view, 10> raised_digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  for (const char digit : digits) {
    if (is_digit(digit)) {
      text += raised_digits.at(static_cast<std::size_t>(digit - '0'));
    } else {
      text += digit;
    }
  }
  return text;
}

}  // namespace reckon::expr
