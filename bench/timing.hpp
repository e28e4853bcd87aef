#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>

namespace reckon::bench {

constexpr double never = std::numeric_limits<double>::infinity();

inline double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

inline double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// The best run is the one that the rest of the machine disturbed least.
template <class Work>
double least_seconds(int runs, Work work, double (*clock)() = processor_seconds) {
  double least = never;
  for (; runs > 0; --runs) {
    const double start = clock();
    work();
    least = std::min(least, clock() - start);
  }
  return least;
}

inline long peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

}  // namespace reckon::bench
