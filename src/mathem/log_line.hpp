#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "mathem/line.hpp"

/// The forms of the lines that the module writes to the game's log.
namespace reckon::mathem {

constexpr std::string_view arrangement_heading = "The arrangement of the tiles is:";
constexpr std::string_view shuffle_heading = "Shuffle initiated:";

struct ModuleLine {
  int id;
  std::string_view message;
};

/// `[Math 'em #2] Submitted 5764.`, perhaps after a time stamp.
std::optional<ModuleLine> read_module_line(std::string_view line);

/// `G0 GC B+ G7`
std::optional<std::array<Tile, side>> read_row(std::string_view message);

/// The number in a sentence such as `Submitted 7146.`, which has to end in its full stop.
std::optional<Value> number_after(std::string_view opening, std::string_view message);

/// `7, 7770, 77, 1415`
std::optional<Values> read_values(std::string_view list);

}  // namespace reckon::mathem
