// Times the 24 solver beside the C++ solver of mhfan/inrust, on one thread, in CPU time.
//
//   target_bench [PEER]
//
// PEER is the path of that project's src/calc24.cpp, built as a shared library. Each side lists every
// distinct solution for a target of 24, with fractions, as text, and keeps nothing from one hand to the next.

#include <dlfcn.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "target/deal.hpp"
#include "target/solve.hpp"
#include "timing.hpp"

namespace {

using namespace reckon::bench;
using namespace reckon::target;

/// Gives the number of solutions of a hand.
using Solver = std::function<std::size_t(const Hand&)>;

struct Workload {
  const char* name;
  std::vector<Hand> hands;
  int rounds;
};

std::size_t our_solver(const Hand& hand) { return solve(hand, {.fractions = true}).count; }

Solver load_peer(const char* path) {
  struct Ratio {
    std::int32_t numerator;
    std::int32_t denominator;
  };
  struct Call {
    std::uint8_t algorithm;  // Its first, dynamic programming, is its fastest.
    Ratio target;
    const Ratio* numbers;
    std::uint32_t size;
    std::uint32_t count;
    const char** texts;
  };
  void* const library = dlopen(path, RTLD_NOW);
  if (library == nullptr) throw std::runtime_error(dlerror());
  const auto run = reinterpret_cast<void (*)(Call*)>(dlsym(library, "calc24_cffi"));
  const auto release = reinterpret_cast<void (*)(const char**, std::uint32_t)>(dlsym(library, "calc24_free"));
  if (run == nullptr || release == nullptr)
    throw std::runtime_error(std::string(path) + " is not the peer's library");

  return [run, release](const Hand& hand) -> std::size_t {
    std::array<Ratio, most_numbers> numbers{};
    for (std::size_t i = 0; i < hand.size(); ++i) numbers[i] = {static_cast<std::int32_t>(hand[i]), 1};
    Call call{0, {24, 1}, numbers.data(), static_cast<std::uint32_t>(hand.size()), 0, nullptr};
    run(&call);
    release(call.texts, call.count);
    return call.count;
  };
}

std::vector<Workload> workloads() {
  const auto cards = [](std::size_t size, std::size_t count) {
    return deal({.size = size, .solvability = Solvability::either}, 24, count);
  };
  return {{"all 1,820 hands of four", all_hands(4, 1, 13), 25},
          {"40 hands of six cards", cards(6, 40), 3},
          {"1 2 3 4 5 6", {{1, 2, 3, 4, 5, 6}}, 15},
          {"8 hands of seven cards", cards(7, 8), 2},
          {"1 2 3 4 5 6 7", {{1, 2, 3, 4, 5, 6, 7}}, 3},
          {"2 3 5 8 13 21 34", {{2, 3, 5, 8, 13, 21, 34}}, 3}};
}

struct Rounds {
  double microseconds = never;  ///< For a hand, in the best round.
  std::vector<std::size_t> counts;

  void run_round(const Solver& solver, const std::vector<Hand>& hands) {
    counts.clear();
    const double start = processor_seconds();
    for (const Hand& hand : hands) counts.push_back(solver(hand));
    microseconds = std::min(microseconds, 1e6 * (processor_seconds() - start) / hands.size());
  }

  std::size_t solutions() const { return std::accumulate(counts.begin(), counts.end(), std::size_t{0}); }
};

/// False if we merge less than the peer does, or disagree on whether a hand can be solved.
bool race(const Workload& workload, const Solver& peer) {
  Rounds ours;
  Rounds theirs;
  for (int round = 0; round < workload.rounds; ++round) {
    ours.run_round(our_solver, workload.hands);
    if (peer) theirs.run_round(peer, workload.hands);
  }
  std::printf("%-24s %10.1f %9zu", workload.name, ours.microseconds, ours.solutions());
  if (peer)
    std::printf(" %10.1f %9zu %6.1f", theirs.microseconds, theirs.solutions(),
                theirs.microseconds / ours.microseconds);
  std::printf("\n");
  return std::equal(theirs.counts.begin(), theirs.counts.end(), ours.counts.begin(),
                    [](std::size_t its, std::size_t our) { return our <= its && (our == 0) == (its == 0); });
}

void report_memory() {
  our_solver({1, 2, 3, 4, 5, 6, 7});
  std::printf("Peak memory for 1 2 3 4 5 6 7: %ld MB\n\n", peak_megabytes());
}

}  // namespace

int main(int count, char** words) try {
  const Solver peer = count > 1 ? load_peer(words[1]) : nullptr;
  report_memory();
  std::printf("%-24s %10s %9s %10s %9s %6s\n", "", "us a hand", "solutions", "peer: us", "solutions",
              "ratio");
  for (const Workload& workload : workloads()) {
    if (!race(workload, peer)) throw std::runtime_error("The two solvers disagree.");
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
