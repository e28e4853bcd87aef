#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "server/site.hpp"

namespace reckon::server {

/// Serves until SIGTERM or SIGINT, then finishes the requests in hand. Once it listens it tells `announce`
/// its address. Throws an InputError if it cannot listen there.
void serve(const std::string& host, std::uint16_t port, Site site,
           const std::function<void(const std::string& address)>& announce);

}  // namespace reckon::server
