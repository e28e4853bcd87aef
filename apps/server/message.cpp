#include "server/message.hpp"

#include "api/dispatch.hpp"

namespace reckon::server {

Response json_response(Status status, std::string json) {
  return {status, {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}}, std::move(json)};
}

Response refusal(Status status, const InputError& error) {
  return json_response(status, api::error_line(error));
}

Response wrong_verb(const std::string& allowed) {
  Response response =
      refusal(Status::wrong_verb, {ErrorCode::bad_request, "This address takes " + allowed + "."});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace reckon::server
