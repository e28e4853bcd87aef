#include "plate/game/view.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/streak.hpp"
#include "core/words.hpp"
#include "expr/read.hpp"
#include "plate/atlas.hpp"
#include "plate/check.hpp"

namespace reckon::plate {

Answer basic_answer(Plate plate, ToolSet tools) {
  return most_basic(plate, tools, profile(plate).options.tier(tools).value()).value();
}

AnswerKey answer_key(Plate plate, ToolSet tools) {
  AnswerKey key{basic_answer(plate, tools), shortest(plate, tools)};
  if (key.shortest && key.shortest->measure.operations >= key.basic.measure.operations) key.shortest.reset();
  return key;
}

std::optional<Answer> players_answer(const Game& game) {
  const std::optional<Ending>& ending = game.puzzle.ending;
  if (!ending || !ending->solved()) return std::nullopt;
  auto equation = expr::read_equation(*ending->answer);
  if (!equation) return std::nullopt;
  const Measure measure = check(game.plate(), *equation).measure;
  return Answer{std::move(*equation), measure};
}

std::optional<int> shown_goal(const Game& game) {
  if (!game.puzzle.goal_shown && !game.puzzle.ending) return std::nullopt;
  return shortest(game.plate()).value().measure.operations;
}

std::optional<std::string> share_text(const Game& game) {
  const Puzzle& puzzle = game.puzzle;
  if (!puzzle.ending) return std::nullopt;
  const auto* const daily = std::get_if<source::Daily>(&puzzle.source);
  std::string result = "🏳️ It beat me";
  if (puzzle.ending->solved()) {
    result =
        fmt::format("✅ Solved with {}", puzzle.hints == 0 ? "no hints" : counted(puzzle.hints, "hint") + " ");
    for (int hint = 0; hint < puzzle.hints; ++hint) result += "💡";
  }
  return fmt::format("Reckon Plates{}\n{} {} · {} · {}\n{}",
                     daily != nullptr ? " " + to_string(daily->date) : "", puzzle.deal.night ? "🌙" : "🚗",
                     to_string(game.plate()), capitalised(name(profile(game.plate()).level())),
                     capitalised(name(puzzle.ending->mode)), result);
}

int day_streak(const History& history, Date today) {
  return daily_streak(today, [&](Date date) {
    const auto day = history.days.find(date);
    if (day == history.days.end()) return DailyResult::unfinished;
    return day->second.ending.solved() ? DailyResult::solved : DailyResult::given_up;
  });
}

}  // namespace reckon::plate
