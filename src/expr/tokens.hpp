#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "expr/dialect.hpp"
#include "expr/spelling.hpp"
#include "expr/tree.hpp"

namespace reckon::expr {

enum class Symbol : std::uint8_t {
  unknown,  // first, since GCC 14 can leave zeros in a constant table in place of a member's default
  digit,
  index_digit,  // of the root that follows
  point,
  comma,
  operation,
  function,   // an operation by its name, before its two operands
  subscript,  // the _ of log_2
  open,
  close,
  equals,
  letter,
  long_dash,
  end,
};

/// What stands between two tokens, weakest first.
enum class Gap : std::uint8_t { none, space, line, stop };

/// One symbol, however it was spelled. Each digit is a token, since Plates spends digits one at a time.
struct Token {
  Symbol symbol = Symbol::end;
  Op op = Op::number;   // of an operation or function
  char plain = 0;       // the character, if it is a single one of ASCII; letters are in lower case
  bool raised = false;  // part of a raised exponent, or the ^ that this stands for
  Gap gap = Gap::none;  // before it
  Span span{};

  constexpr bool is(Op operation) const { return symbol == Symbol::operation && op == operation; }
  constexpr bool is(Notation kind) const { return symbol == Symbol::operation && notation(op) == kind; }
};

/// Throws an InputError unless the text is UTF-8 and within `max_answer_characters`.
void require_answer_text(std::string_view text);

/// Tidies and splits any such text, finished or not.
std::vector<Token> tokenize(std::string_view text, Dialect dialect, Stage stage = Stage::finished);

constexpr bool spends_digit(const Token& token) {
  return token.symbol == Symbol::digit || token.symbol == Symbol::index_digit;
}

/// Whether an operand can start with the token. A sign or a point is taken to belong to what comes before.
constexpr bool starts_operand(const Token& token) {
  return spends_digit(token) || token.symbol == Symbol::letter || token.symbol == Symbol::open ||
         token.symbol == Symbol::function || token.is(Notation::radical) || token.is(Notation::indexed);
}

constexpr bool ends_operand(const Token& token, Dialect dialect) {
  if (token.symbol == Symbol::letter) return dialect == Dialect::target && card_value(token.plain) != 0;
  return token.symbol == Symbol::digit || token.symbol == Symbol::close || token.is(Notation::postfix);
}

inline std::string_view slice(std::string_view text, Span span) {
  return text.substr(span.begin, span.end - span.begin);
}

}  // namespace reckon::expr
