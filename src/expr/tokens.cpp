#include "expr/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "expr/spelling.hpp"

namespace reckon::expr {
namespace {

/// Takes one character at a time. A symbol of several characters is put together when its last one arrives.
class Tokenizer {
 public:
  Tokenizer(Dialect dialect, std::size_t most_tokens) : dialect_(dialect) { tokens_.reserve(most_tokens); }

  void take(char32_t character, Span span) {
    span_ = span;
    if (is_digit(character)) {
      push(Symbol::digit, static_cast<char>(character));
    } else {
      take_plain(plain_form(character));
    }
  }

  std::vector<Token> finish() { return std::move(tokens_); }

 private:
  void take_plain(char32_t character) {
    switch (character) {
      case blank: return;
      case U'+': return push(Symbol::plus);
      case U'−': return push(Symbol::minus);
      case U'×': return push(Symbol::times);
      case U'÷': return push(Symbol::divide);
      case U'^': return push(Symbol::power);
      case U'=': return push(Symbol::equals);
      case U'.': return push(Symbol::point);
      case U',': return push(dialect_ == Dialect::plates ? Symbol::point : Symbol::comma);
      case U'—': return push(Symbol::long_dash);
      case U'(':
      case U'[':
      case U'{': return push(Symbol::open, static_cast<char>(character));
      case U')':
      case U']':
      case U'}': return push(Symbol::close, static_cast<char>(character));
      case U'*': return star();
      case U'!': return factorial_mark();
      case U'‼': factorial_mark(); return factorial_mark();
      case U'√': return radical();
      case U'∛': raised_digit('3'); return radical();
      case U'∜': raised_digit('4'); return radical();
      default: return take_other(character);
    }
  }

  void take_other(char32_t character) {
    if (is_digit(character)) {
      push(Symbol::digit, static_cast<char>(character));
    } else if (character >= U'a' && character <= U'z') {
      letter(static_cast<char>(character));
    } else if (const auto digit = lowered_digit(character)) {
      raised_digit(*digit);
    } else {
      push(Symbol::unknown);
    }
  }

  void star() {
    if (last_is(Symbol::times) && tokens_.back().plain == '*') {
      grow_last(Symbol::power);
    } else {
      push(Symbol::times, '*');
    }
  }

  void factorial_mark() {
    if (last_is(Symbol::factorial)) {
      grow_last(Symbol::double_factorial);
    } else if (last_is(Symbol::double_factorial) || last_is(Symbol::many_factorials)) {
      grow_last(Symbol::many_factorials);
    } else {
      push(Symbol::factorial);
    }
  }

  // Raised digits are an exponent, until a root sign after them shows that they are its index.
  void raised_digit(char digit) {
    if (!after_raised_digit()) {
      tokens_.push_back({.symbol = Symbol::power, .raised = true, .span = span_});
    }
    tokens_.push_back({.symbol = Symbol::digit, .plain = digit, .raised = true, .span = span_});
  }

  void radical() {
    if (after_raised_digit()) {
      indexed_root();
    } else {
      push(Symbol::sqrt);
    }
  }

  void indexed_root() {
    const bool raised = after_raised_digit();
    auto token = tokens_.rbegin();
    for (; token != tokens_.rend() && token->symbol == Symbol::digit && token->raised == raised; ++token) {
      token->symbol = Symbol::index_digit;
    }
    if (raised) tokens_.erase(token.base() - 1);
    push(Symbol::root);
  }

  void letter(char plain) {
    push(Symbol::letter, plain);
    if (take_back("sqrt")) {
      radical();
    } else if (dialect_ == Dialect::plates) {
      if (take_back("root")) indexed_root();
    } else if (take_back("root")) {
      push(Symbol::root_function);
    } else if (take_back("log")) {
      push(Symbol::log_function);
    }
  }

  /// If the last tokens spell `word`, removes them and widens the current span over them.
  bool take_back(std::string_view word) {
    if (tokens_.size() < word.size()) return false;
    const auto first = tokens_.end() - static_cast<std::ptrdiff_t>(word.size());
    if (!std::equal(word.begin(), word.end(), first,
                    [](char c, const Token& token) { return token.plain == c; })) {
      return false;
    }
    span_.begin = first->span.begin;
    tokens_.erase(first, tokens_.end());
    return true;
  }

  bool last_is(Symbol symbol) const { return !tokens_.empty() && tokens_.back().symbol == symbol; }
  bool after_raised_digit() const { return last_is(Symbol::digit) && tokens_.back().raised; }

  void push(Symbol symbol, char plain = 0) {
    tokens_.push_back({.symbol = symbol, .plain = plain, .span = span_});
  }
  void grow_last(Symbol symbol) {
    tokens_.back() = {.symbol = symbol, .span = join(tokens_.back().span, span_)};
  }

  Dialect dialect_;
  Span span_;
  std::vector<Token> tokens_;
};

}  // namespace

void require_answer_text(std::string_view text) {
  require_utf8(text, "The answer");
  if (count_characters(text) > max_answer_characters) {
    throw InputError(ErrorCode::limit, fmt::format("The answer is longer than the limit of {} characters.",
                                                   max_answer_characters));
  }
}

std::vector<Token> tokenize(std::string_view text, Dialect dialect) {
  if (text.size() > max_answer_characters) require_answer_text(text);
  Tokenizer tokenizer(dialect, text.size());
  for (std::size_t at = 0; at < text.size();) {
    const auto begin = static_cast<std::uint32_t>(at);
    const auto character = next_character(text, at);
    if (!character) require_answer_text(text);
    tokenizer.take(*character, {begin, static_cast<std::uint32_t>(at)});
  }
  return tokenizer.finish();
}

}  // namespace reckon::expr
