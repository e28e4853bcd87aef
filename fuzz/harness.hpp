#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "core/error.hpp"

namespace reckon::fuzz {

// The targets, each in the file of its name.
void answer(std::string_view input);
void board_and_log(std::string_view input);
void completion(std::string_view input);
void request(std::string_view input);
void result_link(std::string_view input);
void room(std::string_view input);
void save(std::string_view input);

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool promise, const char* description) {
  if (promise) return;
  std::fprintf(stderr, "Broken promise: %s\n", description);
  std::abort();
}

/// A refusal is a fine outcome. Any other exception escapes, and is a finding.
template <class Action>
auto unless_refused(Action action) -> std::optional<decltype(action())> {
  try {
    return action();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace reckon::fuzz
