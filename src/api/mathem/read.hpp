#pragma once

#include <vector>

#include "api/field.hpp"
#include "api/save.hpp"
#include "api/values.hpp"
#include "mathem/inputs.hpp"
#include "mathem/line.hpp"
#include "mathem/shuffle.hpp"

/// The parts of requests and saves that several Math 'em methods read.
namespace reckon::mathem {

using api::read_choice;
using api::read_save;

/// The inputs among an object's members. Those that are absent or blank stay unknown.
Inputs read_inputs(const api::Field& object);

/// A list of strings, each with any number of shuffles, or one such string. Absent, it has none.
std::vector<Shuffle> read_shuffles(const api::Field& field, std::size_t most);

Values read_value_list(const api::Field& field, std::size_t most);

/// The text of a string, or of a list of strings joined by spaces.
std::string read_joined(const api::Field& field, std::size_t most);

}  // namespace reckon::mathem
