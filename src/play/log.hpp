#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "play/attempt.hpp"

// The log holds every attempt that has ended or was set aside, oldest first, and is only ever added to.
//
// It is one string, so that a move which does not need it pays for a copy and not for reading years of it. An
// entry ends in `;` and has these fields between `|`, less any empty ones at its end:
//
//   source | index | puzzle | status | hints | time | points | flags |
//   mode | answer | draft | steps | note | deadline
//
// A daily plate that was solved with one hint is `daily=2026-03-14||1372|s|1|48200|1|||1=3!−7+2;`.
namespace reckon::play {

/// The source of results from before sets were told apart. Every set takes them for its own.
constexpr std::string_view unknown_source = "?";

/// An entry, read just far enough to choose it. It points into the log.
struct Entry {
  std::string_view source;  ///< The query of a run's key; empty for a dealt puzzle.
  std::size_t index = 0;
  std::string_view puzzle;
  std::string_view rest;

  Attempt attempt() const;
};

std::vector<Entry> entries_of(std::string_view log);

void add_entry(std::string& log, std::string_view source, std::size_t index, const Attempt& attempt);

}  // namespace reckon::play
