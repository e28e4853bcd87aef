#pragma once

#include <optional>

#include "api/field.hpp"
#include "target/play/game.hpp"

// A game of 24 as its save, and as what a shell shows.
namespace reckon::api {

Json game_save(const target::Game& game);
/// Throws a `bad_save` InputError for anything that `game_save` could not have written.
target::Game read_target_game(const Field& state);

/// `View` in protocol.ts, but for the replies to the last move. `now` matters only during a sprint.
Json game_view(const target::Game& game, std::optional<Date> today, target::Time now);

}  // namespace reckon::api
