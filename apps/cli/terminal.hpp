#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace reckon::cli {

/// Select Graphic Rendition codes. Any others, such as "30;48;5;178", work too.
namespace style {
constexpr std::string_view bold = "1";
constexpr std::string_view dim = "2";
constexpr std::string_view good = "1;32";
constexpr std::string_view bad = "1;31";
constexpr std::string_view warning = "33";
constexpr std::string_view accent = "1;36";
}  // namespace style

/// Whether a person is at both ends: only then may a game redraw the screen or pause.
bool is_interactive();

/// The text in that style on a terminal, and unchanged in a pipe or under NO_COLOR.
std::string styled(std::string_view codes, std::string_view text);

/// One line of input, with editing and history on a terminal. Nothing at the end of input.
std::optional<std::string> read_line(std::string_view prompt);

/// Asks a question whose default answer is no.
bool confirm(std::string_view question);

}  // namespace reckon::cli
