#pragma once

#include <cstddef>
#include <string_view>

#include "api/field.hpp"

// What every game's save has in common.
namespace reckon::api {

/// Saved counts stop here, well short of overflow.
constexpr int largest_count = 1'000'000'000;
constexpr std::size_t most_days = 100'000;

struct SaveFormat {
  std::string_view name;
  int version;
};

/// Checks the format and calls `read`. Any InputError from it means that the save is damaged.
template <class Read>
auto read_save(const Field& state, SaveFormat format, Read read) {
  try {
    state.check_save(format.name, format.version);
    return read(state);
  } catch (const InputError& error) {
    throw InputError(ErrorCode::bad_save, error.what());
  }
}

}  // namespace reckon::api
