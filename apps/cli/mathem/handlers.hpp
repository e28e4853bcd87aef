#pragma once

#include "cli/command.hpp"
#include "mathem/inputs.hpp"

namespace reckon::cli::math_em {

Exit run_solve(const Arguments& arguments);
Exit run_new(const Arguments& arguments);
Exit run_log(const Arguments& arguments);
Exit run_play(const Arguments& arguments);

/// Whichever of --serial, --batteries, --ports and --indicators are given.
mathem::Inputs edgework_options(const Arguments& arguments);

mathem::Moment present_moment();

}  // namespace reckon::cli::math_em
