#include <fmt/format.h>

#include "api/plate/check.hpp"
#include "api/plate/deal.hpp"
#include "cli/daily.hpp"
#include "cli/plate/handlers.hpp"
#include "cli/report.hpp"
#include "cli/typed_option.hpp"

namespace reckon::cli::plates {
namespace {

void show_dealt_plates(const api::PlateNewResult& result) {
  for (const api::DealtPlate& dealt : result.plates) {
    std::string line = fmt::format("{}  {}", to_string(dealt.plate), name(dealt.level));
    if (dealt.basic) line = fmt::format("{:<14}{}", line, dealt.basic->equation);
    fmt::print("{}\n", line);
  }
}

}  // namespace

Exit run_check(const Arguments& arguments) {
  arguments.expect_operands(2);
  const api::PlateCheckRequest request{plate::parse_plate(arguments.operands[0]), arguments.operands_from(1)};
  return report_verdict(check_plate(request), request.equation, arguments);
}

Exit run_new(const Arguments& arguments) {
  api::PlateNewRequest request{.level = typed_option<plate::Pick>(arguments, "level"),
                               .tools = typed_option<plate::ToolSet>(arguments, "tools"),
                               .date = daily_day(arguments),
                               .answers = arguments.has("answers")};
  request.seed = seed_option_for(arguments, request.date);
  request.count = arguments.integer("count", 1, plate::SetRecipe::most_plates);
  return report_deals(deal_plates(request), arguments, show_dealt_plates);
}

}  // namespace reckon::cli::plates
