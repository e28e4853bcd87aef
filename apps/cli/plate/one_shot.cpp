#include <fmt/core.h>

#include "api/dispatch.hpp"
#include "cli/plate/actions.hpp"
#include "cli/plate/screen.hpp"
#include "cli/report.hpp"
#include "cli/system.hpp"
#include "plate/game/deal.hpp"

namespace reckon::cli::plates {

api::Json dealing_options(const Arguments& arguments) {
  api::Json options = api::Json::object();
  for (const char* name : {"seed", "level", "tools", "date"}) {
    if (arguments.has(name)) options[name] = *arguments.text(name);
  }
  if (arguments.has("count"))
    options["count"] = arguments.integer_or("count", 1, 1, plate::SetRecipe::most_plates);
  if (arguments.text("date") == "today") options["date"] = to_string(local_time().date);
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
  const bool is_fresh = !arguments.has("seed") && !arguments.has("date");
  if (is_fresh) params["seed"] = fresh_seed();
  const api::Json result = api::call("plate.new", params);

  if (arguments.has("json")) {
    fmt::print("{}\n", api::to_line(result));
    return Exit::success;
  }
  for (const api::Json& dealt : result["plates"]) {
    const std::string line = fmt::format("{}  {}", text_of(dealt["plate"]), text_of(dealt["level"]));
    fmt::print("{}\n", dealt.contains("basic")
                           ? fmt::format("{:<14}{}", line, text_of(dealt["basic"]["equation"]))
                           : line);
  }
  std::fflush(stdout);
  if (is_fresh) fmt::print(stderr, "To deal the same again, add --seed {}\n", text_of(params["seed"]));
  return Exit::success;
}

}  // namespace reckon::cli::plates
