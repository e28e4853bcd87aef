#include "cli/mathem/handlers.hpp"

#include "cli/system.hpp"

namespace reckon::cli {

mathem::Inputs math_em::edgework_options(const Arguments& arguments) {
  mathem::Inputs inputs;
  for (const mathem::Input input : mathem::edgework_inputs) {
    if (const auto text = arguments.text(key_of(input))) inputs.read(input, *text);
  }
  return inputs;
}

mathem::Moment math_em::present_moment() {
  const LocalTime now = local_time();
  return {now.date, now.hour, now.minute};
}

std::span<const Command> mathem_commands() {
  constexpr Option serial{"serial", "TEXT", "The serial number, for a C or J tile"};
  constexpr Option batteries{"batteries", "N", "How many batteries, for a white H"};
  constexpr Option ports{"ports", "N", "How many ports, for a bronze H"};
  constexpr Option indicators{"indicators", "LABELS", "Such as FRK,CAR or none, for a silver or gold H"};

  static const std::vector<Command> commands = {
      {"mathem",
       "solve",
       "[BOARD|FILE]",
       "Evaluate a board (default: from standard input)",
       {serial,
        batteries,
        ports,
        indicators,
        {"time", "TIME", "15:09 or 2026-03-14T15:09, for a G tile (default: now)"},
        {"moves", "MOVES", "Shuffles to apply first, such as \"r24 c2u a3d4cw\""},
        json_option},
       math_em::run_solve},
      {"mathem",
       "new",
       "",
       "Deal boards, each with a bomb's edgework",
       {{"count", "N", "How many (default: 1)"}, seed_option, json_option},
       math_em::run_new},
      {"mathem",
       "log",
       "FILE",
       "Explain every Math 'em module in a game log",
       {{"time", "TIMES", "The time of each evaluation in turn, with commas between (default: not needed)"},
        serial,
        batteries,
        ports,
        indicators,
        {"working", "", "Show every variable and step"},
        json_option},
       math_em::run_log},
      {"mathem",
       "play",
       "",
       "Practise on the module, through both stages",
       {seed_option, {"speed", "N", "Shuffle N times as fast as the real module (default: 1)"}},
       math_em::run_play},
  };
  return commands;
}

}  // namespace reckon::cli
