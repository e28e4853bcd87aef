#pragma once

#include <string_view>

#include "api/json.hpp"
#include "cli/command.hpp"

namespace reckon::cli {

/// Prints what a checking method made of `answer`, as text or for `--json`, and gives the exit status.
Exit report_verdict(const api::Json& result, std::string_view answer, const Arguments& arguments);

}  // namespace reckon::cli
