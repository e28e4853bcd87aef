#include "mathem/board_text.hpp"

#include <fmt/format.h>

#include <algorithm>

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

/// A line of a grid without its headers: nothing of `A B C D`, and no row number.
std::string_view without_headers(std::string_view line) {
  const auto words = split(line, between_tiles);
  if (upper_case(fmt::to_string(fmt::join(words, " "))) == "A B C D") return {};
  const bool is_numbered = words.size() > side && words[0].size() == 1 && is_digit(words[0][0]);
  return is_numbered ? line.substr(words[1].data() - line.data()) : line;
}

/// What is left when comments, headings and a log's tags and sentences are dropped.
std::string lines_of_tiles(std::string_view text) {
  const std::string typed = plain(text);
  const auto lines = split(typed, "\r\n");
  const bool is_from_log = std::any_of(lines.begin(), lines.end(), read_module_line);
  std::string kept;
  for (std::string_view line : lines) {
    line = trim(line);
    if (is_from_log) {
      const auto tagged = read_module_line(line);
      if (tagged && read_row(tagged->message)) kept.append(tagged->message).append(" ");
    } else if (!line.starts_with('#') && !line.ends_with(':')) {
      kept.append(without_headers(line)).append(" ");
    }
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
