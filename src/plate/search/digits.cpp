#include "plate/search/digits.hpp"

#include <utility>

namespace reckon::plate::search {
namespace {

template <class Part>
Layers<Part> layers_of(const Table<Part>& table, Reach reach) {
  Layers<Part> layers(reach.operations + 1);
  for (const Part& part : table.parts()) layers[part.cost.operations].push_back(&part);
  return layers;
}

Single plain_digit(int digit, bool point) {
  const Operand operand = Operand::of_digit(digit, point);
  return {operand, Cost::of_point(point), {}, static_cast<std::uint8_t>(digit), point, as_exponent(operand)};
}

Table<Single> build_singles(int digit, Reach reach) {
  TableBuilder<Single> table(reach);
  const auto offer_step = [&](const Single& from, expr::Op step) {
    const Cost cost = Cost::of_step(step).around(from.cost).closed();
    if (const std::optional<Operand> result = apply_step(step, from)) {
      table.offer({*result, cost, from.steps.then(step), from.digit, from.point, as_exponent(*result)});
    }
  };
  table.offer(plain_digit(digit, false));
  for (int operations = 1; operations <= reach.operations; ++operations) {
    table.extend_latest([&](const Single& from) {
      for (const expr::Op step : enclosing_steps) offer_step(from, step);
      offer_step(from, expr::Op::negate);
    });
    if (operations == 1) table.offer(plain_digit(digit, true));
  }
  return std::move(table).finish();
}

Table<Target> build_targets(const Layers<Single>& sides, Reach reach) {
  TableBuilder<Target> table(reach);
  for (const auto& layer : sides) {
    table.extend_latest([&](const Target& from) {
      for (const expr::Op step : enclosing_steps) {
        if (const std::optional<Operand> needed = undo_step(step, from)) {
          table.offer({*needed, from.cost.around(Cost::of_step(step)), from.steps.then(step), from.side});
        }
      }
    });
    for (const Single* side : layer) table.offer({{side->value, side->powers}, side->cost, {}, side});
  }
  return std::move(table).finish();
}

}  // namespace

Digit build_digit(int digit, Reach reach) {
  // Ways to give one digit the same value are one idea, so only the best are ever of use.
  reach.keep = Keep::best;
  Digit built;
  built.singles = build_singles(digit, reach);
  built.single_layers = layers_of(built.singles, reach);
  built.targets = build_targets(built.single_layers, reach);
  built.target_layers = layers_of(built.targets, reach);
  return built;
}

}  // namespace reckon::plate::search
