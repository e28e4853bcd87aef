#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"

/// HTTP as the routes see it, with no sockets.
namespace reckon::server {

struct Request {
  std::string verb;  ///< HEAD arrives as GET.
  std::string path;  ///< Without the query.
  std::string body;
  std::string if_none_match;
  bool accepts_gzip = false;
};

enum class Status {
  ok = 200,
  not_modified = 304,
  bad_request = 400,
  not_found = 404,
  wrong_verb = 405,
  too_large = 413,
  header_too_large = 431,
  internal_error = 500,
};

struct Response {
  Status status = Status::ok;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
};

Response json_response(Status status, std::string json);
Response refusal(Status status, const InputError& error);
Response wrong_verb(const std::string& allowed);

}  // namespace reckon::server
