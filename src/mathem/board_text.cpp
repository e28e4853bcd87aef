#include "mathem/board_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/error.hpp"
#include "core/text.hpp"
#include "mathem/log_line.hpp"

namespace reckon::mathem {
namespace {

constexpr std::string_view between_tiles = " \t\r\n,;/|\\.\"'`[](){}";

char32_t capital(char32_t typed) { return typed >= 'a' && typed <= 'z' ? typed - 'a' + 'A' : typed; }

bool separates_tiles(char32_t typed) {
  const bool is_curly_quote = typed >= U'‘' && typed <= U'”';
  return is_curly_quote ||
         (typed < 0x80 && between_tiles.find(static_cast<char>(typed)) != std::string_view::npos);
}

bool starts_with_tile(std::string_view text) {
  std::size_t at = 1;
  return !text.empty() && colour_of(text[0]) &&
         (text.substr(1).starts_with(blank_face) || face_of(next_character(text, at).value_or(0)));
}

/// A title, or the headers `A B C D`. A word such as "Game" only starts like a tile.
bool is_heading(std::string_view line) {
  const auto words = split(line, " \t,;|\"[(");
  return std::none_of(words.begin(), words.end(), [](std::string_view word) {
    const bool goes_on_as_a_word = word.size() > 2 && capital(word[2]) >= 'A' && capital(word[2]) <= 'Z' &&
                                   !starts_with_tile(word.substr(2));
    return starts_with_tile(word) && !goes_on_as_a_word;
  });
}

std::string_view without_row_number(std::string_view line) {
  const auto words = split(line, between_tiles);
  const bool is_numbered = words.size() > side && words[0].size() == 1 && is_digit(words[0][0]);
  return is_numbered ? line.substr(words[1].data() - line.data()) : line;
}

/// The rows among lines that were copied from a log.
std::string logged_tiles(std::span<const std::string_view> lines) {
  std::string kept;
  std::size_t rows = 0;
  for (const std::string_view line : lines) {
    const auto tagged = read_module_line(line);
    if (!tagged || !read_row(tagged->message)) continue;
    if (++rows > side)
      throw InputError("This is a log with several boards. Give just one, or read it as a log.");
    kept.append(tagged->message).append(" ");
  }
  return kept;
}

/// What is left when comments, headings and row numbers are dropped.
std::string lines_of_tiles(std::string_view text) {
  const std::string typed = plain(text);
  const auto lines = split(typed, "\r\n");
  if (std::any_of(lines.begin(), lines.end(), read_module_line)) return logged_tiles(lines);
  std::string kept;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = trim(lines[index]);
    const bool is_title = kept.empty() && index + 1 < lines.size() && is_heading(line);
    if (!is_title && !line.starts_with('#')) kept.append(without_row_number(line)).append(" ");
  }
  return kept;
}

class TileScanner {
 public:
  explicit TileScanner(std::string_view text) : text_(lines_of_tiles(text)) {}

  /// Moves to the next tile, if there is one.
  bool find_tile() {
    for (start_ = at_; at_ < text_.size(); start_ = at_) {
      if (!separates_tiles(take())) break;
    }
    at_ = start_;
    return at_ < text_.size();
  }

  Tile read_tile(Cell cell, bool may_be_unfinished) {
    const auto colour = colour_of(take());
    if (!colour) reject(cell, "It must start with its colour: W, B, S or G.");
    const bool is_last = trim(std::string_view(text_).substr(at_)).empty();
    const char32_t typed = take();
    if (may_be_unfinished && (is_last || typed == blank_face)) return {*colour, blank_face};
    const auto face = face_of(typed);
    if (!face || is_digit(text_[at_])) {
      reject(cell, "After its colour comes one face: 0 to 9, A to J, +, -, / or ^.");
    }
    return {*colour, *face};
  }

  std::string word() const {
    const std::string_view rest = std::string_view(text_).substr(start_);
    return quote(rest.substr(0, rest.find_first_of(" \t,;|")));
  }

 private:
  char32_t take() {
    if (const auto character = next_character(text_, at_)) return *character;
    return ++at_, U'?';
  }

  [[noreturn]] void reject(Cell cell, std::string_view advice) const {
    throw InputError(fmt::format("Cell {} has {}, which is not a tile. {}", cell_name(cell), word(), advice));
  }

  /// Ends in a space, unless it is empty.
  std::string text_;
  std::size_t start_ = 0;
  std::size_t at_ = 0;
};

Board scan_board(std::string_view text, bool may_be_unfinished) {
  TileScanner scanner(text);
  Board board;
  Cell cell = 0;
  for (; cell < cell_count && scanner.find_tile(); ++cell)
    board[cell] = scanner.read_tile(cell, may_be_unfinished);
  if (scanner.find_tile()) {
    throw InputError(fmt::format("A board has 16 tiles, but {} follows the sixteenth.", scanner.word()));
  }
  if (cell < cell_count && !may_be_unfinished) {
    throw InputError(fmt::format("A board has 16 tiles, but this has {}: cell {} is the first without one.",
                                 cell, cell_name(cell)));
  }
  return board;
}

}  // namespace

Board parse_board(std::string_view text) { return scan_board(text, false); }

Board parse_unfinished_board(std::string_view text) { return scan_board(text, true); }

std::optional<char> face_of(char32_t typed) {
  switch (typed) {
    case '%':
    case '\\':
    case U'÷': return '/';
    case U'⊻':
    case U'⊕':
    case U'ˆ': return '^';
    case U'−':
    case U'‐':
    case U'‑':
    case U'–':
    case U'—': return '-';
    default: break;
  }
  const auto face = static_cast<char>(capital(typed));
  return typed < 0x80 && is_face(face) ? std::optional(face) : std::nullopt;
}

std::optional<Colour> colour_of(char32_t typed) {
  switch (capital(typed)) {
    case 'W': return Colour::white;
    case 'B': return Colour::bronze;
    case 'S': return Colour::silver;
    case 'G': return Colour::gold;
    default: return std::nullopt;
  }
}

}  // namespace reckon::mathem
