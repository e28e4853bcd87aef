#include "cli/report.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "cli/point_out.hpp"
#include "cli/terminal.hpp"

namespace reckon::cli {

void report(const api::Json& result, const Arguments& arguments, const ShowResult& show) {
  if (arguments.has("json")) {
    fmt::print("{}\n", api::to_line(result));
  } else {
    show(result);
  }
}

Exit report_deals(const api::Json& result, const Arguments& arguments, const ShowResult& show) {
  report(result, arguments, show);
  if (result.contains("seed") && !arguments.has("seed") && !arguments.has("json")) {
    std::fflush(stdout);
    fmt::print(stderr, "To deal the same again, add --seed {}\n", text_of(result["seed"]));
  }
  return Exit::success;
}

Exit report_verdict(const api::Json& result, std::string_view answer, const Arguments& arguments) {
  const std::string verdict = text_of(result["verdict"]);
  report(result, arguments, [&](const api::Json& checked) {
    std::string_view look = verdict == "correct" ? style::good : style::bad;
    if (verdict == "undecided") look = style::warning;
    fmt::print("{}: {}\n", styled(look, verdict), text_of(checked["message"]));
    if (checked.contains("place")) point_out(answer, checked["place"]);
  });
  return verdict == "correct" ? Exit::success : Exit::unsolved;
}

}  // namespace reckon::cli
