#include <gtest/gtest.h>

#include "core/random.hpp"
#include "core/text.hpp"
#include "mathem/boards.hpp"

namespace reckon::mathem {
namespace {

/// Variables A, B, E, F, I and J, straight from their rules, for a serial whose highest digit is 7.
int obvious_value(const Board& board, Cell at) {
  const Tile tile = board[at];
  int total = 0;
  for (std::size_t distance = 1; distance < cell_count; ++distance) {
    const Cell cell = (at + distance) % cell_count;
    const bool same_colour = board[cell].colour == tile.colour;
    if (tile.face == 'A') total += same_colour ? 1 : 0;
    if (!is_digit(board[cell].face)) continue;
    const int value = board[cell].face - '0';
    const std::size_t down = (side + row_of(cell) - row_of(at)) % side;
    const std::size_t right = (side + column_of(cell) - column_of(at)) % side;
    if (tile.face == 'B' && same_colour) return value;
    if (tile.face == 'E' && down * right == 0 && (down + right) % 2 == 1) total += value;
    if (tile.face == 'F' && column_of(cell) == tile.shade()) total += value;
    if (tile.face == 'I' && down != 0 && right != 0 && !same_colour) total += value;
    if (tile.face == 'J' && value < 7) total += value;
  }
  return total % 10;
}

std::string obvious_line(const Board& board) {
  std::string line;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    const bool is_variable = board[cell].kind() == Kind::variable;
    line += is_variable ? constant_faces[obvious_value(board, cell)] : board[cell].face;
  }
  return line;
}

Value obvious_answer(const std::string& line) {
  std::vector<Value> values;
  for (const std::string_view digits : split(line, operator_faces)) {
    values.push_back(std::stoll(std::to_string(*parse_integer(digits)).substr(0, kept_digits)));
  }
  const Value first = values.front();
  if (!is_digit(line.front())) values.insert(values.begin(), Value{values.back()});
  values.push_back(first);

  Value result = values[0];
  std::size_t next = 1;
  for (const std::string_view signs : split(line, constant_faces)) {
    const Operator& rule = operator_of(signs.front(), signs.size() == 1 ? blank_face : signs.back());
    result = rule.apply(std::max(result, values[next]), std::min(result, values[next]));
    ++next;
  }
  return result % answer_modulus;
}

TEST(Solve, AgreesWithTheObviousWayOnAnyMixOfTiles) {
  Random random(1);
  constexpr std::array<std::string_view, 3> mixes{"0123456789ABEFIJ+-/^", "00019AB+-/^+-/^",
                                                  "0000123456789EFIJ+"};
  for (int round = 0; round < 30'000; ++round) {
    Board board;
    for (Tile& tile : board) tile = {static_cast<Colour>(random.below(4)), random.pick(mixes[round % 3])};
    if (count_of(Kind::operation, board) == cell_count) continue;
    ASSERT_EQ(solve(board, example_inputs()).by_manual.answer, obvious_answer(obvious_line(board)))
        << to_text(board);
  }
}

}  // namespace
}  // namespace reckon::mathem
