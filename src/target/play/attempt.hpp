#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "expr/tree.hpp"
#include "target/check/check.hpp"
#include "target/play/table.hpp"

// What playing a hand of 24 and playing a round of Countdown have in common.
namespace reckon::target {

/// Milliseconds on the caller's clock, from any origin that stays put.
using Time = std::int64_t;

struct Feedback {
  enum class Outcome : std::uint8_t { solved, noted, wrong, illegal, undecided, refused };
  static constexpr std::array<std::string_view, 6> outcome_names{"solved",  "noted",     "wrong",
                                                                 "illegal", "undecided", "refused"};

  Outcome outcome = Outcome::refused;
  std::string message;
  std::optional<expr::Span> span;  ///< Where an illegal answer goes wrong.

  static Feedback refused(std::string reason) { return {Outcome::refused, std::move(reason)}; }
  static Feedback of(const Check& check);
};

/// Most moves speak for themselves.
using Reply = std::optional<Feedback>;

/// A step to take, or steps to take back, or neither: then there is no step that helps.
struct Hint {
  std::optional<Join> join;
  std::size_t undo = 0;
};

/// A player's work on one deal.
struct Attempt {
  static constexpr int most_hints_counted = 999;

  Table table;
  std::optional<Hint> hint;  ///< It stands until the table changes.
  int hints_taken = 0;
  std::string draft;

  Reply join(const Join& join);
  Reply undo(std::size_t steps);
  void set_table(Table changed);
  /// Throws an InputError for text that could not be submitted.
  void set_draft(std::string_view text);

  /// Plays text as steps on the cards. If it is no such thing, `as_answer` tells what is wrong with it.
  Reply type_steps(std::string_view text, const Check& as_answer);

  /// Carries out the hint that is showing, unless that would win, and then gives the next.
  /// `winning_steps` gives the steps from a table to the goal; none if there is no way.
  void take_hint(const std::function<std::vector<Step>(const Table&)>& winning_steps);
};

/// `when_stuck` is the sentence for a hint with no step.
std::string describe(const Hint& hint, const Table& table, std::string_view when_stuck);

/// A seed word that follows from another, short enough for a link.
std::string next_seed_word(std::string_view word);

}  // namespace reckon::target
