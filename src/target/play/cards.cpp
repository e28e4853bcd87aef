#include "target/play/cards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::target {
namespace {

// A join is written `0 add 2`. A hint is one of those, or else the steps to take back and `?` if it is not
// proved.

std::string join_as_text(const Join& join) {
  return fmt::format("{} {} {}", join.left, name(join.op), join.right);
}

Join read_join(std::string_view text, const Table& table) {
  const std::vector<std::string_view> words = split(text, " ");
  const auto slot = [&](std::size_t word) {
    return static_cast<std::size_t>(parse_integer(words[word]).value_or(-1));
  };
  if (words.size() == 3) {
    const Join join{slot(0), read_operator(words[1]), slot(2)};
    if (!table.refusal(join)) return join;
  }
  throw InputError(quote(text) + " is not a step that can be played.");
}

std::string hint_as_text(const Hint& hint) {
  return hint.step ? join_as_text(*hint.step) : std::to_string(hint.undo) + (hint.is_proved ? "" : "?");
}

Hint read_hint(std::string_view text, const Table& table) {
  const auto undo = parse_integer(text.substr(0, text.find('?')));
  if (!undo || *undo < 0 || *undo > std::ssize(table.joins())) return {read_join(text, table)};
  return {std::nullopt, static_cast<std::size_t>(*undo), !text.ends_with('?')};
}

std::string hint_in_words(const Hint& hint, const Table& table, std::string_view when_stuck) {
  if (hint.step) return fmt::format("Try {}.", to_string(table.preview(*hint.step)));
  if (hint.undo == 0)
    return std::string(hint.is_proved ? when_stuck
                                      : "No step was found that helps, but a typed answer may still do it.");
  return fmt::format("{} from here. Take back {}.", hint.is_proved ? "There is no way" : "No way was found",
                     hint.undo == 1 ? "your last step" : std::to_string(hint.undo) + " steps");
}

CardView card_view(const Table& table, std::size_t slot) {
  const Fraction value = table.slots()[slot]->value;
  CardView card{to_string(value), to_string(Fraction{value.numerator})};
  if (value.denominator != 1) card.denominator = std::to_string(value.denominator);
  const auto fills_slot = [&](const Join& join) { return join.right == slot; };
  if (std::any_of(table.joins().begin(), table.joins().end(), fills_slot)) card.from = table.history(slot);
  return card;
}

}  // namespace

play::Puzzle puzzle_of(const Hand& numbers, const play::Options& more) {
  return to_string(numbers) + (more.empty() ? "" : "?" + play::to_query(more));
}

play::Options link_to_numbers(const play::Puzzle& puzzle) {
  const std::size_t end = std::min(puzzle.find('?'), puzzle.size());
  play::Options link = play::from_query(std::string_view(puzzle).substr(std::min(end + 1, puzzle.size())));
  std::string& numbers = link["numbers"] = puzzle.substr(0, end);
  std::replace(numbers.begin(), numbers.end(), ' ', ',');
  return link;
}

play::Feedback feedback_of(const Check& check, std::string_view text) {
  return play::feedback_on(check.verdict, check.message, text, check.span);
}

CardTable::CardTable(play::Attempt& attempt, Table fresh) : attempt_(attempt), table_(std::move(fresh)) {
  for (const std::string_view step : split(attempt.steps, ",")) table_.play(read_join(step, table_));
  if (!attempt.note.empty()) hint_ = read_hint(attempt.note, table_);
}

void CardTable::set(Table table, std::optional<Hint> hint) {
  table_ = std::move(table);
  hint_ = hint;
  attempt_.steps.clear();
  for (const Join& join : table_.joins())
    attempt_.steps += (attempt_.steps.empty() ? "" : ",") + join_as_text(join);
  attempt_.note = hint ? hint_as_text(*hint) : "";
}

std::optional<play::Feedback> CardTable::join(const Join& join) {
  if (auto reason = table_.refusal(join)) return play::refusal(std::move(*reason));
  table_.play(join);
  set(table_);
  return std::nullopt;
}

std::optional<play::Feedback> CardTable::make(const play::BoardMove& move) {
  if (const auto* const step = std::get_if<play::move::Join>(&move))
    return join({step->left, read_operator(step->op), step->right});
  const bool restarts = std::holds_alternative<play::move::Restart>(move);
  if (!restarts && !std::holds_alternative<play::move::Undo>(move))
    return play::refusal("This game has no such move.");
  if (table_.joins().empty()) return play::refusal("There is no step to take back.");
  set(table_.rewound(restarts ? table_.joins().size() : 1));
  return std::nullopt;
}

std::optional<play::Feedback> CardTable::type_steps(std::string_view text, const Check& as_answer) {
  auto after = play_typed_steps(table_, text);
  if (!after) {
    play::Feedback mistake = feedback_of(as_answer, text);
    const bool is_about_numbers =
        as_answer.rule == expr::Rule::extra_number || as_answer.rule == expr::Rule::unused_number;
    if (is_about_numbers && !table_.joins().empty()) {
      std::vector<std::string> cards;
      for (const Fraction value : table_.values()) cards.push_back(to_string(value));
      mistake.message = fmt::format("Combine the cards on the table ({}), or answer from the start with {}.",
                                    list_in_words(cards, "and"), to_string(table_.dealt()));
    }
    return mistake;
  }
  if (!*after) return feedback_of(Check::illegal(std::move(after->error())), text);
  set(std::move(**after));
  attempt_.draft.clear();
  return std::nullopt;
}

void CardTable::take_hint(const std::function<WinningSteps(const Table&)>& find_way) {
  if (hint_ && hint_->undo > 0) {
    set(table_.rewound(hint_->undo));
  } else if (hint_) {
    if (!hint_->step || find_way(table_).steps.size() <= 1) return;
    join(*hint_->step);
  }
  Hint found;
  for (std::size_t back = 0; back <= table_.joins().size(); ++back) {
    const WinningSteps way = find_way(table_.rewound(back));
    if (way.steps.empty()) {
      found.is_proved = found.is_proved && !way.may_exist;
      continue;
    }
    found.undo = back;
    const Step& first = way.steps.front();
    if (back == 0) found.step = table_.find_join(first.left.value, first.op, first.right.value);
    break;
  }
  set(table_, found);
  ++attempt_.hints;
}

TableView CardTable::view(std::string_view when_stuck) const {
  TableView view{table_.dealt(), table_.operators()};
  for (std::size_t slot = 0; slot < table_.slots().size(); ++slot) {
    view.slots.push_back(table_.slots()[slot] ? std::optional(card_view(table_, slot)) : std::nullopt);
  }
  if (!table_.joins().empty()) view.newest = table_.joins().back().right;
  for (const Step& step : table_.steps()) view.steps.push_back(to_string(step));
  if (hint_) view.hint = {hint_in_words(*hint_, table_, when_stuck), hint_->step, hint_->undo};
  view.typing = follow_draft(table_, attempt_.draft);
  return view;
}

}  // namespace reckon::target
