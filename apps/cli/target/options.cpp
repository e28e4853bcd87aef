#include "cli/target/options.hpp"

namespace reckon::cli {

std::vector<Option> dealing_options(std::initializer_list<Option> others) {
  std::vector<Option> options{
      {"level", "easy|medium|hard|expert", "How hard people find the hand"},
      {"solvability", "solvable|unsolvable|either|fractions", "Which hands to deal (default: solvable)"},
      {"size", "N", "Numbers in a hand, from 2 to 7 (default: 4)"},
      lowest_option,
      highest_option,
      target_option,
      operators_option,
      fractions_option};
  for (const Option& other : others) options.push_back(other);
  return options;
}

api::TargetTerms read_terms(const Arguments& arguments) {
  const target::Rules rules = target::read_rules(arguments.options);
  return {rules.target, rules.operators, !arguments.has("at-most-once"), arguments.has("whole-steps")};
}

}  // namespace reckon::cli
