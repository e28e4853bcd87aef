#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "play/view.hpp"

// What the terminal shows around every game's board.
namespace reckon::cli {

/// "daily plate of 2026-03-14" or "hand 3 of 12". Empty for a dealt or an entered puzzle.
std::string origin_of(const play::Game& game, const play::View& view);
/// "You have 4 points and a streak of 2."
std::string standing_of(const play::Standing& standing);

void show_feedback(const play::Feedback& feedback, const play::Move& move);
void show_notice(const play::View& view);
/// Numbered hints, less the `seen` that are on the screen already.
void show_hints(const std::vector<std::string>& hints, std::size_t seen = 0);
void show_summary(const play::Game& game, const play::Progress& progress);
/// The view must have its `past`.
void show_statistics(const play::Game& game, const play::View& view);
void show_help(const play::Game& game, std::string_view its_own);

}  // namespace reckon::cli
