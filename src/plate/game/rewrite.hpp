#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "expr/tokens.hpp"
#include "plate/tools.hpp"

namespace reckon::plate {

/// The switch whose key makes this token, if it is not one of the keys that always work.
std::optional<Tool> key_of(const expr::Token& token);

struct Entry {
  std::string text;
  std::size_t caret = 0;               ///< In bytes.
  std::optional<std::string> refusal;  ///< Why something was taken out.
};

/// Turns typed forms into symbols (`*`, `sqrt`, `3root`), and takes out the tools that are not among `keys`.
/// The caret stays after what it followed.
Entry rewrite(std::string_view text, std::size_t caret, ToolSet keys);

}  // namespace reckon::plate
