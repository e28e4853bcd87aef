#include "target/play/settings.hpp"

#include <array>

#include "target/typed_numbers.hpp"

namespace reckon::target {
namespace {

std::string operators_as_text(Operators operators) {
  std::string text;
  for (const OperatorRow& row : operator_table) {
    if (operators.contains(row.op)) text.append(text.empty() ? "" : ",").append(name(row.op));
  }
  return text;
}

}  // namespace

Rules read_rules(const play::Options& options, const Rules& defaults) {
  const bool names_operators = options.contains("operators");
  const auto goal = play::text_in(options, "target");
  const Rules rules{goal ? read_target(*goal) : defaults.target,
                    names_operators ? read_operators(options.at("operators")) : defaults.operators,
                    play::flag_in(options, "fractions", defaults.fractions)};
  validate_goal(rules.target, rules.operators);
  return rules;
}

Dealing read_dealing(const play::Options& options, const Dealing& defaults) {
  constexpr std::array<std::string_view, 5> picks{"easy", "medium", "hard", "expert", "any"};
  Dealing dealing{
      read_rules(options, defaults.rules),
      static_cast<std::size_t>(
          play::number_in(options, "size", "The size of a hand", fewest_numbers, most_numbers)
              .value_or(defaults.size)),
      play::number_in(options, "min", "The lowest number", 0, largest_number).value_or(defaults.lowest),
      play::number_in(options, "max", "The highest number", 0, largest_number).value_or(defaults.highest),
      defaults.solvability};
  if (const auto which = play::choice_in(options, "solvability", "The hands to deal", solvability_names)) {
    dealing.solvability = static_cast<Solvability>(*which);
  }
  if (!options.contains("level")) {
    // A level that was not mentioned stays, for as long as the hands can have one.
    if (has_levels(dealing)) dealing.level = defaults.level;
  } else if (play::text_in(options, "level") != "random") {
    const std::size_t pick =
        play::choice_in(options, "level", "The level", picks).value_or(level_names.size());
    if (pick < level_names.size()) dealing.level = static_cast<Level>(pick);
  }
  validate(dealing);
  return dealing;
}

play::Options to_options(const Rules& rules) {
  const Rules usual;
  play::Options options;
  if (rules.target != usual.target) options["target"] = std::to_string(rules.target);
  if (rules.operators != usual.operators) options["operators"] = operators_as_text(rules.operators);
  if (rules.fractions) options["fractions"] = "1";
  return options;
}

play::Options to_options(const Dealing& dealing) {
  const Dealing usual;
  play::Options options = to_options(dealing.rules);
  if (dealing.size != usual.size) options["size"] = std::to_string(dealing.size);
  if (dealing.lowest != usual.lowest) options["min"] = std::to_string(dealing.lowest);
  if (dealing.highest != usual.highest) options["max"] = std::to_string(dealing.highest);
  if (dealing.solvability != usual.solvability) options["solvability"] = name(dealing.solvability);
  if (dealing.level) options["level"] = name(*dealing.level);
  return options;
}

}  // namespace reckon::target
