#pragma once

#include <array>

#include "expr/tree.hpp"
#include "plate/plate.hpp"
#include "plate/search/goals.hpp"
#include "plate/search/terms.hpp"

namespace reckon::plate::search {

/// Where the digits of a goal and of the term in its gap stand on the plate.
struct Layout {
  int side = 0;
  int known = 0;
  int term = 0;  ///< The first of its two.

  constexpr Gap gap() const { return term < known ? Gap::left : Gap::right; }
};

/// Every way to have one digit on a side and an operator on the other, in the order that reads best.
constexpr std::array<Layout, 4> layouts = {{
    {.side = 3, .known = 2, .term = 0},  // (a ∘ b) ∘ c = d
    {.side = 0, .known = 3, .term = 1},  // a = (b ∘ c) ∘ d
    {.side = 3, .known = 0, .term = 1},  // a ∘ (b ∘ c) = d
    {.side = 0, .known = 1, .term = 2},  // a = b ∘ (c ∘ d)
}};

enum class Shape : std::uint8_t {
  halves,   ///< `term` = `second_term`
  filled,   ///< `term` in the gap of `goal`
  numeral,  ///< Three joined digits in the gap of `target`
};

/// An equation as the search finds it: two parts from its tables whose fingerprints agree.
struct Meeting {
  Shape shape = Shape::halves;
  Cost cost;
  Layout layout;
  const Term* term = nullptr;
  const Term* second_term = nullptr;
  const Goal* goal = nullptr;
  const Target* target = nullptr;
  int decimals = 0;  ///< Of the three joined digits.
};

expr::Equation write_equation(Plate plate, const Meeting& meeting);

/// The number that `length` digits from `place` on spell.
constexpr int joined_digits(Plate plate, int place, int length) {
  int number = 0;
  for (int offset = 0; offset < length; ++offset) number = number * 10 + plate.digit(place + offset);
  return number;
}

}  // namespace reckon::plate::search
