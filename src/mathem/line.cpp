#include "mathem/line.hpp"

namespace reckon::mathem {

const Operator& Operation::rule() const {
  return last ? combined_operator(first, *last) : single_operator(first);
}

std::string Operation::spelling() const { return last ? std::string{first, *last} : std::string{first}; }

Line read_line(const Board& board, const Digits& digits) {
  Line line;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    const bool is_operator = board[cell].kind() == Kind::operation;
    const bool starts_run = cell == 0 || is_operator != line.ends_in_operator;
    line.ends_in_operator = is_operator;
    if (is_operator) {
      if (line.numbers.empty()) ++line.leading_operators;
      if (starts_run) {
        line.operations.push_back({board[cell].face, std::nullopt});
      } else {
        line.operations.back().last = board[cell].face;
      }
    } else {
      if (starts_run) line.numbers.push_back(0);
      Value& number = line.numbers.back();
      if (number < answer_modulus / 10) number = (number * 10) + digits[cell].value_or(0);
    }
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
