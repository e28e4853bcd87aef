#pragma once

#include "cli/command.hpp"

namespace reckon::cli {

/// Answers each line of standard input, in order, as soon as it has arrived.
Exit run_batch(const Arguments& arguments);

}  // namespace reckon::cli
