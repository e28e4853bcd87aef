#include "cli/command.hpp"
#include "cli/target/options.hpp"
#include "cli/target/solving.hpp"

namespace reckon::cli {

std::span<const Command> target_commands() {
  static const std::vector<Command> commands = {
      {"24",
       "solve",
       "NUMBERS...",
       "List the distinct solutions of a hand, simplest first",
       {target_option,
        operators_option,
        fractions_option,
        {"steps", "", "Show each solution step by step"},
        {"limit", "N", "List at most this many"},
        {"no-dropping", "", "Keep solutions that differ only by a factor worth 1 or a term worth 0"},
        json_option},
       run_24_solve},
      {"24", "new", "", "Deal hands, with no repeats",
       dealing_options({{"count", "N", "How many hands (default 1)"},
                        seed_option,
                        {"daily", "", "Today's hand"},
                        {"date", "YYYY-MM-DD", "That day's hand"},
                        {"answers", "", "Show an answer beside each hand"},
                        json_option}),
       run_24_new},
      {"24",
       "census",
       "",
       "Solve every hand of four, and print CSV",
       {lowest_option, highest_option, target_option, operators_option, fractions_option},
       run_24_census},
  };
  return commands;
}

}  // namespace reckon::cli
