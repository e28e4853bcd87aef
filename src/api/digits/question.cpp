#include "api/digits/question.hpp"

#include "core/error.hpp"

namespace reckon::api {

SettledQuestion settle(const DigitsQuestion& question) {
  if (question.target && question.targets) throw InputError("Give one target or a range of them, not both.");
  if (question.targets) digits::require_range(*question.targets);
  const digits::Preset plain_rules;
  const digits::Preset& preset = question.preset ? digits::find_preset(*question.preset) : plain_rules;
  if (!question.digits && !preset.has_fixed_digits()) throw InputError("The digits are missing.");

  SettledQuestion settled{{parse_digits(question.digits.value_or(std::string(preset.example)), preset),
                           question.target, preset.rules},
                          question.targets};
  if (!question.target && !question.targets) {
    settled.puzzle.target = preset.target();
    if (preset.has_range()) settled.targets = preset.targets;
  }
  digits::Rules& rules = settled.puzzle.rules;
  rules.order = question.order.value_or(rules.order);
  rules.joining = question.joining.value_or(rules.joining);
  if (question.tools) rules.tools = question.tools->switched_on();
  settled.prefers_order = preset.prefers_order && rules.order == digits::Order::any;
  return settled;
}

}  // namespace reckon::api
