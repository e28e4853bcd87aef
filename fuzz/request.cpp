// The JSON entry point: any line gets a result or a refusal.
#include "api/json.hpp"
#include "harness.hpp"

namespace reckon::fuzz {

void request(std::string_view input) {
  const auto reply = api::Json::parse(api::answer_line(api::all_methods(), input));
  require(reply.contains("result") || reply.at("error").at("code") != "internal", "no internal error");
}

}  // namespace reckon::fuzz
