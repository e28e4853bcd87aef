#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "expr/tree.hpp"
#include "target/arithmetic.hpp"
#include "target/rules.hpp"
#include "target/solution.hpp"

namespace reckon::target {

/// Card, operator, card. The left slot is emptied and the result takes the right one.
struct Join {
  std::size_t left = 0;
  Operator op = Operator::add;
  std::size_t right = 0;

  bool operator==(const Join&) const = default;
};

/// The dealt numbers as cards, which a player combines two at a time.
class Table {
 public:
  struct Card {
    Fraction value;
    expr::NodeId node = 0;
  };

  /// Why a game does not allow a step between two whole numbers, if it does not.
  using StepRule = std::optional<std::string> (*)(Operator, std::int64_t, std::int64_t);

  /// Without a step rule, every step that has a value is allowed.
  Table(Hand dealt, Operators operators, StepRule step_rule = nullptr);

  const Hand& dealt() const { return dealt_; }
  Operators operators() const { return operators_; }
  const std::vector<std::optional<Card>>& slots() const { return slots_; }
  const std::vector<Join>& joins() const { return joins_; }

  /// Those of the cards that are left.
  std::vector<Fraction> values() const;
  /// The expression in dealt numbers that made the card in a slot.
  std::string history(std::size_t slot) const;
  /// Each join so far, with its values.
  const std::vector<Step>& steps() const { return steps_; }

  /// Why a join cannot be made, as a sentence for the player.
  std::optional<std::string> refusal(const Join& join) const;
  /// These two need a join that is not refused.
  Step preview(const Join& join) const;
  void play(const Join& join);

  /// The table as it was `steps` joins ago.
  Table rewound(std::size_t steps) const;

  /// The join of two different cards with these values.
  std::optional<Join> find_join(Fraction left, Operator op, Fraction right) const;

 private:
  Hand dealt_;
  Operators operators_;
  StepRule step_rule_ = nullptr;
  std::vector<std::optional<Card>> slots_;
  std::vector<Join> joins_;
  std::vector<Step> steps_;
  expr::Tree nodes_;  // one tree for each card, side by side
};

}  // namespace reckon::target
