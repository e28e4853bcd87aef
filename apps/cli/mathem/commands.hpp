#pragma once

#include "cli/command.hpp"
#include "mathem/inputs.hpp"

namespace reckon::cli::math_em {

Exit solve_command(const Arguments& arguments);
Exit new_command(const Arguments& arguments);
Exit log_command(const Arguments& arguments);
Exit play_command(const Arguments& arguments);

/// Whichever of --serial, --batteries, --ports and --indicators are given.
mathem::Inputs edgework_options(const Arguments& arguments);

mathem::Moment present_moment();

}  // namespace reckon::cli::math_em
