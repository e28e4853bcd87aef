#include "cli/command.hpp"

namespace reckon::cli {

std::span<const Command> plate_commands() {
  static const std::vector<Command> commands = {};
  return commands;
}

}  // namespace reckon::cli
