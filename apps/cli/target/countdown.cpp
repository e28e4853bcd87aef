#include <fmt/format.h>

#include "api/dispatch.hpp"
#include "cli/report.hpp"
#include "cli/target/checking.hpp"
#include "cli/target/handlers.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "target/countdown/census.hpp"
#include "target/countdown/deal.hpp"

namespace reckon::cli {
namespace {

namespace countdown = target::countdown;

std::int64_t read_countdown_target(const Arguments& arguments) {
  const auto goal = parse_integer(plain(arguments.operands.front()));
  if (!goal || *goal < countdown::min_target || *goal > countdown::max_target) {
    throw InputError(fmt::format("The target comes first, and is from {} to {}, not {}.",
                                 countdown::min_target, countdown::max_target,
                                 quote(arguments.operands.front())));
  }
  return *goal;
}

/// `952 = …`, or `951 = … (1 away)`.
std::string answer_in_words(const api::Json& answer) {
  const std::int64_t distance = answer.at("distance");
  return fmt::format("{} = {}{}", answer.at("value").get<std::int64_t>(), text_of(answer.at("expression")),
                     distance == 0 ? "" : fmt::format("  ({} away: nothing comes closer)", distance));
}

void show_closest(const api::Json& answer) {
  fmt::print("{}\n", styled(style::bold, answer_in_words(answer)));
  for (const api::Json& step : answer.at("steps")) fmt::print("  {}\n", text_of(step));
}

void show_rounds(const api::Json& result) {
  for (const api::Json& round : result.at("rounds")) {
    fmt::print("{}  {}{}\n", round.at("target").get<int>(),
               fmt::join(round.at("numbers").get<std::vector<int>>(), " "),
               round.contains("answer") ? "\t" + answer_in_words(round["answer"]) : "");
  }
}

}  // namespace

Exit run_countdown_solve(const Arguments& arguments) {
  arguments.expect_operands(2);
  const api::Json answer = api::call("countdown.solve", {{"target", read_countdown_target(arguments)},
                                                         {"numbers", arguments.operands_from(1)}});
  report(answer, arguments, show_closest);
  return answer.at("distance") == 0 ? Exit::success : Exit::unsolved;
}

Exit run_countdown_check(const Arguments& arguments) {
  api::Json params = numbers_and_answer(arguments, 1, countdown::tile_count);
  params["target"] = read_countdown_target(arguments);
  return report_check("countdown.check", params, arguments);
}

Exit run_countdown_new(const Arguments& arguments) {
  api::Json params = {{"seed", arguments.seed()},
                      {"count", arguments.integer_or("count", 1, 1, countdown::most_rounds)},
                      {"exact", arguments.has("exact")},
                      {"answers", arguments.has("answers")}};
  if (arguments.has("large"))
    params["large"] = arguments.integer_or("large", 0, 0, countdown::large_tiles.size());
  return report_deals(api::call("countdown.new", params), arguments, show_rounds);
}

Exit run_countdown_census(const Arguments& arguments) {
  const auto rows = countdown::census(arguments.threads());
  if (arguments.has("json")) {
    api::Json sets = api::Json::array();
    for (const auto& row : rows)
      sets.push_back({{"tiles", row.tiles}, {"targets_reached", row.targets_reached}});
    fmt::print("{}\n", api::to_line({{"sets", sets}}));
    return Exit::success;
  }
  fmt::memory_buffer table;
  for (const auto& row : rows) {
    fmt::format_to(fmt::appender(table), "{},{}\n", fmt::join(row.tiles, " "), row.targets_reached);
  }
  fmt::print("tiles,targets_reached\n{}", std::string_view(table.data(), table.size()));
  return Exit::success;
}

}  // namespace reckon::cli
