#pragma once

#include <array>
#include <optional>
#include <vector>

#include "plate/search/operand.hpp"
#include "plate/search/table.hpp"

namespace reckon::plate::search {

constexpr std::array<expr::Op, 3> enclosing_steps = {expr::Op::sqrt, expr::Op::factorial,
                                                     expr::Op::double_factorial};

/// One digit with its steps: `3`, `.5`, `−√(4!)`.
struct Single : Operand {
  Cost cost;
  Steps steps;
  std::uint8_t digit = 0;
  bool point = false;
  std::optional<Exponent> exponent;

  bool is_root_index() const { return cost.operations == 0 && digit != 0; }
};

/// One digit as a whole side, and steps around a gap as the other: `3! = √☐` needs the value 36.
/// A minus is never among the steps, since it can always go on the digit's side or inside the gap instead.
struct Target : Operand {
  Cost cost;
  Steps steps;  ///< From the outside in.
  const Single* side = nullptr;
};

/// The parts of a table by their number of operations.
template <class Part>
using Layers = std::vector<std::vector<const Part*>>;

/// Everything that one digit can be, within a reach.
struct Digit {
  Table<Single> singles;
  Table<Target> targets;
  Layers<Single> single_layers;
  Layers<Target> target_layers;
};

Digit build_digit(int digit, Reach reach);

}  // namespace reckon::plate::search
