#include "expr/parser.hpp"

#include <optional>
#include <utility>

#include "expr/mistakes.hpp"
#include "expr/spelling.hpp"

namespace reckon::expr {
namespace {

bool starts_operand(Symbol symbol) {
  switch (symbol) {
    case Symbol::digit:
    case Symbol::index_digit:
    case Symbol::letter:
    case Symbol::open:
    case Symbol::sqrt:
    case Symbol::root:
    case Symbol::root_function:
    case Symbol::log_function: return true;
    default: return false;
  }
}

/// Recursive descent. The first mistake is kept and the remaining tokens are skipped, so every rule unwinds
/// without a check of its own.
class Parser {
 public:
  Parser(std::span<const Token> tokens, std::string_view text, Dialect dialect)
      : tokens_(tokens), dialect_(dialect), mistakes_(text, dialect) {
    tree_.reserve(tokens.size());
  }

  Reading<Tree> read() {
    side();
    if (!at(Symbol::end)) fail(mistakes_.left_over(peek()));
    if (failure_) return tl::make_unexpected(std::move(*failure_));
    return std::move(tree_);
  }

 private:
  NodeId side() {
    NodeId left = term();
    while (at(Symbol::plus) || at(Symbol::minus)) {
      const Token& sign = take();
      left = infix(sign.symbol == Symbol::plus ? Op::add : Op::subtract, left, sign.span, term());
    }
    return left;
  }

  NodeId term() {
    NodeId left = factor();
    while (at(Symbol::times) || at(Symbol::divide)) {
      const Token& sign = take();
      left = infix(sign.symbol == Symbol::times ? Op::multiply : Op::divide, left, sign.span, factor());
    }
    return left;
  }

  NodeId factor() {
    const NodeId left = signed_power();
    if (!starts_operand(peek().symbol)) return left;
    const NodeId right = signed_power();
    return failure_ ? right : fail(mistakes_.hidden_multiplication(tree_[left], tree_[right]));
  }

  NodeId signed_power() {
    if (at(Symbol::minus)) {
      const Span sign = take().span;
      return prefix(Op::negate, sign, signed_power());
    }
    const NodeId base = factorial_of(radical());
    if (!at(Symbol::power)) return base;
    const Span sign = take().span;
    return infix(Op::power, base, sign, signed_power());
  }

  NodeId factorial_of(NodeId operand) {
    if (at(Symbol::many_factorials)) {
      return fail(mistakes_.ambiguous_factorial(tree_[operand].span, peek()));
    }
    if (!at(Symbol::factorial) && !at(Symbol::double_factorial)) return operand;
    const Token& marks = take();
    return tree_.add({.op = marks.symbol == Symbol::factorial ? Op::factorial : Op::double_factorial,
                      .left = operand,
                      .span = join(tree_[operand].span, marks.span),
                      .symbol = marks.span});
  }

  NodeId radical() {
    switch (peek().symbol) {
      case Symbol::digit:
      case Symbol::point: return number();
      case Symbol::open: return group();
      case Symbol::letter: return card();
      case Symbol::sqrt: return square_root();
      case Symbol::index_digit:
      case Symbol::root: return indexed_root();
      case Symbol::root_function:
      case Symbol::log_function: return function();
      default: return failure_ ? tree_.top() : fail(mistakes_.no_operand(previous(), tokens_.subspan(next_)));
    }
  }

  NodeId square_root() {
    const Span sign = take().span;
    return prefix(Op::sqrt, sign, radicand());
  }

  NodeId indexed_root() {
    if (at(Symbol::root)) {
      return fail({Rule::bad_index, peek().span,
                   "A root needs its index first, from the plate's digits: 3root8 makes ³√8."});
    }
    const Token& first = peek();
    Literal index;
    const int length = take_digits(Symbol::index_digit, index);
    const Span span = join(first.span, previous().span);
    if (index.digits == 0) {
      return fail({Rule::zeroth_root, span, "There is no 0th root. Use an index of 1 or more."});
    }
    const NodeId left = literal(index, span, length, first.plain == '0');
    const Span sign = take().span;
    return infix(Op::root, left, sign, radicand());
  }

  NodeId radicand() {
    if (!at(Symbol::minus)) return radical();
    const Span sign = take().span;
    return prefix(Op::negate, sign, radical());
  }

  NodeId number() {
    const Token& first = peek();
    Literal value;
    const int whole = take_digits(Symbol::digit, value);
    int decimals = 0;
    if (at(Symbol::point)) {
      const Span point = take().span;
      decimals = take_digits(Symbol::digit, value);
      if (at(Symbol::index_digit) && !peek().raised) {
        return fail({Rule::bad_index, point, "The index of a root is a whole number. Take this point out."});
      }
      if (decimals == 0) {
        return fail(
            {Rule::misplaced_point, point, "A decimal point needs a digit right after it, like 5.2 or .8."});
      }
      value.decimals = static_cast<std::uint8_t>(decimals);
      value.zero_before_point = first.plain == '0';
    }
    return literal(value, join(first.span, previous().span), whole + decimals,
                   whole > 1 && first.plain == '0');
  }

  /// Appends a run of digits to `value`, and counts them.
  int take_digits(Symbol symbol, Literal& value) {
    int count = 0;
    for (; at(symbol) && (count == 0 || joins(previous(), peek())); ++count) {
      value.digits = value.digits * 10 + static_cast<std::uint64_t>(take().plain - '0');
    }
    return count;
  }

  bool joins(const Token& a, const Token& b) const {
    return dialect_ == Dialect::plates || a.symbol == Symbol::index_digit ||
           (a.span.end == b.span.begin && a.raised == b.raised);
  }

  NodeId literal(Literal value, Span span, int length, bool leading_zero) {
    if (leading_zero) return fail(mistakes_.leading_zero(span));
    if (length > Literal::max_digits) {
      return fail(
          {Rule::number_too_long, span, "This number is too long. Use only the numbers you were given."});
    }
    return tree_.add({.literal = value, .span = span, .symbol = span});
  }

  NodeId card() {
    const Token& name = take();
    return literal({.digits = static_cast<std::uint64_t>(card_value(name))}, name.span, 1, false);
  }

  NodeId group() {
    const Token& open = take();
    const NodeId inner = side();
    close(open);
    tree_[inner].span = join(open.span, previous().span);
    return inner;
  }

  NodeId function() {
    const Token& name = take();
    if (!at(Symbol::open)) return fail(mistakes_.bad_function(name));
    const Token& open = take();
    const NodeId left = side();
    if (!at(Symbol::comma)) return fail(mistakes_.bad_function(name));
    take();
    const NodeId right = side();
    if (at(Symbol::comma)) return fail(mistakes_.bad_function(name));
    close(open);
    return tree_.add({.op = name.symbol == Symbol::log_function ? Op::log : Op::root,
                      .left = left,
                      .right = right,
                      .span = join(name.span, previous().span),
                      .symbol = name.span});
  }

  void close(const Token& open) {
    if (failure_) return;
    if (at(Symbol::end)) {
      fail(mistakes_.unclosed(open));
    } else if (!at(Symbol::close)) {
      fail(mistakes_.left_over(peek()));
    } else if (take().plain != closing_bracket(open.plain)) {
      fail(mistakes_.mismatched(open, previous()));
    }
  }

  NodeId prefix(Op op, Span sign, NodeId operand) {
    return tree_.add({.op = op, .left = operand, .span = join(sign, tree_[operand].span), .symbol = sign});
  }

  NodeId infix(Op op, NodeId left, Span sign, NodeId right) {
    const Span span = join(tree_[left].span, tree_[right].span);
    return tree_.add({.op = op, .left = left, .right = right, .span = span, .symbol = sign});
  }

  NodeId fail(Rejection rejection) {
    if (!failure_) failure_ = std::move(rejection);
    next_ = tokens_.size();
    return tree_.number(0);
  }

  const Token& peek() const { return next_ < tokens_.size() ? tokens_[next_] : no_token; }
  const Token& previous() const { return next_ > 0 ? tokens_[next_ - 1] : no_token; }
  bool at(Symbol symbol) const { return peek().symbol == symbol; }
  const Token& take() { return next_ < tokens_.size() ? tokens_[next_++] : no_token; }

  static constexpr Token no_token{};

  std::span<const Token> tokens_;
  std::size_t next_ = 0;
  Dialect dialect_;
  Mistakes mistakes_;
  Tree tree_;
  std::optional<Rejection> failure_;
};

/// Whether the token at `index` is no part of the language. A card's letter is not one inside a word.
bool is_stray(std::span<const Token> tokens, std::size_t index, Dialect dialect) {
  const Token& token = tokens[index];
  if (token.symbol != Symbol::letter) {
    return token.symbol == Symbol::unknown || token.symbol == Symbol::long_dash;
  }
  const bool starts_word = index + 1 < tokens.size() && tokens[index + 1].symbol == Symbol::letter &&
                           tokens[index + 1].span.begin == token.span.end;
  return dialect == Dialect::plates || card_value(token) == 0 || starts_word;
}

}  // namespace

int card_value(const Token& token) {
  for (const CardName& card : card_names) {
    if (token.plain == card.letter) return card.value;
  }
  return 0;
}

Reading<Tree> parse(std::span<const Token> tokens, std::string_view text, Dialect dialect) {
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (is_stray(tokens, index, dialect)) {
      return tl::make_unexpected(Mistakes(text, dialect).stray(tokens.subspan(index)));
    }
  }
  return Parser(tokens, text, dialect).read();
}

}  // namespace reckon::expr
