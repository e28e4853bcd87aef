#include "mathem/variables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace reckon::mathem {
namespace {

std::string_view colour_name(const Setting& at) { return colour_names[at.tile().shade()]; }
int face_value(char face) { return face - '0'; }

std::string digits_in_serial(const Setting& at) {
  std::string digits = *at.inputs.serial;
  std::erase_if(digits, [](char letter) { return kind_of(letter) != Kind::constant; });
  return digits;
}

int highest_serial_digit(const Setting& at) {
  const std::string digits = digits_in_serial(at);
  return face_value(*std::max_element(digits.begin(), digits.end()));
}

// ---- A and B look for their own colour.

int others_of_colour(const Setting& at) {
  const auto matches = [&](Tile tile) { return tile.colour == at.tile().colour; };
  return static_cast<int>(std::count_if(at.board.begin(), at.board.end(), matches)) - 1;
}

std::string why_others_of_colour(const Setting& at) {
  return fmt::format("other {} tiles: {}", colour_name(at), others_of_colour(at));
}

std::optional<Cell> next_constant_of_colour(const Setting& at) {
  for (std::size_t distance = 1; distance < cell_count; ++distance) {
    const Cell cell = (at.cell + distance) % cell_count;
    const Tile tile = at.board[cell];
    if (tile.kind() == Kind::constant && tile.colour == at.tile().colour) return cell;
  }
  return std::nullopt;
}

int next_constant(const Setting& at) {
  const auto cell = next_constant_of_colour(at);
  return cell ? face_value(at.board[*cell].face) : 0;
}

std::string why_next_constant(const Setting& at) {
  const auto cell = next_constant_of_colour(at);
  if (!cell) return fmt::format("no constant is {}", colour_name(at));
  return fmt::format("the next {} constant is {}", colour_name(at), tile_in_cell(at.board, *cell));
}

// ---- C and D depend on where they lie.

constexpr std::array<std::string_view, 4> first_digit_places{"in the top half", "in row 1 or 3",
                                                             "in the left half", "in column A or C"};

bool takes_first_digit(const Setting& at) {
  const std::size_t row = row_of(at.cell);
  const std::size_t column = column_of(at.cell);
  return std::array{row < 2, row % 2 == 0, column < 2, column % 2 == 0}[at.tile().shade()];
}

int serial_digit(const Setting& at) {
  const std::string digits = digits_in_serial(at);
  return face_value(takes_first_digit(at) ? digits.front() : digits.back());
}

std::string why_serial_digit(const Setting& at) {
  const bool first = takes_first_digit(at);
  return fmt::format("{}{}, so the {} digit of {}", first ? "" : "not ",
                     first_digit_places[at.tile().shade()], first ? "first" : "last", *at.inputs.serial);
}

constexpr std::array<std::string_view, 4> counting_orders{
    "along the rows from A1", "down the columns from D1", "along the rows from A4", "up the columns from A4"};

int position(const Setting& at) {
  const std::size_t row = row_of(at.cell);
  const std::size_t column = column_of(at.cell);
  const std::array from_zero{cell_at(row, column), cell_at(3 - column, row), cell_at(3 - row, column),
                             cell_at(column, 3 - row)};
  return static_cast<int>(from_zero[at.tile().shade()]) + 1;
}

std::string why_position(const Setting& at) {
  return fmt::format("its place, counting {}: {}", counting_orders[at.tile().shade()], position(at));
}

// ---- E, F, I and J each add up some of the constants.

using Picks = bool (*)(const Setting&, Cell);

template <Picks picks>
int total(const Setting& at) {
  int sum = 0;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    const Tile tile = at.board[cell];
    if (tile.kind() == Kind::constant && picks(at, cell)) sum += face_value(tile.face);
  }
  return sum;
}

template <Picks picks>
std::string why_total(const Setting& at, std::string_view which) {
  std::string terms;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    if (at.board[cell].kind() == Kind::constant && picks(at, cell)) terms += at.board[cell].face;
  }
  if (terms.empty()) return fmt::format("no constant is {}", which);
  if (terms.size() == 1) return fmt::format("the only constant {} is {}", which, terms);
  return fmt::format("constants {}: {} = {}", which, fmt::join(terms, " + "), total<picks>(at));
}

bool is_neighbour(const Setting& at, Cell cell) {
  // On a line of four that wraps, the neighbours are the cells an odd distance away.
  if (row_of(cell) == row_of(at.cell)) return (column_of(cell) + column_of(at.cell)) % 2 == 1;
  return column_of(cell) == column_of(at.cell) && (row_of(cell) + row_of(at.cell)) % 2 == 1;
}

bool is_in_its_column(const Setting& at, Cell cell) { return column_of(cell) == at.tile().shade(); }

bool shares_nothing(const Setting& at, Cell cell) {
  return row_of(cell) != row_of(at.cell) && column_of(cell) != column_of(at.cell) &&
         at.board[cell].colour != at.tile().colour;
}

bool is_below_serial(const Setting& at, Cell cell) {
  const char face = at.board[cell].face;
  return std::any_of(at.inputs.serial->begin(), at.inputs.serial->end(),
                     [&](char letter) { return kind_of(letter) == Kind::constant && face < letter; });
}

constexpr std::array<std::string_view, 4> summed_columns{"in column A", "in column B", "in column C",
                                                         "in column D"};

// ---- G and H read the clock and the casing.

constexpr std::array<std::string_view, 4> clock_parts{"the minute", "the hour (0 to 23)",
                                                      "the day of the month", "the month"};

int clock_part(const Setting& at) {
  const Moment& time = *at.inputs.time;
  return std::array{time.minute, time.hour, time.date.day, time.date.month}[at.tile().shade()];
}

std::string why_clock_part(const Setting& at) {
  return fmt::format("{} is {}", clock_parts[at.tile().shade()], clock_part(at));
}

constexpr std::array<std::string_view, 4> edgework_parts{"batteries", "ports", "indicators",
                                                         "consonants in the indicator labels"};

int consonants_in(const std::vector<std::string>& labels) {
  int count = 0;
  for (const std::string& label : labels) {
    for (const char letter : label) {
      if (std::string_view{"AEIOU"}.find(letter) == std::string_view::npos) ++count;
    }
  }
  return count;
}

int edgework_part(const Setting& at) {
  if (at.tile().colour == Colour::white) return *at.inputs.batteries;
  if (at.tile().colour == Colour::bronze) return *at.inputs.ports;
  if (at.tile().colour == Colour::silver) return static_cast<int>(at.inputs.indicators->size());
  return consonants_in(*at.inputs.indicators);
}

std::string why_edgework_part(const Setting& at) {
  return fmt::format("{}: {}", edgework_parts[at.tile().shade()], edgework_part(at));
}

constexpr std::array<std::optional<Input>, 4> always(Input input) { return {input, input, input, input}; }

constexpr std::array<Variable, 10> variable_table{{
    {'A', "How many other tiles have its colour.", {}, {}, others_of_colour, why_others_of_colour},
    {'B',
     "The next constant of its colour in reading order, going round from the end; 0 if none.",
     {},
     {},
     next_constant,
     why_next_constant},
    {'C', "The serial number's last digit, but its first digit if the tile is:", first_digit_places,
     always(Input::serial), serial_digit, why_serial_digit},
    {'D', "Its place from 1 to 16, counting:", counting_orders, {}, position, why_position},
    {'E',
     "The total of the constants above, below, left and right of it. Edges wrap.",
     {},
     {},
     total<is_neighbour>,
     [](const Setting& at) { return why_total<is_neighbour>(at, "next to it"); }},
    {'F',
     "The total of the constants:",
     summed_columns,
     {},
     total<is_in_its_column>,
     [](const Setting& at) { return why_total<is_in_its_column>(at, summed_columns[at.tile().shade()]); }},
    {'G', "From the clock of the computer that runs the game:", clock_parts, always(Input::time), clock_part,
     why_clock_part},
    {'H',
     "The number of:",
     edgework_parts,
     {Input::batteries, Input::ports, Input::indicators, Input::indicators},
     edgework_part,
     why_edgework_part},
    {'I',
     "The total of the constants that share neither its row, its column nor its colour.",
     {},
     {},
     total<shares_nothing>,
     [](const Setting& at) { return why_total<shares_nothing>(at, "off its row, column and colour"); }},
    {'J',
     "The total of the constants less than the serial number's highest digit.",
     {},
     always(Input::serial),
     total<is_below_serial>,
     [](const Setting& at) {
       return why_total<is_below_serial>(at, fmt::format("less than {}", highest_serial_digit(at)));
     }},
}};

const Variable& variable_of(Tile tile) { return variable_table[static_cast<std::size_t>(tile.face - 'A')]; }

std::optional<Input> need_of(Tile tile) {
  return tile.kind() == Kind::variable ? variable_of(tile).needs[tile.shade()] : std::nullopt;
}

}  // namespace

std::span<const Variable> variables() { return variable_table; }

std::vector<Cell> cells_that_need(Input input, const Board& board) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    if (need_of(board[cell]) == input) cells.push_back(cell);
  }
  return cells;
}

std::string what_is_missing(const Board& board, const Inputs& inputs) {
  std::vector<std::string> missing;
  for (const Input input : all_inputs) {
    if (inputs.has(input)) continue;
    const std::vector<Cell> cells = cells_that_need(input, board);
    if (cells.empty()) continue;
    missing.push_back(fmt::format("the {} (for {})", name_of(input), tile_in_cell(board, cells[0])));
  }
  return fmt::format("This board needs {}.", list_in_words(missing, "and"));
}

Digits digits_of(const Board& board, const Inputs& inputs) {
  Digits digits;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    const Tile tile = board[cell];
    if (tile.kind() == Kind::constant) {
      digits[cell] = static_cast<std::uint8_t>(face_value(tile.face));
    } else if (tile.kind() == Kind::variable) {
      if (const auto need = need_of(tile); need && !inputs.has(*need)) continue;
      digits[cell] = static_cast<std::uint8_t>(variable_of(tile).amount({board, cell, inputs}) % 10);
    }
  }
  return digits;
}

std::string explain_variable(const Setting& setting) { return variable_of(setting.tile()).why(setting); }

}  // namespace reckon::mathem
