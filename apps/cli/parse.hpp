#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace reckon::cli {

struct Invocation {
  const Command* command;
  Arguments arguments;
};

/// Nothing if the words asked for help or the version, which is then printed. Throws on bad usage.
std::optional<Invocation> parse_command_line(const std::vector<std::string>& words);

/// `reckon plate check PLATE EQUATION`
std::string usage(const Command& command);

}  // namespace reckon::cli
