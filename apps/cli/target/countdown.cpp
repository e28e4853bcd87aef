#include <fmt/format.h>
#include <fmt/ranges.h>

#include "api/target/countdown.hpp"
#include "cli/daily.hpp"
#include "cli/report.hpp"
#include "cli/target/checking.hpp"
#include "cli/target/handlers.hpp"
#include "cli/terminal.hpp"
#include "cli/typed_option.hpp"
#include "core/text.hpp"
#include "target/countdown/census.hpp"
#include "target/countdown/deal.hpp"

namespace reckon::target::countdown {
BOOST_DESCRIBE_STRUCT(CensusRow, (), (tiles, targets_reached))
}  // namespace reckon::target::countdown

namespace reckon::cli {
namespace {

namespace countdown = target::countdown;

std::int64_t read_countdown_target(const Arguments& arguments) {
  const auto goal = parse_integer(plain(arguments.operands.front()));
  if (!goal || *goal < countdown::min_target || *goal > countdown::max_target) {
    const std::string other_game =
        goal ? fmt::format(" For any other target, use reckon 24 check or solve with --target {}.", *goal)
             : "";
    throw InputError(fmt::format("The target comes first, and is from {} to {}, not {}.{}",
                                 countdown::min_target, countdown::max_target,
                                 quote(arguments.operands.front()), other_game));
  }
  return *goal;
}

/// `952 = …`, or `951 = … (1 away)`.
std::string answer_in_words(const countdown::WrittenAnswer& answer) {
  return fmt::format(
      "{} = {}{}", answer.value, answer.expression,
      answer.distance == 0 ? "" : fmt::format("  ({} away: nothing comes closer)", answer.distance));
}

void show_closest(const countdown::WrittenAnswer& answer) {
  fmt::print("{}\n", styled(style::bold, answer_in_words(answer)));
  for (const std::string& step : answer.steps) fmt::print("  {}\n", step);
}

void show_rounds(const api::CountdownNewResult& result) {
  for (const api::DealtRound& round : result.rounds) {
    fmt::print("{}  {}{}\n", round.target.value, fmt::join(round.numbers.values, " "),
               round.answer ? "\t" + answer_in_words(*round.answer) : "");
  }
}

countdown::WrittenRound typed_round(const Arguments& arguments, std::string_view tiles) {
  return {{read_countdown_target(arguments)}, {countdown::read_tiles(tiles)}};
}

}  // namespace

Exit run_countdown_solve(const Arguments& arguments) {
  arguments.expect_operands(2);
  const api::CountdownSolveResult answer =
      api::solve_countdown({typed_round(arguments, arguments.operands_from(1))});
  report(answer, arguments, show_closest);
  return answer.distance == 0 ? Exit::success : Exit::unsolved;
}

Exit run_countdown_check(const Arguments& arguments) {
  const auto [tiles, answer] = numbers_and_answer(arguments, 1, countdown::tile_count);
  return report_verdict(api::check_countdown({typed_round(arguments, tiles), answer}), answer, arguments);
}

Exit run_countdown_new(const Arguments& arguments) {
  const std::optional<Date> date = daily_day(arguments);
  api::CountdownNewRequest request{{.exact = arguments.has("exact")},
                                   seed_option_for(arguments, date),
                                   date,
                                   arguments.integer_or("count", 1, 1, countdown::most_rounds),
                                   arguments.has("answers")};
  request.large = arguments.integer("large", 0, countdown::large_tiles.size());
  return report_deals(deal_countdown(request), arguments, show_rounds);
}

Exit run_countdown_census(const Arguments& arguments) {
  const auto rows = countdown::census(arguments.threads());
  if (arguments.has("json")) {
    fmt::print("{{\"sets\":{}}}\n", json::write(rows));
    return Exit::success;
  }
  fmt::print("tiles,targets_reached\n");
  for (const auto& row : rows) fmt::print("{},{}\n", fmt::join(row.tiles, " "), row.targets_reached);
  return Exit::success;
}

}  // namespace reckon::cli
