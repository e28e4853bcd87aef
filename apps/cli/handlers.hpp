#pragma once

#include "cli/command.hpp"

// What the commands that belong to no game run.
namespace reckon::cli {

/// Answers each line of standard input, in order, as soon as it has arrived.
Exit run_batch(const Arguments& arguments);
/// Serves the page and the methods until a signal ends it.
Exit run_serve(const Arguments& arguments);
Exit run_describe(const Arguments& arguments);
/// Prints a script that completes commands, options and their values.
Exit run_completion(const Arguments& arguments);
/// Prints reckon(1) in roff.
Exit run_manual(const Arguments& arguments);

}  // namespace reckon::cli
