#include "cli/report.hpp"

#include <fmt/core.h>

#include <string>

#include "cli/terminal.hpp"
#include "core/text.hpp"

namespace reckon::cli {

void point_out(std::string_view answer, const api::Json& place) {
  const auto start = place["start"].get<std::size_t>();
  const auto end = place["end"].get<std::size_t>();
  std::string shown;
  std::string marks;
  std::size_t units = 0;
  for (std::size_t at = 0; at < answer.size();) {
    // Plain characters are one column wide, so the marks line up.
    const char32_t character = plain_character(next_character(answer, at).value());
    const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
    append_utf8(shown, is_control ? U' ' : character);
    if (units < end) marks += units < start ? ' ' : '^';
    units += character > 0xFFFF ? 2 : 1;
  }
  if (trim(shown).empty()) return;
  fmt::print("  {}\n  {}\n", shown, styled(style::bad, start == end ? marks + "^" : marks));
}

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
