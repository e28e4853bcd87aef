#include "reckon/reckon.hpp"

#include "api/dispatch.hpp"
#include "api/json.hpp"

namespace reckon {

Reply call(std::string_view method, std::string_view params_json) {
  try {
    const api::Method& found = api::find_method(api::all_methods(), method);
    return {true, api::to_line(api::call(found, api::parse_json(params_json, "The request")))};
  } catch (const InputError& error) {
    return {false, api::error_line(error)};
  }
}

std::string_view version() { return RECKON_VERSION; }

}  // namespace reckon
