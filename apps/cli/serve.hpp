#pragma once

#include "cli/command.hpp"

namespace reckon::cli {

/// Serves the page and the methods until a signal ends it.
Exit run_serve(const Arguments& arguments);

}  // namespace reckon::cli
