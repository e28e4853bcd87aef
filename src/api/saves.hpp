#pragma once

#include <string_view>

#include "core/error.hpp"
#include "json/codec.hpp"

// Stored formats, each of which is an object with a `format` and a `version`.
namespace reckon::api {

struct SaveFormat {
  std::string_view name;
  int newest;
};

/// Checks the format, and calls `read` with the version. Any InputError means that the save is damaged.
template <class Read>
auto read_save(const json::Value& state, SaveFormat format, Read read) {
  try {
    return read(json::version_of(state, format.name, format.newest));
  } catch (const InputError& error) {
    throw InputError(ErrorCode::bad_save, error.what());
  }
}

template <class State>
struct Labelled : State {
  std::string_view format;
  int version;
  BOOST_DESCRIBE_CLASS(Labelled, (State), (format, version), (), ())
};

template <class State>
json::Raw write_save(State state, SaveFormat format) {
  return {json::write(Labelled<State>{std::move(state), format.name, format.newest})};
}

}  // namespace reckon::api
