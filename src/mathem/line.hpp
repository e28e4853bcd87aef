#pragma once

#include <boost/container/static_vector.hpp>
#include <optional>
#include <string>

#include "mathem/board.hpp"
#include "mathem/operators.hpp"

/// A board read as one line of numbers and operators, and the record of working it out.
namespace reckon::mathem {

constexpr std::array<std::string_view, 7> reading_rules{
    "Replace each variable by the last digit of its value, and read the 16 tiles as one line.",
    "Digits side by side make one number. Drop its leading zeros, then keep its first eight digits.",
    "Operators side by side make one operator: the pair of the first and the last, in either order.",
    "Work from left to right. No operator goes before another.",
    "If the line starts with an operator, put a copy of the last number before it.",
    "If the line ends with an operator, put a copy of the first number after it.",
    "The answer is the last eight digits of the result.",
};

/// A number keeps its first eight digits, and an answer its last eight.
constexpr std::size_t kept_digits = 8;
constexpr Value answer_modulus = 100'000'000;

/// The digit that each cell stands for. An operator has none, nor has a variable of unknown value.
using Digits = std::array<std::optional<std::uint8_t>, cell_count>;

/// A carry grows by one on 1 board in 1,820, so this is far beyond any real module's.
constexpr std::size_t longest_carry = 16;
using Values = boost::container::static_vector<Value, longest_carry + cell_count>;

/// A run of operator tiles, of which only the first and the last count.
struct Operation {
  char first;
  /// Blank in a run of one.
  char last;

  const Operator& rule() const { return operator_of(first, last); }
  /// In the order of the tiles: "^+".
  std::string spelling() const;
};

struct Line {
  Values numbers;
  boost::container::static_vector<Operation, cell_count / 2> operations;
  std::size_t leading_operators = 0;
  bool ends_in_operator = false;
};

Line read_line(const Board& board, const Digits& digits);

/// "07 + 7770 ^+ 77 ^ 1415", with ? for a digit that is not known.
std::string line_text(const Board& board, const Digits& digits);

struct Step {
  Value left;
  Operation operation;
  Value right;
  /// None where the module hangs.
  std::optional<Value> result;
};

struct Run {
  /// The operands in their order of use.
  Values values;
  boost::container::static_vector<Step, cell_count / 2> steps;
  std::optional<Value> answer;
};

}  // namespace reckon::mathem
