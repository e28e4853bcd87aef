#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "expr/dialect.hpp"
#include "expr/tree.hpp"

namespace reckon::expr {

enum class Symbol : std::uint8_t {
  digit,
  index_digit,  // of the root that follows
  point,
  comma,
  plus,
  minus,
  times,
  divide,
  power,
  sqrt,
  root,
  root_function,
  log_function,
  factorial,
  double_factorial,
  many_factorials,  // three or more marks in a row
  open,
  close,
  equals,
  letter,
  long_dash,
  unknown,
  end,
};

/// One symbol, however it was spelled. Each digit is a token, since Plates spends digits one at a time.
struct Token {
  Symbol symbol = Symbol::end;
  char plain = 0;       // which digit, bracket or lower-case letter; '*' for a star
  bool raised = false;  // a raised digit, or the ^ that it stands for
  Span span{};
};

/// Throws an InputError unless the text is UTF-8 and within `max_answer_characters`.
void require_answer_text(std::string_view text);

/// Splits any such text, finished or not.
std::vector<Token> tokenize(std::string_view text, Dialect dialect);

constexpr bool spends_digit(const Token& token) {
  return token.symbol == Symbol::digit || token.symbol == Symbol::index_digit;
}

inline std::string_view slice(std::string_view text, Span span) {
  return text.substr(span.begin, span.end - span.begin);
}

constexpr Span join(Span first, Span last) { return {first.begin, last.end}; }

}  // namespace reckon::expr
