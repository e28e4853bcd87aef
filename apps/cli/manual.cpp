#include <fmt/format.h>

#include "api/method.hpp"
#include "cli/handlers.hpp"
#include "cli/parse.hpp"
#include "core/text.hpp"
#include "reckon/reckon.hpp"

namespace reckon::cli {
namespace {

constexpr std::string_view manual_opening = R"(.SH NAME
reckon \- play, solve and check Plates, 24, Countdown and Math 'em
.SH SYNOPSIS
.B reckon
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
Three arithmetic puzzles on one exact engine.
Results go to standard output, as text or with \fB\-\-json\fR as JSON.
An answer that starts with a minus is not taken for an option.
.SH COMMANDS
)";

constexpr std::string_view manual_closing = R"(.SH EXIT STATUS
0 when solved or correct; 1 for no solution, or an answer that is not correct; 2 for bad usage or input.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.B XDG_STATE_HOME
Games are saved in its folder \fIreckon\fR. The default is \fI~/.local/state\fR.
.SH EXAMPLES
.nf
reckon plate check 1372 \(aq1 = 3! \- 7 + 2\(aq
reckon 24 solve 3 3 8 8 \-\-fractions
reckon countdown solve 952 25 50 75 100 3 6
.fi
)";

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  std::size_t at = 0;
  while (const auto character = next_character(text, at)) {
    if (*character >= 0x80) {
      escaped += fmt::format("\\[u{:04X}]", static_cast<unsigned>(*character));
    } else if (*character == '\\') {
      escaped += "\\e";
    } else {
      escaped += *character == '-' ? "\\-" : std::string{static_cast<char>(*character)};
    }
  }
  return escaped;
}

void print_entry(std::string_view term, std::string_view summary) {
  fmt::print(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(summary));
}

}  // namespace

Exit run_manual(const Arguments& /*arguments*/) {
  fmt::print(".TH RECKON 1 \"\" \"Reckon {}\"\n{}", version(), manual_opening);
  for (const Command& command : all_commands()) {
    print_entry(usage(command), command.summary);
    fmt::print(".RS\n");
    for (const Option& option : command.options) {
      print_entry(trim(fmt::format("--{} {}", option.name, option.value)), option.summary);
    }
    fmt::print(".RE\n");
  }
  fmt::print(".SH METHODS\nFor \\fBreckon batch\\fR and \\fBreckon serve\\fR.\n");
  for (const api::Method& method : api::all_methods()) {
    if (method.audience == api::Audience::programs) print_entry(method.name, method.summary);
  }
  fmt::print("{}", manual_closing);
  return Exit::success;
}

}  // namespace reckon::cli
