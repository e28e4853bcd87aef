#include "mathem/shuffle_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "core/error.hpp"
#include "core/text.hpp"
#include "mathem/log_line.hpp"

namespace reckon::mathem {
namespace {

std::string_view axis_name(Axis axis) { return axis == Axis::row ? "row" : "column"; }

std::string_view direction_name(const Shift& shift) {
  if (shift.axis == Axis::row) return shift.forward ? "right" : "left";
  return shift.forward ? "down" : "up";
}

/// Both forms come to one grammar once only their letters and digits are left.
std::string squeezed(std::string_view text) {
  std::string letters(text.size(), ' ');
  std::size_t length = 0;
  for (const char typed : text) {
    const auto lowered = static_cast<char>(typed | 0x20);
    if (is_digit(typed) || (lowered >= 'a' && lowered <= 'z')) letters[length++] = lowered;
  }
  letters.resize(length);
  return letters;
}

struct Words {
  std::string_view rest;

  bool take(std::initializer_list<std::string_view> spellings) {
    for (const std::string_view spelling : spellings) {
      if (!rest.starts_with(spelling)) continue;
      rest.remove_prefix(spelling.size());
      return true;
    }
    return false;
  }

  /// One of the four characters from `first` on.
  std::optional<std::size_t> take_index(char first) {
    if (rest.empty() || rest.front() < first || rest.front() > first + 3) return std::nullopt;
    const std::size_t index = rest.front() - first;
    rest.remove_prefix(1);
    return index;
  }

  std::optional<std::size_t> take_line(bool by_letter) { return take_index(by_letter ? 'a' : '1'); }

  std::optional<Cell> take_cell() {
    Words ahead = *this;
    const auto column = ahead.take_index('a');
    const auto row = ahead.take_index('1');
    if (!column || !row) return std::nullopt;
    *this = ahead;
    return cell_at(*row, *column);
  }

  bool is_only(std::initializer_list<std::string_view> spellings) const {
    return std::find(spellings.begin(), spellings.end(), rest) != spellings.end();
  }
};

std::optional<Shuffle> read_shift(Words words, Axis axis, std::size_t line) {
  const bool along_row = axis == Axis::row;
  if (along_row ? words.is_only({"right", "r"}) : words.is_only({"down", "d"}))
    return Shift{axis, line, true};
  if (along_row ? words.is_only({"left", "l"}) : words.is_only({"up", "u"})) return Shift{axis, line, false};
  return std::nullopt;
}

std::optional<Shuffle> read_line_move(Words words) {
  const bool says_swap = words.take({"swap"});
  const bool says_shift = !says_swap && words.take({"shift"});
  const bool is_row = words.take({"rows", "row", "r"});
  if (!is_row && !words.take({"columns", "column", "cols", "col", "c"})) return std::nullopt;
  const Axis axis = is_row ? Axis::row : Axis::column;

  // Without a verb, "cbd" could swap B with D or shift B down.
  const bool is_unclear = !says_swap && !says_shift && words.is_only({"ad", "bd", "cd"});
  const bool by_letter = !is_row && !is_unclear && !words.rest.empty() && !is_digit(words.rest[0]);
  const auto line = words.take_line(by_letter);
  if (!line) return std::nullopt;
  if (const auto shift = read_shift(words, axis, *line); shift && !says_swap) return shift;
  words.take({"and", "with"});
  const auto other = words.take_line(by_letter);
  if (says_shift || !other || other == line || !words.rest.empty()) return std::nullopt;
  return Swap{axis, *line, *other};
}

/// Three or more corners in the order that a tile visits them.
std::optional<Shuffle> cycle_through(std::span<const Cell> path) {
  if (!are_opposite_corners(path[0], path[2])) return std::nullopt;
  for (const bool clockwise : {true, false}) {
    const Cycle cycle = rotation(path[0], path[2], clockwise);
    const Permutation next = permutation_of(cycle);
    const auto strays = [&](Cell from, Cell to) { return next[from] != to; };
    if (std::adjacent_find(path.begin(), path.end(), strays) == path.end()) return cycle;
  }
  return std::nullopt;
}

std::optional<Shuffle> read_cycle(Words words) {
  words.take({"cycle", "rotate"});
  words.take({"tiles"});
  std::array<Cell, 5> path{};
  std::size_t length = 0;
  while (const auto cell = length < path.size() ? words.take_cell() : std::nullopt) {
    path[length++] = *cell;
    words.take({"to", "and"});
  }
  if (length > 2) return words.rest.empty() ? cycle_through({path.data(), length}) : std::nullopt;
  if (length < 2 || !are_opposite_corners(path[0], path[1])) return std::nullopt;
  if (words.is_only({"cw", "clockwise"})) return rotation(path[0], path[1], true);
  if (words.is_only({"ccw", "acw", "anticlockwise", "counterclockwise"}))
    return rotation(path[0], path[1], false);
  return std::nullopt;
}

[[noreturn]] void reject_shuffle(std::string_view text) {
  throw InputError(
      quote(text) +
      " is not a shuffle. Write the log's sentence, or r24 or c13 to swap two lines; r3l, r3r, c2u "
      "or c2d to shift one; a3d4cw or a3d4ccw to turn a rectangle's corners.");
}

/// Takes the longest run of words that is one shuffle, again and again.
void read_shuffles_in(std::string_view clause, std::vector<Shuffle>& shuffles) {
  constexpr std::size_t most_words = 12;
  const auto words = split(clause, " \t,");
  for (std::size_t first = 0; first < words.size();) {
    const std::string_view rest = clause.substr(words[first].data() - clause.data());
    std::size_t end = std::min(first + most_words, words.size());
    std::optional<Shuffle> shuffle;
    for (; end > first; --end) {
      shuffle = read_shuffle(rest.substr(0, words[end - 1].data() + words[end - 1].size() - rest.data()));
      if (shuffle) break;
    }
    if (!shuffle) reject_shuffle(rest);
    shuffles.push_back(*shuffle);
    first = end;
  }
}

}  // namespace

std::string to_sentence(const Shuffle& shuffle) {
  if (const auto* swap = std::get_if<Swap>(&shuffle)) {
    return fmt::format("Swap {}s {} and {}.", axis_name(swap->axis), swap->one + 1, swap->other + 1);
  }
  if (const auto* shift = std::get_if<Shift>(&shuffle)) {
    return fmt::format("Shift {} {} {}.", axis_name(shift->axis), shift->line + 1, direction_name(*shift));
  }
  const auto corners = std::get<Cycle>(shuffle).corners();
  return fmt::format("Cycle tiles {0} → {1} → {2} → {3} → {0}.", cell_name(corners[0]), cell_name(corners[1]),
                     cell_name(corners[2]), cell_name(corners[3]));
}

std::string to_short_form(const Shuffle& shuffle) {
  const auto number = [](std::size_t line) { return static_cast<char>('1' + line); };
  if (const auto* swap = std::get_if<Swap>(&shuffle)) {
    return {axis_name(swap->axis).front(), number(swap->one), number(swap->other)};
  }
  if (const auto* shift = std::get_if<Shift>(&shuffle)) {
    return {axis_name(shift->axis).front(), number(shift->line), direction_name(*shift).front()};
  }
  const auto& cycle = std::get<Cycle>(shuffle);
  return lower_case(cell_name(cycle.start) + cell_name(cycle.opposite)) +
         (cycle.is_clockwise() ? "cw" : "ccw");
}

std::optional<Shuffle> read_shuffle(std::string_view text) {
  const std::string letters = squeezed(text);
  const auto line_move = read_line_move({letters});
  return line_move ? line_move : read_cycle({letters});
}

std::vector<Shuffle> parse_shuffles(std::string_view text) {
  const std::string typed = plain(text);
  std::vector<Shuffle> shuffles;
  for (std::string_view line : split(typed, "\r\n")) {
    if (const auto tagged = read_module_line(line)) line = tagged->message;
    if (line == shuffle_heading) continue;
    for (const std::string_view clause : split(line, ".;")) read_shuffles_in(clause, shuffles);
  }
  return shuffles;
}

}  // namespace reckon::mathem
