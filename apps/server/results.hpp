#pragma once

#include <string_view>
#include <vector>

#include "api/method.hpp"

namespace reckon::server {

/// The fields of a promised method's or an original route's result. Empty for the page's own methods.
std::vector<api::Parameter> result_fields(std::string_view method);

}  // namespace reckon::server
