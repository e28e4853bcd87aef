#include "cli/report.hpp"

#include <fmt/core.h>

#include <string>

#include "cli/point_out.hpp"
#include "cli/terminal.hpp"

namespace reckon::cli {

Exit report_verdict(const api::Json& result, std::string_view answer, const Arguments& arguments) {
  const auto verdict = result["verdict"].get<std::string>();
  if (arguments.has("json")) {
    fmt::print("{}\n", api::to_line(result));
  } else {
    std::string_view look = verdict == "correct" ? style::good : style::bad;
    if (verdict == "undecided") look = style::warning;
    fmt::print("{}: {}\n", styled(look, verdict), result["message"].get<std::string>());
    if (result.contains("place")) point_out(answer, result["place"]);
  }
  return verdict == "correct" ? Exit::success : Exit::unsolved;
}

}  // namespace reckon::cli
