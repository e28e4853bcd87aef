// Countdown beside its peers, in processor time on one thread.
//
//   countdown_bench [--peer PROGRAM] [--baseline PROGRAM]
//
// The peer is the C solver of ZippyManaic/countdown with that project's harness: `PROGRAM ROUNDS ANSWERS`.
// The baseline is a plain census that prints one line for each set of tiles.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "expr/print.hpp"
#include "programs.hpp"
#include "target/countdown/census.hpp"
#include "target/countdown/deal.hpp"
#include "target/countdown/solve.hpp"

namespace {

namespace fs = std::filesystem;
using namespace reckon::bench;
using namespace reckon::target::countdown;

constexpr int repeats = 5;

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("An answer is not as expected: " + what);
}

/// Seconds for all the rounds. Its answers must be as close as ours.
double time_peer(const std::string& peer, const std::vector<Round>& rounds, const fs::path& folder) {
  std::ofstream list(folder / "rounds");
  for (const Round& round : rounds) list << fmt::format("{} {}\n", round.target, fmt::join(round.tiles, " "));
  list.close();
  const double seconds = best_of(repeats, {{peer, folder / "rounds", folder / "answers"}}).processor;
  std::ifstream answers(folder / "answers");
  for (const Round& round : rounds) {
    std::string line;
    std::getline(answers, line);
    require(round.distance(std::stoll(line)) == round.distance(solve(round).value), line);
  }
  return seconds;
}

void compare_rounds(std::string_view kind, const std::vector<Round>& rounds, const std::string& peer,
                    const fs::path& folder) {
  std::vector<std::string> texts(rounds.size());
  const double ours = least_seconds(repeats, [&] {
    for (std::size_t i = 0; i < rounds.size(); ++i)
      texts[i] = reckon::expr::to_text(solve(rounds[i]).expression);
  });
  const double to_microseconds = 1e6 / static_cast<double>(rounds.size());
  fmt::print("{:<22}{:8.1f} µs a round", kind, ours * to_microseconds);
  if (!peer.empty()) {
    const double theirs = time_peer(peer, rounds, folder);
    fmt::print("; peer {:.1f} µs: {:.1f} times as fast", theirs * to_microseconds, theirs / ours);
  }
  fmt::print("\n");
}

void compare_games(const std::string& peer, const fs::path& folder) {
  std::vector<Round> rounds = deal({}, 1, most_rounds);
  compare_rounds("Any round", rounds, peer, folder);
  compare_rounds("Four large tiles", deal({.large = 4}, 1, 3000), peer, folder);
  std::erase_if(rounds, [](const Round& round) { return solve(round).value == round.target; });
  compare_rounds("Target out of reach", rounds, peer, folder);
}

void compare_census(const std::string& baseline, const fs::path& folder) {
  std::vector<CensusRow> rows;
  const double ours = least_seconds(repeats, [&] { rows = census(1); });
  fmt::print("{:<22}{:8.0f} ms, {} MB", "Census", ours * 1e3, peak_megabytes());
  if (!baseline.empty()) {
    const double theirs = best_of(repeats, {{baseline}, folder / "census"}).processor;
    std::ifstream lines(folder / "census");
    for (const CensusRow& row : rows) {
      std::string line;
      std::getline(lines, line);
      require(line == fmt::format("{}\t{}", fmt::join(row.tiles, " "), row.targets_reached), line);
    }
    fmt::print("; baseline {:.0f} ms: {:.1f} times as fast", theirs * 1e3, theirs / ours);
  }
  const double alone = least_seconds(
      repeats, [] { census(1); }, wall_seconds);
  const double paired = least_seconds(
      repeats, [] { census(2); }, wall_seconds);
  fmt::print("\n{:<22}{:8.0f} ms by the wall clock: {:.2f} times as fast as one\n", "Census, two threads",
             paired * 1e3, alone / paired);
}

std::string option(const std::vector<std::string>& words, std::string_view name) {
  const auto found = std::find(words.begin(), words.end(), name);
  return found == words.end() || found + 1 == words.end() ? "" : found[1];
}

}  // namespace

int main(int count, char** arguments) {
  const std::vector<std::string> words(arguments + 1, arguments + count);
  return in_scratch_folder([&](const fs::path& folder) {
    compare_games(option(words, "--peer"), folder);
    compare_census(option(words, "--baseline"), folder);
  });
}
