#include "target/play/problem.hpp"

#include <fmt/format.h>

#include "target/play/cards.hpp"
#include "target/play/settings.hpp"
#include "target/typed_numbers.hpp"

namespace reckon::target {

Problem::Problem(const play::Options& link) : hand(read_hand(link.at("numbers"))), rules(read_rules(link)) {
  validate(rules);
}
Problem::Problem(const play::Attempt& attempt) : Problem(link_to_numbers(attempt.puzzle)) {}

Finding Problem::find_from(const Table& cards) const {
  const std::vector<Fraction> values = cards.values();
  if (values.size() < fewest_numbers) return {Truth::no};
  Finding found = find_solution(values, rules);
  return found.solution || rules.fractions ? found : find_solution(values, with_fractions(rules));
}

std::string Problem::outcome(const play::Attempt& attempt, const Finding& found) const {
  if (attempt.status != play::Status::solved) {
    if (found.solution) return "";
    return found.solvable == Truth::no
               ? "This hand has no solution."
               : "The solver found no solution within its limits, but there may be one.";
  }
  if (!attempt.answer.empty() || is_solvable(hand, rules) != Truth::no)
    return fmt::format("That makes {}!", rules.target);
  if (!found.solution)
    return fmt::format("These numbers cannot make {}{}.", rules.target,
                       found.solvable == Truth::no ? "" : " in whole steps");
  return fmt::format("Whole steps cannot do it, although {} can.",
                     detour_of(*found.solution) == Detour::negative ? "negative numbers" : "fractions");
}

bool may_be_unsolvable(const play::Terms& terms) {
  const Solvability dealt =
      read_dealing(terms.kind == play::Kind::dealt ? terms.own : terms.link).solvability;
  return terms.kind == play::Kind::entered || dealt == Solvability::unsolvable ||
         dealt == Solvability::either;
}

}  // namespace reckon::target
