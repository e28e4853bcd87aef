#include "api/dispatch.hpp"

#include <algorithm>
#include <new>

#include "api/field.hpp"
#include "core/text.hpp"

namespace reckon::api {
namespace {

/// Whether one letter added, dropped or changed, two swapped, or letter case is all that differs.
bool is_slip_for(std::string_view typed, std::string_view meant) {
  const std::string lowered = lower_case(typed);
  std::string_view a = lowered;
  std::string_view b = meant;
  while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
  while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
  const bool swapped = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
  return swapped || (a.size() <= 1 && b.size() <= 1);
}

/// Records often carry extra fields, which do no harm. A misspelt option would silently change the result.
void reject_misspelt_names(const Method& method, const Json& params) {
  for (const auto& [key, value] : params.get_ref<const Json::object_t&>()) {
    const auto is_key = [&name = key](const Parameter& parameter) { return parameter.name == name; };
    if (std::any_of(method.parameters.begin(), method.parameters.end(), is_key)) continue;
    for (const Parameter& parameter : method.parameters) {
      if (!params.contains(parameter.name) && is_slip_for(key, parameter.name)) {
        throw InputError(std::string(method.name) + " has no parameter " + quote(key) + ". Did you mean " +
                         quote(parameter.name) + "?");
      }
    }
  }
}

/// A number that is no 64-bit integer would come back rounded, so it is copied from the line as it was
/// written.
std::string id_text(const Json& id, std::string_view line) {
  constexpr std::string_view key = R"("id")";
  for (auto at = line.find(key); id.is_number_float() && at != std::string_view::npos;
       at = line.find(key, at + 1)) {
    const std::string_view rest = line.substr(line.find_first_not_of(": \t\r\n", at + key.size()));
    const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789+-.eE"));
    if (Json::parse(number, nullptr, false) == id) return std::string(number);
  }
  return to_line(id);
}

std::string error_member(const std::exception& error) {
  const auto* refusal = dynamic_cast<const InputError*>(&error);
  const std::string_view code = refusal != nullptr ? name(refusal->code()) : "internal";
  return "\"error\":" + to_line({{"code", code}, {"message", error.what()}});
}

}  // namespace

const Method& find_method(std::span<const Method> methods, std::string_view name) {
  for (const Method& method : methods) {
    if (method.name == name) return method;
  }
  std::vector<std::string> names;
  for (const Method& method : methods) {
    if (method.audience == Audience::programs) names.emplace_back(method.name);
  }
  throw InputError(ErrorCode::unknown_method,
                   "There is no method " + quote(name) + ". Use " + list_in_words(names, "or") + ".");
}

Json call(const Method& method, const Json& params) {
  if (params.is_object()) {
    reject_misspelt_names(method, params);
  } else if (!params.is_null()) {
    Field(params, ErrorCode::bad_request, "params").reject("an object");
  }
  try {
    return method.run(Field(params));
  } catch (const std::bad_alloc&) {
    throw InputError(ErrorCode::limit, "This request needs more memory than there is.");
  }
}

Json call(std::string_view name, const Json& params) {
  return call(find_method(all_methods(), name), params);
}

std::string answer_line(std::span<const Method> methods, std::string_view line, std::string_view what,
                        std::size_t byte_limit) {
  std::string reply = "{";
  try {
    Json request = parse_json(line, what, byte_limit);
    if (!request.is_object()) {
      throw InputError(ErrorCode::bad_request,
                       std::string(what) + R"( must be an object with "method" and "params".)");
    }
    if (const auto id = request.find("id"); id != request.end())
      reply += "\"id\":" + id_text(*id, line) + ",";
    const Method& method = find_method(methods, Field(request, ErrorCode::bad_request)["method"].string());
    const std::string result = to_line(call(method, request["params"]));
    reply.append("\"result\":").append(result);
  } catch (const std::exception& error) {
    reply += error_member(error);
  }
  return reply += '}';
}

std::string error_line(const std::exception& error) { return "{" + error_member(error) + "}"; }

}  // namespace reckon::api
