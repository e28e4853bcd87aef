#include "mathem/sheet.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/words.hpp"
#include "mathem/evaluate.hpp"
#include "mathem/variables.hpp"

namespace reckon::mathem {
namespace {

/// Only a board with four leading operators starts a carry, and only then do the digits matter.
Values carry_from(const Board& board, const Inputs& inputs, const Values& carry) {
  const Line line = read_line(board, digits_of(board, inputs));
  return line.numbers.empty() ? carry : carry_after(run_module(line, carry));
}

Values carry_into_stage_2(const Sheet& sheet, Inputs edgework) {
  if (sheet.carry_after_strike) return *sheet.carry_after_strike;
  edgework.time = sheet.times[0].moment;
  return carry_from(sheet.first, edgework, {});
}

}  // namespace

Tile& Sheet::tile_in(Cell cell) { return first[inverse(permutation_of(shuffles))[cell]]; }

void Sheet::rewrite(const Board& tiles) {
  const Board shown = board();
  std::size_t changed = 0;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    if (shown[cell].kind() != Kind::blank && shown[cell] != tiles[cell]) ++changed;
  }
  if (2 * changed > cell_count - count_of(Kind::blank, first)) *this = {};
  first = rearranged(tiles, inverse(permutation_of(shuffles)));
}

void Sheet::shuffle(const Shuffle& move, Moment now) {
  if (!is_full()) {
    first = rearranged(first, permutation_of(move));
    return;
  }
  if (shuffles.size() == most_shuffles) {
    throw InputError(
        ErrorCode::limit,
        fmt::format("The limit is {} shuffles. Go back to the first board, or make this one the first.",
                    most_shuffles));
  }
  shuffles.push_back(move);
  times[1].capture(now);
}

void Sheet::go_back(const Inputs& edgework) {
  if (shuffles.size() == shuffles_per_stage) {
    const Values carry = carry_from(board(), inputs(edgework), carry_into_stage_2(*this, edgework));
    if (!carry.empty()) carry_after_strike = carry;
  }
  shuffles.clear();
  times[1] = {};
}

void Sheet::adopt() { *this = {.first = board(), .times = {times[0], {}}}; }

Inputs Sheet::inputs(Inputs edgework) const {
  edgework.time = times[stage() - 1].moment;
  return edgework;
}

Solution Sheet::solution(const Inputs& edgework) const {
  if (const std::size_t empty = count_of(Kind::blank, first); empty > 0) {
    throw InputError(counted(static_cast<int>(empty), "tile") + " to go.");
  }
  return solve(board(), inputs(edgework), stage() == 1 ? Values{} : carry_into_stage_2(*this, edgework));
}

}  // namespace reckon::mathem
