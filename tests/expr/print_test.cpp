#include "expr/print.hpp"

#include <array>
#include <string>

#include "core/random.hpp"
#include "expr/mathml.hpp"
#include "expr/read.hpp"
#include "support/property.hpp"

namespace reckon::expr {
namespace {

NodeId grow_printable(Tree& tree, Random& random, int operations, Dialect dialect) {
  if (operations == 0) {
    constexpr std::array<Literal, 6> literals{{{0}, {7}, {120}, {7, 2}, {70, 2, true}, {52, 1}}};
    return tree.number(random.pick(literals));
  }
  const Op last = dialect == Dialect::target ? Op::log : Op::root;
  const auto op = static_cast<Op>(random.between(1, static_cast<int>(last)));
  if (is_unary(op)) return tree.unary(op, grow_printable(tree, random, operations - 1, dialect));

  const bool has_index = op == Op::root && dialect == Dialect::plates;
  const int on_left = has_index ? 0 : random.between(0, operations - 1);
  const NodeId left =
      has_index ? tree.number(random.between(1, 30)) : grow_printable(tree, random, on_left, dialect);
  return tree.binary(op, left, grow_printable(tree, random, operations - 1 - on_left, dialect));
}

Tree printable_tree(std::uint64_t seed, Dialect dialect) {
  Tree tree;
  Random random(seed);
  grow_printable(tree, random, random.between(0, 12), dialect);
  return tree;
}

bool reads_as(const std::string& text, const Tree& tree, Dialect dialect) {
  const auto read = read_expression(text, dialect);
  return read && same_shape(*read, tree);
}

std::string without_pair(std::string text, std::size_t open) {
  std::size_t close = open;
  for (int depth = 1; depth > 0;) {
    close = text.find_first_of("()", close + 1);
    depth += text[close] == '(' ? 1 : -1;
  }
  return text.erase(close, 1).erase(open, 1);
}

TEST(Print, ReadsBackTheSameAndNeedsEveryBracket) {
  for (const Dialect dialect : {Dialect::plates, Dialect::target}) {
    test::expect_property([dialect](std::uint64_t seed) {
      const Tree tree = printable_tree(seed, dialect);
      const std::string text = to_text(tree, dialect);
      RC_LOG() << text;
      RC_ASSERT(reads_as(text, tree, dialect));
      for (auto open = text.find('('); open != std::string::npos; open = text.find('(', open + 1)) {
        RC_ASSERT(!reads_as(without_pair(text, open), tree, dialect));
      }
    });
  }
}

TEST(Read, AcceptsOrPlacesAMistakeInAnyJumbleOfSymbols) {
  static constexpr std::array pieces{"0", "1", "7", "²", "∛", ".", ",", "+", "-",    "*",   "/", "^",
                                     "!", "√", "(", ")", "]", "=", " ", "K", "root", "log", "sq"};
  test::expect_property([](const std::vector<std::uint8_t>& choices) {
    std::string text;
    for (std::size_t i = 0; i < choices.size() % 12; ++i) text += pieces.at(choices[i] % pieces.size());
    for (const Dialect dialect : {Dialect::plates, Dialect::target}) {
      const auto tree = read_expression(text, dialect);
      if (tree) {
        RC_ASSERT(reads_as(to_text(*tree, dialect), *tree, dialect));
      } else {
        RC_ASSERT(tree.error().span.begin <= tree.error().span.end && tree.error().span.end <= text.size());
      }
    }
  });
}

std::string mathml_of(std::string_view text, Division division = Division::sign) {
  return to_mathml(read_expression(text, Dialect::target).value(), division);
}

TEST(MathML, LetsBarsAndRaisingStandInForBrackets) {
  EXPECT_EQ(mathml_of("√(1+3)"), "<math><msqrt><mrow><mn>1</mn><mo>+</mo><mn>3</mn></mrow></msqrt></math>");
  EXPECT_EQ(mathml_of("³√8"), "<math><mroot><mn>8</mn><mn>3</mn></mroot></math>");
  EXPECT_EQ(mathml_of("(−2)^(1+1)"),
            "<math><msup><mrow><mo>(</mo><mrow><mo>−</mo><mn>2</mn></mrow><mo>)</mo></mrow>"
            "<mrow><mn>1</mn><mo>+</mo><mn>1</mn></mrow></msup></math>");
  EXPECT_EQ(mathml_of("log(2, 8)"),
            "<math><mrow><msub><mi>log</mi><mn>2</mn></msub><mrow><mo>(</mo><mn>8</mn><mo>)</mo></mrow></"
            "mrow></math>");
  EXPECT_EQ(to_mathml(read_equation("3!=6").value()),
            "<math><mrow><mn>3</mn><mo>!</mo></mrow><mo>=</mo><mn>6</mn></math>");
}

TEST(MathML, StacksFractionsOnRequest) {
  EXPECT_EQ(mathml_of("8÷(3−8÷3)", Division::stacked),
            "<math><mfrac><mn>8</mn><mrow><mn>3</mn><mo>−</mo><mfrac><mn>8</mn><mn>3</mn></mfrac></mrow></"
            "mfrac></math>");
  EXPECT_EQ(mathml_of("(1÷2)^2", Division::stacked),
            "<math><msup><mrow><mo>(</mo><mfrac><mn>1</mn><mn>2</mn></mfrac><mo>)</mo></mrow><mn>2</mn></"
            "msup></math>");
}

}  // namespace
}  // namespace reckon::expr
