#pragma once

#include "server/message.hpp"

namespace reckon::server {

bool is_api_request(const Request& request);

/// Runs the engine, which may take seconds. Thread-safe, and never throws.
Response respond_from_api(const Request& request);

}  // namespace reckon::server
