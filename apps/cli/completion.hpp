#pragma once

#include "cli/command.hpp"

namespace reckon::cli {

/// Prints a script that completes commands, options and their values.
Exit run_completion(const Arguments& arguments);

}  // namespace reckon::cli
