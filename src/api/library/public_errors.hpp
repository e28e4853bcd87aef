#pragma once

#include "core/error.hpp"
#include "reckon/error.hpp"

namespace reckon::api {

/// Runs `body`, and turns an InputError into the Error of the public headers.
template <class Body>
auto with_public_errors(Body body) {
  try {
    return body();
  } catch (const InputError& error) {
    throw Error(name(error.code()), error.what());
  }
}

}  // namespace reckon::api
