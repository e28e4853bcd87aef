#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

/// Tiles, and the 4×4 board that they lie on.
namespace reckon::mathem {

enum class Colour : std::uint8_t { white, bronze, silver, gold };
enum class Kind : std::uint8_t { constant, variable, operation, blank };

constexpr std::string_view colour_letters = "WBSG";
constexpr std::array<std::string_view, 4> colour_names{"white", "bronze", "silver", "gold"};

constexpr std::string_view constant_faces = "0123456789";
constexpr std::string_view variable_faces = "ABCDEFGHIJ";
constexpr std::string_view operator_faces = "+-/^";
constexpr std::string_view all_faces = "0123456789ABCDEFGHIJ+-/^";
/// An empty cell. Only the editor's boards have any.
constexpr char blank_face = '_';

/// A table, because on random tiles every comparison is a branch that the processor guesses wrong.
inline constexpr auto kinds_of_faces = [] {
  std::array<Kind, 256> kinds{};
  for (Kind& kind : kinds) kind = Kind::blank;
  for (const unsigned char face : constant_faces) kinds[face] = Kind::constant;
  for (const unsigned char face : variable_faces) kinds[face] = Kind::variable;
  for (const unsigned char face : operator_faces) kinds[face] = Kind::operation;
  return kinds;
}();

constexpr Kind kind_of(char face) { return kinds_of_faces[static_cast<unsigned char>(face)]; }
constexpr bool is_face(char face) { return kind_of(face) != Kind::blank; }

struct Tile {
  Colour colour = Colour::white;
  char face = blank_face;

  constexpr Kind kind() const { return kind_of(face); }
  /// The colour as an index into tables that go white, bronze, silver, gold.
  constexpr std::size_t shade() const { return static_cast<std::size_t>(colour); }
  bool operator==(const Tile&) const = default;
};

/// 0 to 15, in reading order.
using Cell = std::size_t;
constexpr std::size_t side = 4;
constexpr std::size_t cell_count = side * side;

constexpr std::size_t row_of(Cell cell) { return cell / side; }
constexpr std::size_t column_of(Cell cell) { return cell % side; }
constexpr Cell cell_at(std::size_t row, std::size_t column) { return (row * side) + column; }

using Board = std::array<Tile, cell_count>;

/// Every real board has this many of each kind.
constexpr std::size_t dealt_constants = 8;
constexpr std::size_t dealt_variables = 4;
constexpr std::size_t dealt_operators = 4;

/// A set of cells, with bit i for cell i.
using Cells = std::uint32_t;

constexpr Cells only(Cell cell) { return Cells{1} << cell; }
constexpr Cells whole_row(std::size_t row) { return Cells{0x000F} << side * row; }
constexpr Cells whole_column(std::size_t column) { return Cells{0x1111} << column; }
constexpr Cell first_of(Cells cells) { return std::countr_zero(cells); }
constexpr Cells without_first(Cells cells) { return cells & (cells - 1); }

template <class Test>
constexpr Cells cells_where(const Board& board, Test test) {
  Cells cells = 0;
  for (Cell cell = 0; cell < cell_count; ++cell) cells |= Cells{test(board[cell])} << cell;
  return cells;
}

constexpr Cells cells_of(Kind kind, const Board& board) {
  return cells_where(board, [&](Tile tile) { return tile.kind() == kind; });
}

constexpr std::size_t count_of(Kind kind, const Board& board) { return std::popcount(cells_of(kind, board)); }

/// "B1": column letter, then row number.
std::string cell_name(Cell cell);
/// "GC"
std::string to_text(Tile tile);
/// The sixteen tiles in the log's notation, separated by spaces.
std::string to_text(const Board& board);
/// Four lines, with each face as its symbol.
std::string to_grid_text(const Board& board);
/// "GC in B1"
std::string tile_in_cell(const Board& board, Cell cell);

/// The face as the interactive manual writes it, which has % for modulo and ⊻ for XOR.
std::string symbol_of(char face);
/// What a defuser might call the picture on the tile.
std::string_view nickname_of(char face);

}  // namespace reckon::mathem
