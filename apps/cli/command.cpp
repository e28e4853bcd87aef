#include "cli/command.hpp"

#include <array>

#include "cli/handlers.hpp"

namespace reckon::cli {
namespace {

std::span<const Command> general_commands() {
  static const std::vector<Command> commands = {
      {"", "batch", "", "Answer JSON Lines from standard input, in order", {threads_option}, run_batch},
      {"",
       "serve",
       "",
       "Serve the page and the JSON methods over HTTP",
       {{"host", "ADDRESS", "The address to listen on (default: 127.0.0.1, this machine only)"},
        {"port", "N", "The port, or 0 for any free one (default: 1372)"},
        {"cors", "ORIGINS", "Other sites whose pages may call this server, with commas between, or *"},
        {"heavy", "N", "How many slow requests run at once, each in up to 500 MB (default: 2)"},
        {"data", "DIR", "Where rooms are kept (default: with the saved games)"},
        {"no-rooms", "", "Offer no live rooms, and store nothing"},
        {"codes", "LETTERS",
         "What this server's room codes start with, when a proxy splits rooms among several"},
        {"behind-proxy", "", "Take each client's address from the proxy's X-Forwarded-For"}},
       run_serve},
      {"",
       "describe",
       "openapi|typescript|python",
       "Print the types of the JSON methods, for a client",
       {},
       run_describe},
      {"", "completion", "bash|zsh|fish", "Print a completion script for a shell", {}, run_completion},
      {"", "manual", "", "Print the manual page, for `man -l -`", {}, run_manual},
  };
  return commands;
}

}  // namespace

std::span<const Group> all_groups() {
  static constexpr std::array<Group, 5> groups = {{
      {"plate", "Plates: turn four digits, in order, into a true equation"},
      {"digits", "Any digits: dates, the year game, four fours, Hectoc and their kin"},
      {"24", "24: combine the numbers of a hand to make a target"},
      {"countdown", "Countdown: get as close to a target as six tiles allow"},
      {"mathem", "Math 'em: the Keep Talking and Nobody Explodes module"},
  }};
  return groups;
}

std::span<const Command> all_commands() {
  static const std::vector<Command> commands = [] {
    std::vector<Command> all;
    for (const auto table :
         {plate_commands(), digits_commands(), target_commands(), mathem_commands(), general_commands()}) {
      all.insert(all.end(), table.begin(), table.end());
    }
    return all;
  }();
  return commands;
}

}  // namespace reckon::cli
