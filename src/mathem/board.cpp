#include "mathem/board.hpp"

namespace reckon::mathem {

std::string cell_name(Cell cell) {
  return {static_cast<char>('A' + column_of(cell)), static_cast<char>('1' + row_of(cell))};
}

std::string to_text(Tile tile) { return {colour_letters[tile.shade()], tile.face}; }

std::string to_text(const Board& board) {
  std::string text((3 * cell_count) - 1, ' ');
  for (Cell cell = 0; cell < cell_count; ++cell) {
    text[3 * cell] = colour_letters[board[cell].shade()];
    text[(3 * cell) + 1] = board[cell].face;
  }
  return text;
}

std::string to_grid_text(const Board& board) {
  std::string text;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    if (cell > 0) text += column_of(cell) == 0 ? '\n' : ' ';
    text += colour_letters[board[cell].shade()];
    text += symbol_of(board[cell].face);
  }
  return text;
}

std::string tile_in_cell(const Board& board, Cell cell) {
  return to_text(board[cell]) + " in " + cell_name(cell);
}

std::string symbol_of(char face) {
  if (face == '/') return "%";
  if (face == '^') return "⊻";
  return {face};
}

std::string_view nickname_of(char face) {
  static constexpr std::array<std::string_view, all_faces.size()> nicknames{
      "zero",  "one",  "two",    "three",     "four",    "five",  "six",       "seven",
      "eight", "nine", "flower", "butterfly", "lantern", "arrow", "snowflake", "rails",
      "watch", "box",  "wheel",  "owl",       "plus",    "minus", "modulo",    "XOR"};
  return nicknames.at(all_faces.find(face));
}

}  // namespace reckon::mathem
