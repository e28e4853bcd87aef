#include "cli/batch.hpp"

#include <fmt/core.h>

#include <iostream>

#include "api/dispatch.hpp"

namespace reckon::cli {

Exit run_batch(const Arguments& /*arguments*/) {
  for (std::string line; std::getline(std::cin, line);) {
    fmt::print("{}\n", api::answer_line(api::all_methods(), line));
  }
  return Exit::success;
}

}  // namespace reckon::cli
