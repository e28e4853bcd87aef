#include "plate/game/rewrite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "expr/print.hpp"
#include "plate/words.hpp"

namespace reckon::plate {
namespace {

using expr::Symbol;
using expr::Token;

void cut_to_limit(Entry& entry) {
  require_utf8(entry.text, "The answer");
  std::size_t end = 0;
  for (int kept = 0; kept < expr::max_answer_characters; ++kept) next_character(entry.text, end);
  if (end == entry.text.size()) return;
  entry.text.resize(end);
  entry.caret = std::min(entry.caret, end);
  entry.refusal = fmt::format("An answer can have at most {} characters.", expr::max_answer_characters);
}

/// By the time that the second star of `**` is typed, the first has turned into ×.
void join_stars(std::vector<Token>& tokens) {
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at].plain != '*' || tokens[at - 1].symbol != Symbol::times) continue;
    tokens[at - 1] = {.symbol = Symbol::power, .span = join(tokens[at - 1].span, tokens[at].span)};
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

class Rewriter {
 public:
  Rewriter(const Entry& typed, ToolSet keys)
      : typed_(typed), keys_(keys), tokens_(expr::tokenize(typed.text, expr::Dialect::plates)) {
    join_stars(tokens_);
    result_.refusal = typed.refusal;
  }

  Entry run() {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const expr::Span span = tokens_[at].span;
      keep_up_to(span.begin);
      const std::string form = allowed_form(at);
      if (form == slice(typed_.text, span) && done_ == span.begin) continue;
      result_.text += form;
      done_ = span.end;
      if (typed_.caret > span.begin) result_.caret = result_.text.size();
    }
    keep_up_to(typed_.text.size());
    return std::move(result_);
  }

 private:
  void keep_up_to(std::size_t end) {
    if (end <= done_) return;
    if (typed_.caret > done_) result_.caret = result_.text.size() + std::min(typed_.caret, end) - done_;
    result_.text.append(typed_.text, done_, end - done_);
    done_ = end;
  }

  std::string allowed_form(std::size_t at) {
    const Token& token = tokens_[at];
    const std::optional<Tool> key = key_of(token);
    if (key && !keys_.has(*key) && !may_become_allowed(at)) {
      result_.refusal = key_is_off(*key);
      if (token.symbol == Symbol::index_digit) return {token.plain};
      return *key == Tool::double_factorial && keys_.has(Tool::factorial) ? "!" : "";
    }
    if (token.symbol == Symbol::root && (at == 0 || tokens_[at - 1].symbol != Symbol::index_digit)) {
      result_.refusal = "Type the index first, from the plate's digits: 3 and then ⁿ√ makes ³√.";
      return "";
    }
    return usual_form(token);
  }

  /// One more key press would turn `!` into `!!`, or `³` into `³√`.
  bool may_become_allowed(std::size_t at) const {
    if (tokens_[at].symbol == Symbol::factorial) {
      return keys_.has(Tool::double_factorial) && tokens_[at].span.end == typed_.caret;
    }
    if (!tokens_[at].raised || !keys_.has(Tool::root)) return false;
    while (at + 1 < tokens_.size() && tokens_[at + 1].raised) ++at;
    return tokens_[at].span.end == typed_.caret;
  }

  std::string usual_form(const Token& token) const {
    switch (token.symbol) {
      case Symbol::digit: return token.raised ? expr::raised({&token.plain, 1}) : std::string{token.plain};
      case Symbol::index_digit: return expr::raised({&token.plain, 1});
      case Symbol::open:
      case Symbol::close: return {token.plain};
      case Symbol::point: return ".";
      case Symbol::plus: return "+";
      case Symbol::minus: return "−";
      case Symbol::times: return "×";
      case Symbol::divide: return "÷";
      case Symbol::power: return token.raised ? "" : "^";
      case Symbol::sqrt:
      case Symbol::root: return "√";
      case Symbol::factorial: return "!";
      case Symbol::double_factorial: return "!!";
      case Symbol::equals: return "=";
      default: return std::string(slice(typed_.text, token.span));
    }
  }

  const Entry& typed_;
  ToolSet keys_;
  std::vector<Token> tokens_;
  Entry result_;
  std::size_t done_ = 0;  // how much of the typed text the result accounts for
};

}  // namespace

std::optional<Tool> key_of(const expr::Token& token) {
  switch (token.symbol) {
    case Symbol::sqrt: return Tool::sqrt;
    case Symbol::factorial: return Tool::factorial;
    case Symbol::power: return Tool::power;
    case Symbol::digit: return token.raised ? std::optional(Tool::power) : std::nullopt;
    case Symbol::point: return Tool::decimal;
    case Symbol::double_factorial:
    case Symbol::many_factorials: return Tool::double_factorial;
    case Symbol::index_digit:
    case Symbol::root: return Tool::root;
    default: return std::nullopt;
  }
}

Entry rewrite(std::string_view text, std::size_t caret, ToolSet keys) {
  Entry typed{std::string(text), std::min(caret, text.size())};
  cut_to_limit(typed);
  Entry entry = Rewriter(typed, keys).run();
  cut_to_limit(entry);
  return entry;
}

}  // namespace reckon::plate
