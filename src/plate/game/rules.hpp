#pragma once

#include "plate/game/game.hpp"

// What the mode, the level and the switches mean for the puzzle in play.
namespace reckon::plate {

/// Whether the switches have a say in the next deal.
bool switches_apply(const Game& game);

/// Whether `tools` can solve the plate for points in that mode.
bool can_score(Plate plate, ToolSet tools, Mode mode);

/// False when the switches leave no way to score the plate in play, which can follow a change of mode.
/// They are then set aside for that plate.
bool switches_fit(const Game& game);

/// The tools that the answers on show may use.
ToolSet tools_left_on(const Game& game);

/// The tools of the answer that hints describe.
ToolSet tools_in_play(const Game& game);

/// The switches whose keys work.
ToolSet working_keys(const Game& game);

/// Whether the puzzle is unsolved and could still score, so that leaving it ends a streak.
bool is_at_stake(const Game& game);

/// The points for solving it now.
int worth(const Game& game);

}  // namespace reckon::plate
