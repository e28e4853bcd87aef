#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "api/json.hpp"
#include "cli/command.hpp"

// How every game's commands print what a method returned.
namespace reckon::cli {

using ShowResult = std::function<void(const api::Json& result)>;

inline std::string text_of(const api::Json& string) { return string.get<std::string>(); }

/// Prints the result on one line for `--json`, and otherwise calls `show`.
void report(const api::Json& result, const Arguments& arguments, const ShowResult& show);

/// Reports deals. A `seed` in the result that the user did not choose goes to standard error.
Exit report_deals(const api::Json& result, const Arguments& arguments, const ShowResult& show);

/// Reports what a checking method made of `answer`, and gives the exit status.
Exit report_verdict(const api::Json& result, std::string_view answer, const Arguments& arguments);

}  // namespace reckon::cli
