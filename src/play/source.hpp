#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "core/date.hpp"
#include "play/game.hpp"

// From a link to the puzzles that it names, with whatever the player has done on them.
namespace reckon::play {

/// Nothing if the link names no puzzle. A sprint without a seed takes one from `luck`.
std::optional<Source> source_of(const Game& game, const Options& link, Date today, std::string_view luck = {},
                                std::string_view log = {});

/// The same for a link that the save holds, which was good on its day whatever the calendar says now.
inline std::optional<Source> source_of_stored(const Game& game, const Options& link) {
  return source_of(game, link, {9999, 12, 30});
}

/// The day that a link's value names: a date, or "today", or nothing.
Date day_in(const Options& link, std::string_view name, Date today);
/// A friend's link may come from a time zone where it is already tomorrow.
inline bool is_out(Date date, Date today) { return day_number(date) <= day_number(today) + 1; }

/// What the link asks for besides its puzzles, such as a mode or no hints.
Options lent_by(const Game& game, const Options& link);

/// The source's puzzles, each as the log last saw it there. An endless run goes one past the last of those.
Run deal_run(const Game& game, const Source& source, std::string_view log = {});

/// Deals an endless run on, until it has that many.
void lengthen(const Game& game, Run& run, std::size_t count);

/// Charges an unfinished attempt with what the log knows of its puzzle from elsewhere, so that no detour
/// refunds a hint or unsees an answer. A set takes nothing from another set.
void recall(const Game& game, Kind kind, std::string_view log, Attempt& attempt);

}  // namespace reckon::play
