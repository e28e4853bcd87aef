#include <fmt/format.h>

#include "cli/handlers.hpp"
#include "core/text.hpp"
#include "schema/surface.hpp"
#include "server/openapi.hpp"
#include "server/rooms/protocol.hpp"

namespace reckon::cli {

Exit run_describe(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  const std::string language = lower_case(plain(arguments.operands[0]));
  if (language == "openapi") {
    fmt::print("{}\n", server::describe_api());
  } else if (language == "typescript") {
    schema::Surface surface(api::all_methods());
    surface.catalog.add(*json::type_of<room::Sent, json::Direction::in>(), json::Direction::in);
    surface.catalog.add(*json::type_of<room::Received, json::Direction::out>(), json::Direction::out);
    fmt::print("{}", typescript_of(surface));
  } else if (language == "python") {
    std::vector<api::Method> promised(api::all_methods().begin(), api::all_methods().end());
    std::erase_if(promised,
                  [](const api::Method& method) { return method.audience != api::Audience::programs; });
    fmt::print("{}", python_of(schema::Surface(promised)));
  } else {
    throw InputError("The methods can be described in openapi, typescript or python, not " + quote(language) +
                     ".");
  }
  return Exit::success;
}

}  // namespace reckon::cli
