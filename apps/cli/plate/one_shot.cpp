#include <fmt/core.h>

#include "api/dispatch.hpp"
#include "cli/daily.hpp"
#include "cli/plate/handlers.hpp"
#include "cli/report.hpp"
#include "plate/game/deal.hpp"

namespace reckon::cli::plates {
namespace {

void show_dealt_plates(const api::Json& result) {
  for (const api::Json& dealt : result["plates"]) {
    std::string line = fmt::format("{}  {}", text_of(dealt["plate"]), text_of(dealt["level"]));
    if (dealt.contains("basic")) line = fmt::format("{:<14}{}", line, text_of(dealt["basic"]["equation"]));
    fmt::print("{}\n", line);
  }
}

}  // namespace

api::Json dealing_options(const Arguments& arguments) {
  api::Json options = api::Json::object();
  for (const char* name : {"seed", "level", "tools"}) {
    if (arguments.has(name)) options[name] = *arguments.text(name);
  }
  if (arguments.has("count"))
    options["count"] = arguments.integer_or("count", 1, 1, plate::SetRecipe::most_plates);
  if (const auto date = daily_date(arguments)) options["date"] = *date;
  return options;
}

Exit run_check(const Arguments& arguments) {
  arguments.expect_operands(2);
  const std::string equation = arguments.operands_from(1);
  const api::Json result =
      api::call("plate.check", {{"plate", arguments.operands[0]}, {"equation", equation}});
  return report_verdict(result, equation, arguments);
}

Exit run_new(const Arguments& arguments) {
  api::Json params = dealing_options(arguments);
  params["answers"] = arguments.has("answers");
  if (!params.contains("date")) params["seed"] = arguments.seed();
  return report_deals(api::call("plate.new", params), arguments, show_dealt_plates);
}

}  // namespace reckon::cli::plates
