#pragma once

#include <nlohmann/json.hpp>

#include <cstddef>
#include <string>
#include <string_view>

#include "api/limits.hpp"

namespace reckon::api {

using Json = nlohmann::json;

/// Reads JSON within the limits, or throws an InputError about `what` ("The request") with the place.
Json parse_json(std::string_view text, std::string_view what, std::size_t byte_limit = request_limit);

/// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
std::string to_line(const Json& value);

}  // namespace reckon::api
