#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "core/error.hpp"

namespace reckon::fuzz {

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
