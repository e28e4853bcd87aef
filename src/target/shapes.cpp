#include "target/shapes.hpp"

#include "core/each_of.hpp"
#include "core/text.hpp"
#include "expr/mathml.hpp"
#include "expr/print.hpp"
#include "expr/read.hpp"
#include "target/check/working.hpp"

namespace reckon::json {

target::Operators As<target::Operators>::read(const Value& value) {
  if (value.is_string()) return target::read_operators(value.string());
  target::Operators chosen;
  for (const Value item : value.items()) chosen.insert(target::read_operator(item.string()));
  target::validate(target::Rules{.operators = chosen});
  return chosen;
}

std::vector<target::Operator> As<target::Operators>::write(target::Operators operators) {
  Shape list;
  for (const target::OperatorRow& row : target::operator_table) {
    if (operators.contains(row.op)) list.push_back(row.op);
  }
  return list;
}

target::countdown::TypedTarget As<target::countdown::TypedTarget>::read(const Value& value) {
  const auto number = parse_integer(value.digits().value_or(""));
  return {number ? *number : value.integer(limits.least, limits.most)};
}

target::countdown::TypedTiles As<target::countdown::TypedTiles>::read(const Value& value) {
  if (value.is_string()) return {target::countdown::read_tiles(value.string())};
  target::countdown::TypedTiles tiles;
  for (const Value tile : value.items(limits.longest))
    tiles.values.push_back(tile.integer(limits.least, limits.most));
  return tiles;
}

}  // namespace reckon::json

namespace reckon::target {

Hand read_numbers(const json::Value& value, std::size_t most) {
  if (value.is_string()) return read_hand(value.string(), most);
  if (!value.is_list()) value.reject("a list of 2 to " + std::to_string(most) + " numbers");
  const json::Value::Range cards = value.items();
  validate_hand_size(cards.size(), most);
  Hand hand;
  hand.reserve(cards.size());
  for (const json::Value card : cards) {
    hand.push_back(card.is_string() ? read_number(card.string()) : card.integer(0, largest_number));
  }
  return hand;
}

Dealing dealing_of(const Settings& settings) {
  Dealing dealing{static_cast<const Rules&>(settings),
                  settings.size,
                  settings.min,
                  settings.max,
                  settings.solvability,
                  settings.level};
  if (dealing.solvability == Solvability::fractions) dealing.rules.fractions = true;
  validate(dealing);
  return dealing;
}

Settings settings_of(const Dealing& dealing) {
  return {dealing.rules, dealing.size, dealing.lowest, dealing.highest, dealing.solvability, dealing.level};
}

WrittenAnswer written(const expr::Tree& answer) {
  return {expr::to_text(answer, expr::Dialect::target), expr::to_mathml(answer, expr::Division::stacked),
          each_of(steps_of(answer), [](const Step& step) { return to_string(step); })};
}

std::string typeset(std::string_view solution) {
  return expr::to_mathml(expr::read_expression(solution, expr::Dialect::target).value(),
                         expr::Division::stacked);
}

}  // namespace reckon::target

namespace reckon::target::countdown {

Round round_of(const WrittenRound& round) {
  Round valid{round.numbers.values, round.target.value};
  validate(valid);
  return valid;
}

WrittenAnswer written(const Round& round, const Answer& answer) {
  return {target::written(answer.expression), answer.value, round.distance(answer.value),
          answer.tiles_used()};
}

}  // namespace reckon::target::countdown
