#pragma once

#include "cli/command.hpp"

namespace reckon::cli {

/// Prints reckon(1) in roff.
Exit run_manual(const Arguments& arguments);

}  // namespace reckon::cli
