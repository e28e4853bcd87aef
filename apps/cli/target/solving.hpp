#pragma once

#include "cli/command.hpp"

namespace reckon::cli {

Exit run_24_solve(const Arguments& arguments);
Exit run_24_new(const Arguments& arguments);
Exit run_24_census(const Arguments& arguments);

}  // namespace reckon::cli
