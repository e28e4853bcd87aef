#pragma once

#include <optional>
#include <vector>

#include "api/field.hpp"
#include "mathem/inputs.hpp"
#include "mathem/line.hpp"
#include "mathem/shuffle.hpp"

/// The parts of requests and saves that several Math 'em methods read.
namespace reckon::mathem {

/// The inputs among an object's members. Those that are absent or blank stay unknown.
Inputs read_inputs(const api::Field& object);

/// A list of strings, each with any number of shuffles, or one such string. Absent, it has none.
std::vector<Shuffle> read_shuffles(const api::Field& field, std::size_t most);

Values read_value_list(const api::Field& field, std::size_t most);

/// The text of a string, or of a list of strings joined by spaces.
std::string read_joined(const api::Field& field, std::size_t most);

template <class Enum>
Enum read_choice(const api::Field& field, std::span<const std::string_view> names) {
  return static_cast<Enum>(field.choice(names));
}

/// Reads a save, in which any fault at all means that the save is damaged.
template <class Read>
auto read_save(const api::Field& state, std::string_view format, Read read) {
  state.save_version(format, 1);
  try {
    return read(state.as_save());
  } catch (const InputError& error) {
    throw InputError(ErrorCode::bad_save, error.what());
  }
}

}  // namespace reckon::mathem
