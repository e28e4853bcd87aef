#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "api/field.hpp"

// Options, lists and enumerations, as every game's methods read and write them.
namespace reckon::api {

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <class Value, class Write>
Json or_null(const std::optional<Value>& value, Write write) {
  return value ? Json(write(*value)) : Json();
}

template <class Items, class Write>
Json list_of(const Items& items, Write write) {
  Json::array_t list;
  list.reserve(std::size(items));
  for (const auto& item : items) list.emplace_back(write(item));
  return list;
}

/// `names` are in the order of the enumerators, here and in `read_choice`.
template <class Enum, std::size_t count>
std::string_view name_in(const std::array<std::string_view, count>& names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

template <class Enum>
Enum read_choice(const Field& field, std::span<const std::string_view> names) {
  return static_cast<Enum>(field.choice(names));
}

}  // namespace reckon::api
