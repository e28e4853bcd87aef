#include "target/play/attempt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "core/text.hpp"
#include "expr/tokens.hpp"
#include "target/play/typing.hpp"

namespace reckon::target {
namespace {

std::string cards_in_words(const Table& table) {
  std::vector<std::string> cards;
  for (const Fraction value : table.values()) cards.push_back(to_string(value));
  return list_in_words(cards, "and");
}

}  // namespace

Feedback Feedback::of(const Check& check) {
  switch (check.verdict) {
    case expr::Verdict::correct: return {Outcome::solved, check.message};
    case expr::Verdict::unbalanced: return {Outcome::wrong, check.message};
    case expr::Verdict::illegal: return {Outcome::illegal, check.message, check.span};
    case expr::Verdict::undecided: break;
  }
  return {Outcome::undecided, check.message};
}

Reply Attempt::join(const Join& join) {
  if (auto reason = table.refusal(join)) return Feedback::refused(std::move(*reason));
  table.play(join);
  hint.reset();
  return std::nullopt;
}

Reply Attempt::undo(std::size_t steps) {
  if (table.joins().empty()) return Feedback::refused("There is no step to take back.");
  set_table(table.rewound(steps));
  return std::nullopt;
}

void Attempt::set_table(Table changed) {
  table = std::move(changed);
  hint.reset();
}

void Attempt::set_draft(std::string_view text) {
  expr::require_answer_text(text);
  draft = text;
}

Reply Attempt::type_steps(std::string_view text, const Check& as_answer) {
  auto after = play_typed_steps(table, text);
  if (!after) {
    Feedback mistake = Feedback::of(as_answer);
    const bool is_about_numbers =
        as_answer.rule == expr::Rule::extra_number || as_answer.rule == expr::Rule::unused_number;
    if (is_about_numbers && !table.joins().empty()) {
      mistake.message = fmt::format("Combine the cards on the table ({}), or answer from the start with {}.",
                                    cards_in_words(table), to_string(table.dealt()));
    }
    return mistake;
  }
  if (!*after) return Feedback::of(Check::illegal(std::move(after->error())));
  set_table(std::move(**after));
  draft.clear();
  return std::nullopt;
}

void Attempt::take_hint(const std::function<std::vector<Step>(const Table&)>& winning_steps) {
  if (hint && hint->undo > 0) {
    undo(hint->undo);
  } else if (hint) {
    if (!hint->join || winning_steps(table).size() <= 1) return;
    join(*hint->join);
  }
  Hint found;
  for (std::size_t back = 0; back <= table.joins().size(); ++back) {
    const std::vector<Step> steps = winning_steps(table.rewound(back));
    if (steps.empty()) continue;
    found.undo = back;
    if (back == 0) found.join = table.find_join(steps[0].left.value, steps[0].op, steps[0].right.value);
    break;
  }
  hint = found;
  hints_taken = std::min(hints_taken + 1, most_hints_counted);
}

std::string describe(const Hint& hint, const Table& table, std::string_view when_stuck) {
  if (hint.join) return fmt::format("Try {}.", to_string(table.preview(*hint.join)));
  if (hint.undo == 0) return std::string(when_stuck);
  return hint.undo == 1 ? "There is no way from here. Take back your last step."
                        : fmt::format("There is no way from here. Take back {} steps.", hint.undo);
}

std::string next_seed_word(std::string_view word) {
  // No vowels, so that it never spells anything, and nothing that is misread when passed on.
  constexpr std::string_view letters = "bcdfghjkmnpqrstvwxz23456789";
  Random random(seed_from(word));
  std::string next(8, ' ');
  for (char& letter : next) letter = random.pick(letters);
  return next;
}

}  // namespace reckon::target
