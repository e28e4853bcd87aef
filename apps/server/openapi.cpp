#include "server/openapi.hpp"

#include "api/dispatch.hpp"
#include "api/json.hpp"
#include "api/target/original.hpp"
#include "core/text.hpp"
#include "reckon/reckon.hpp"
#include "server/results.hpp"

namespace reckon::server {
namespace {

using api::Json;

Json schema_of_type(std::string_view type) {
  if (const auto alternatives = split(type, "| "); alternatives.size() > 1) {
    Json schemas = Json::array();
    for (const auto alternative : alternatives) schemas.push_back(schema_of_type(alternative));
    return {{"anyOf", schemas}};
  }
  if (!type.ends_with("[]")) return {{"type", type}};
  return {{"type", "array"}, {"items", schema_of_type(type.substr(0, type.size() - 2))}};
}

Json object_schema(const std::vector<api::Parameter>& parameters) {
  Json schema = {{"type", "object"}, {"properties", Json::object()}};
  for (const api::Parameter& parameter : parameters) {
    Json& property = schema["properties"][parameter.name] = schema_of_type(parameter.type);
    property["description"] = parameter.summary;
    if (parameter.required) schema["required"].push_back(parameter.name);
  }
  return schema;
}

Json json_content(const Json& schema, const Json& example) {
  return {{"application/json", {{"schema", schema}, {"example", example}}}};
}

Json describe_route(const api::Method& method, const Json& example, const Json& result,
                    std::string_view tag) {
  const Json error = {{"$ref", "#/components/responses/Error"}};
  const Json success = {{"description", "The result"},
                        {"content", json_content(object_schema(result_fields(method.name)), result)}};
  const Json params = object_schema(method.parameters);
  return {{"post",
           {{"operationId", method.name},
            {"summary", method.summary},
            {"tags", {tag}},
            {"requestBody",
             {{"required", params.contains("required")}, {"content", json_content(params, example)}}},
            {"responses", {{"200", success}, {"400", error}, {"404", error}, {"413", error}}}}}};
}

void describe_original_routes(Json& paths) {
  const api::Parameter settings{"gameRuleSettings", "object", "The target and the operators"};
  const api::Method solve{"solve-24",
                          "List the whole-step solutions as trees",
                          {{"numbers", "integer[]", "The hand", true}, settings}};
  const api::Method deal{"random-game",
                         "Deal four numbers",
                         {{"solvability", "string", "SOLVABLE (the default), UNSOLVABLE or UNKNOWN"},
                          {"minimumNumber", "integer", "The least number (0)"},
                          {"maximumNumber", "integer", "The greatest number (12)"},
                          settings}};
  const Json hand = {{"numbers", {4, 7, 8, 9}}};
  paths["/api/solve-24"] = describe_route(solve, hand, api::solve_24(hand), "original");
  paths["/api/random-game"] =
      describe_route(deal, Json::object(), api::random_game({{"seed", 1}}), "original");

  const Json settings_fields = object_schema(
      {{"targetValue", "integer", "The target (24)"},
       {"allowedOperations", "string[]",
        "Of ADDITION, SUBTRACTION, MULTIPLICATION, DIVISION, EXPONENTIATION, LOGARITHM and ROOT"}});
  for (const char* path : {"/api/solve-24", "/api/random-game"}) {
    Json& schema = paths[path]["post"]["requestBody"]["content"]["application/json"]["schema"];
    schema["properties"][settings.name].update(settings_fields);
  }
}

constexpr std::string_view outline = R"({
  "openapi": "3.1.0",
  "info": {"title": "Reckon", "description": "Plates, 24, Countdown and Math 'em on one exact engine."},
  "tags": [
    {"name": "programs", "description": "These keep working in every later release."},
    {"name": "page", "description": "The page and the terminal games use these. They may change."},
    {"name": "original", "description": "For programs written against laurelmay/24game."}
  ],
  "components": {"responses": {"Error": {
    "description": "A bad request. A wrong answer is not one: it is a result with a verdict.",
    "content": {"application/json": {"schema": {"type": "object", "required": ["error"], "properties": {
      "error": {"type": "object", "required": ["code", "message"],
                "properties": {"code": {"type": "string"}, "message": {"type": "string"}}}
    }}}}
  }}}
})";

}  // namespace

std::string describe_api() {
  Json description = Json::parse(outline);
  description["info"]["version"] = version();
  for (const api::Method& method : api::all_methods()) {
    const Json example = Json::parse(method.example);
    description["paths"]["/api/v1/" + std::string(method.name)] =
        describe_route(method, example, api::call(method, example),
                       method.audience == api::Audience::programs ? "programs" : "page");
  }
  describe_original_routes(description["paths"]);
  return api::to_line(description);
}

}  // namespace reckon::server
