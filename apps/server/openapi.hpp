#pragma once

#include <string>

namespace reckon::server {

/// An OpenAPI 3.1 description of every route, made from the table of methods.
std::string describe_api();

}  // namespace reckon::server
