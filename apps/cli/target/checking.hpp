#pragma once

#include <cstddef>
#include <string_view>

#include "api/json.hpp"
#include "cli/command.hpp"

// What `24 check` and `countdown check` have in common.
namespace reckon::cli {

/// `{numbers, expression}` from the operands from `first` on. The answer may have been typed without quotes.
/// Just `usual_count` numbers are a deal whose answer was forgotten.
api::Json numbers_and_answer(const Arguments& arguments, std::size_t first, std::size_t usual_count);

/// Calls a checking method and prints its verdict.
Exit report_check(std::string_view method, const api::Json& params, const Arguments& arguments);

}  // namespace reckon::cli
