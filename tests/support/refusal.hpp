#pragma once

#include <string>

#include "core/error.hpp"

namespace reckon::test {

/// The message of the InputError that `action` throws, or "(accepted)".
template <class Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace reckon::test
