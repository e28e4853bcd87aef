#include "together/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/each_of.hpp"

namespace reckon::together {
namespace {

Tally tally_of(const Set& set, const play::Result& result) {
  Tally tally;
  play::Time spent = 0;
  for (const play::Mark& mark : result.marks) {
    const bool is_solved = mark.status == play::Status::solved;
    tally.solved += is_solved ? 1 : 0;
    tally.score += mark.points;
    tally.hints += mark.hints;
    spent = std::min(spent + mark.time, play::latest_time);
    if (is_solved || set.terms.kind != play::Kind::sprint) tally.time = spent;
  }
  if (!row_of(set.game).counts_points) tally.score = tally.solved;
  return tally;
}

/// A spreadsheet runs a cell that starts like a formula even if it is in quotes, but not after an apostrophe.
/// Where the comma is a decimal sign, it also starts a cell after each semicolon.
std::string text_cell(std::string_view text) {
  constexpr std::string_view formula_starts = "=+-@\t\r";
  std::string cell;
  bool may_start = true;
  for (const char byte : text) {
    if (may_start && formula_starts.find(byte) != std::string_view::npos) cell += '\'';
    may_start = byte == ';' || (may_start && (byte == ' ' || byte == '"'));
    cell.append(byte == '"' ? 2 : 1, byte);
  }
  return cell.find_first_of(",;\"\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

std::string_view result_word(const play::Mark& mark, bool may_miss) {
  if (mark.status == play::Status::solved) return mark.spoiled ? "seen before" : "solved";
  if (mark.points > 0) return "close";
  if (!mark.answer.empty() && !may_miss) return "wrong";
  return mark.status == play::Status::playing && mark.time == 0 ? "" : "unsolved";
}

play::Time in_seconds(play::Time time) { return (time + 999) / 1000; }

}  // namespace

bool is_ahead(const Tally& one, const Tally& other) {
  if (one.score != other.score || one.score == 0) return one.score > other.score;
  return std::tie(one.hints, one.time) < std::tie(other.hints, other.time);
}

std::vector<Tally> tallies_of(const Set& set, std::span<const play::Result> results) {
  auto tallies = each_of(results, [&](const play::Result& result) { return tally_of(set, result); });
  for (Tally& tally : tallies) {
    for (const Tally& other : tallies) tally.place += is_ahead(other, tally) ? 1 : 0;
  }
  return tallies;
}

Grid grid_of(const Set& set, std::span<const play::Result> results) {
  const GameRow& game = row_of(set.game);
  Grid grid{game.counts_points};
  for (const play::Attempt& attempt : set.puzzles) grid.columns.push_back({game.title(attempt.puzzle)});
  const std::vector<Tally> tallies = tallies_of(set, results);
  for (std::size_t at = 0; at < results.size(); ++at) {
    Row row{tallies[at], results[at].name, results[at].marks};
    row.marks.resize(set.puzzles.size());
    for (std::size_t index = 0; index < row.marks.size(); ++index) {
      row.marks[index].puzzle = set.puzzles[index].puzzle;
      grid.columns[index].solved += row.marks[index].status == play::Status::solved ? 1 : 0;
    }
    grid.rows.push_back(std::move(row));
  }
  return grid;
}

std::string csv_of(const Grid& grid) {
  std::string csv = "name,place,solved,score,hints,seconds";
  for (std::size_t at = 0; at < grid.columns.size(); ++at) {
    csv += fmt::format(",{1},{0} answer,{0} hints,{0} seconds", at + 1,
                       text_cell(fmt::format("{}. {}", at + 1, grid.columns[at].title)));
  }
  csv += "\r\n";
  for (const Row& row : grid.rows) {
    csv += fmt::format("{},{},{},{},{},{}", text_cell(row.name), row.place, row.solved, row.score, row.hints,
                       in_seconds(row.time));
    for (const play::Mark& mark : row.marks) {
      csv += fmt::format(",{},{},{},{}", result_word(mark, grid.counts_points), text_cell(mark.answer),
                         mark.hints, in_seconds(mark.time));
    }
    csv += "\r\n";
  }
  return csv;
}

}  // namespace reckon::together
