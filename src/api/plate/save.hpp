#pragma once

#include "api/field.hpp"
#include "plate/game/game.hpp"

// The saved game, which the terminal and the page share. docs/plates.md describes the format.
namespace reckon::api::plates {

Json write_game(const plate::Game& game);

/// Throws an InputError with the code `bad_save` for anything damaged.
plate::Game read_game(const Field& state);

Json write_source(const plate::Source& source);
Json write_levels(const plate::History& history);
Json write_modes(const plate::History& history);

}  // namespace reckon::api::plates
