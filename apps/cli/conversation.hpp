#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>

namespace reckon::cli {

/// What a player typed at a game's prompt.
struct TypedLine {
  std::string text;     ///< As it was typed, for an answer.
  std::string command;  ///< Plain, trimmed and in lower case.

  bool asks_for_help() const { return command == "help" || command == "?"; }
};

/// Gives each line to `obey`, until the player quits or the input ends.
/// An InputError is shown, and the game goes on.
void converse(const std::function<std::string()>& prompt, const std::function<void(const TypedLine&)>& obey);

template <class Names>
bool is_among(std::string_view word, const Names& names) {
  return std::find(names.begin(), names.end(), word) != names.end();
}

}  // namespace reckon::cli
