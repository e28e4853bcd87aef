#pragma once

#include <string_view>

#include "api/field.hpp"
#include "plate/game/game.hpp"
#include "plate/solver.hpp"

// The values that several Plates methods, and the save, read and write.
namespace reckon::api::plates {

plate::Plate read_plate(const Field& field);

/// A list of switches by name, or one text such as "sqrt,power". All of them if the field is absent.
plate::ToolSet read_switches(const Field& field);
Json write_tools(plate::ToolSet tools);

/// A level or "random", which is also what an absent field means.
plate::LevelPick read_pick(const Field& field);
std::string_view pick_name(plate::LevelPick pick);

plate::Mode read_mode(const Field& field);

/// The members `seed`, `count`, `level` and `tools` of an object.
plate::SetRecipe read_recipe(const Field& object);
Json write_recipe(const plate::SetRecipe& recipe);

Json write_answer(const plate::Answer& answer);

/// The plate with its level, its issuing state and the time of day.
Json write_deal(const plate::Deal& deal);

}  // namespace reckon::api::plates
