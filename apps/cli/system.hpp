#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/date.hpp"

/// The clock, entropy and cores, which the library never reads for itself.
namespace reckon::cli {

struct LocalTime {
  Date date;
  int hour = 0;
  int minute = 0;
};

LocalTime local_time();

/// A seed word that is short enough to pass on. Tests set RECKON_LUCK to draw the same ones each time.
std::string fresh_seed();

/// The cores that this process may use.
int core_count();

/// For a program that runs on and on. Left to itself, glibc lets every thread keep much of the memory of its
/// heaviest request, yet gives back what a long save needs after every move.
void steady_the_heap();

/// This program's own file, with links followed. Empty if it cannot be found.
std::filesystem::path own_path();
/// Call it first, with `argv[0]`.
void remember_own_name(const char* name);

/// Where games and rooms are kept: `reckon` in XDG_STATE_HOME, if that or HOME is set.
std::optional<std::filesystem::path> state_folder();

}  // namespace reckon::cli
