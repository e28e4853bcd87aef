#include "mathem/line.hpp"

namespace reckon::mathem {

std::string Operation::spelling() const {
  return last == blank_face ? std::string{first} : std::string{first, last};
}

Line read_line(const Board& board, const Digits& digits) {
  const Cells signs = cells_of(Kind::operation, board);
  Line line;
  line.leading_operators = std::countr_one(signs);
  line.ends_in_operator = (signs & only(cell_count - 1)) != 0;

  Cells firsts = signs & ~(signs << 1);
  for (Cells lasts = signs & ~(signs >> 1); firsts != 0 && lasts != 0;
       lasts = without_first(lasts), firsts = without_first(firsts)) {
    const Cell first = first_of(firsts);
    const Cell last = first_of(lasts);
    line.operations.push_back({board[first].face, last > first ? board[last].face : blank_face});
  }

  // Every cell takes the same steps, so no branch depends on a tile. An operator makes the number start
  // afresh.
  std::array<Value, cell_count> number_up_to{};
  Value number = 0;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    const Value longer = number * 10 + digits[cell].value_or(0);
    number = (longer < answer_modulus ? longer : number) * (~signs >> cell & 1);
    number_up_to[cell] = number;
  }
  for (Cells ends = ~signs & (signs >> 1 | only(cell_count - 1)); ends != 0; ends = without_first(ends)) {
    line.numbers.push_back(number_up_to[first_of(ends)]);
  }
  return line;
}

std::string line_text(const Board& board, const Digits& digits) {
  const auto is_operator = [&](Cell cell) { return board[cell].kind() == Kind::operation; };
  std::string text;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    if (cell > 0 && is_operator(cell) != is_operator(cell - 1)) text += ' ';
    if (const auto digit = digits[cell]) {
      text += constant_faces[*digit];
    } else {
      text += is_operator(cell) ? board[cell].face : '?';
    }
  }
  return text;
}

}  // namespace reckon::mathem
