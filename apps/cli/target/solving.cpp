#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "api/target/deal.hpp"
#include "cli/daily.hpp"
#include "cli/report.hpp"
#include "cli/target/handlers.hpp"
#include "cli/target/options.hpp"
#include "cli/terminal.hpp"
#include "cli/typed_option.hpp"
#include "target/solve.hpp"
#include "target/typed_numbers.hpp"

namespace reckon::cli {
namespace {

void print_solutions(const api::TargetSolveResult& result) {
  for (std::size_t i = 0; i < result.solutions.size(); ++i) {
    fmt::print("{} = {}\n", styled(style::bold, result.solutions[i]), result.target);
    if (!result.steps) continue;
    for (const std::string& step : result.steps->at(i)) fmt::print("    {}\n", step);
  }
  std::fflush(stdout);
  if (!result.complete) {
    fmt::print(stderr, "The list is cut: the search met a limit, so there may be others.\n");
  } else if (result.cut) {
    fmt::print(stderr, "The list is cut: it shows {} of {} solutions.\n", result.solutions.size(),
               result.count);
  }
}

void print_lack_of_solution(const api::TargetSolveResult& result) {
  const std::string hand =
      result.values ? fmt::to_string(fmt::join(*result.values, " ")) : target::to_string(result.numbers);
  if (result.needs_fractions) {
    fmt::print("{} needs {} to make {}. Add --fractions to see how.\n", hand,
               result.detour == target::Detour::negative ? "a negative number" : "fractions", result.target);
  } else if (!result.complete) {
    fmt::print("The search found no way for {} to make {} within its limits, but there may be one.\n", hand,
               result.target);
  } else {
    fmt::print("{} has no solution for {}.\n", hand, result.target);
    if (result.numbers.size() == 1) fmt::print("That is one number. Put spaces between several.\n");
  }
}

void print_hands(const std::vector<api::DealtHand>& hands, bool with_answers) {
  std::vector<std::string> texts;
  std::size_t width = 0;
  for (const api::DealtHand& hand : hands)
    width = std::max(width, texts.emplace_back(target::to_string(hand.numbers)).size());
  for (std::size_t i = 0; i < hands.size(); ++i) {
    if (with_answers) {
      fmt::print("{:{}}   {}\n", texts[i], width,
                 hands[i].answer.value_or(hands[i].complete.value_or(true) ? "no solution" : "none found"));
    } else {
      fmt::print("{}\n", texts[i]);
    }
  }
}

std::string census_row(const target::Hand& hand, const target::Rules& rules) {
  const target::Solutions found = target::solve(hand, rules, {.limit = 1});
  const auto difficulty =
      found.count > 0 || found.needs_fractions ? target::difficulty(hand, rules) : std::nullopt;
  const std::string rating =
      difficulty ? fmt::format("{:.2f},{}", *difficulty, name(target::level_of(*difficulty))) : ",";
  const std::string simplest = found.list.empty() ? "" : found.list.front().text;
  const std::string_view quotes = simplest.find(',') == std::string::npos ? "" : "\"";
  return fmt::format("{},{},{},{},{}{}{}\n", target::to_string(hand), found.count, found.needs_fractions,
                     rating, quotes, simplest, quotes);
}

}  // namespace

Exit run_24_solve(const Arguments& arguments) {
  arguments.expect_operands(1);
  const std::vector<target::Fraction> values = target::read_values(arguments.operands_from(0));
  const std::size_t limit = arguments.integer_or("limit", target::most_solutions, 1, target::most_solutions);
  const api::TargetSolveResult result = api::solve_target({target::read_rules(arguments.options),
                                                           {values},
                                                           !arguments.has("no-dropping"),
                                                           limit,
                                                           arguments.has("steps")});
  report(result, arguments, result.solvable ? print_solutions : print_lack_of_solution);
  return result.solvable ? Exit::success : Exit::unsolved;
}

Exit run_24_new(const Arguments& arguments) {
  const std::optional<Date> date = daily_day(arguments);
  const std::size_t count = arguments.integer_or("count", 1, 1, target::most_deals);
  const api::TargetNewRequest request{settings_of(target::read_dealing(arguments.options)),
                                      seed_option_for(arguments, date), date, count,
                                      arguments.has("answers")};
  return report_deals(deal_target(request), arguments,
                      [&](const api::TargetNewResult& dealt) { print_hands(dealt.hands, request.answers); });
}

Exit run_24_census(const Arguments& arguments) {
  constexpr std::int64_t most_values = 40;
  const target::Dealing range = target::read_dealing(arguments.options);
  if (range.highest - range.lowest >= most_values) {
    throw InputError(ErrorCode::limit,
                     fmt::format("A census covers at most {} numbers from --min to --max.", most_values));
  }
  fmt::print("hand,solutions,needs_fractions,difficulty,level,simplest\n");
  for (const target::Hand& hand : target::all_hands(range.size, range.lowest, range.highest)) {
    fmt::print("{}", census_row(hand, range.rules));
  }
  return Exit::success;
}

}  // namespace reckon::cli
