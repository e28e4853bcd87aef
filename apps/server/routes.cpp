#include "server/routes.hpp"

#include <random>

#include "api/dispatch.hpp"
#include "api/json.hpp"
#include "api/target/original.hpp"
#include "core/text.hpp"
#include "server/openapi.hpp"

namespace reckon::server {
namespace {

using api::Json;

constexpr std::string_view method_prefix = "/api/v1/";

Json read_params(const Request& request) {
  Json params = trim(request.body).empty() ? Json::object() : api::parse_json(request.body, "The body");
  if (!params.is_object()) throw InputError(ErrorCode::bad_request, "The body must be a JSON object.");
  return params;
}

/// The original route takes no seed, and the library has no entropy.
Json random_game(Json params) {
  params.emplace("seed", std::random_device()());
  return api::random_game(params);
}

Response route(const Request& request) {
  if (request.path == "/api/v1/openapi.json") {
    static const std::string description = describe_api();
    return request.verb == "GET" ? json_response(Status::ok, description) : wrong_verb("GET, HEAD");
  }
  const auto post = [&](const auto& handler) {
    if (request.verb != "POST") return wrong_verb("POST");
    return json_response(Status::ok, api::to_line(handler(read_params(request))));
  };
  if (request.path == "/api/solve-24") return post(api::solve_24);
  if (request.path == "/api/random-game") return post(random_game);
  if (request.path.starts_with(method_prefix)) {
    const api::Method& method =
        api::find_method(api::all_methods(), request.path.substr(method_prefix.size()));
    return post([&](const Json& params) { return api::call(method, params); });
  }
  throw InputError(ErrorCode::unknown_method,
                   "There is nothing at " + quote(request.path) + ". See /api/v1/openapi.json.");
}

}  // namespace

bool is_api_request(const Request& request) { return request.path.starts_with("/api/"); }

Response respond_from_api(const Request& request) {
  try {
    return route(request);
  } catch (const InputError& error) {
    return refusal(error.code() == ErrorCode::unknown_method ? Status::not_found : Status::bad_request,
                   error);
  } catch (const std::exception& error) {
    return json_response(Status::internal_error, api::error_line(error));
  }
}

}  // namespace reckon::server
