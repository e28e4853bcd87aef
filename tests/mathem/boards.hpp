#pragma once

#include "mathem/board_text.hpp"
#include "mathem/solve.hpp"

namespace reckon::mathem {

constexpr std::string_view example_board = "G0 GC B+ G7 W7 W7 GB W^ B+ BJ W7 W^ B1 GI S1 W5";
constexpr Moment example_time{{2026, 3, 14}, 15, 9};

inline Inputs example_inputs() {
  return {"AB3DE7", 3, 2, std::vector<std::string>{"FRK", "CAR"}, example_time};
}

/// A board of white tiles from its sixteen faces.
inline Board white_board(std::string_view faces) {
  std::string text;
  for (const char face : faces) text += {'W', face};
  return parse_board(text);
}

inline Solution solve_faces(std::string_view faces, const Values& carry = {}) {
  return solve(white_board(faces), {}, carry);
}

}  // namespace reckon::mathem
