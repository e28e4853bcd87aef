#include "plate/game/judge.hpp"

#include <fmt/core.h>

#include "core/words.hpp"
#include "expr/tokens.hpp"
#include "plate/atlas.hpp"
#include "plate/check.hpp"
#include "plate/game/rewrite.hpp"
#include "plate/game/rules.hpp"
#include "plate/solver.hpp"
#include "plate/words.hpp"

namespace reckon::plate {
namespace {

std::optional<Feedback> refuse_dead_keys(std::string_view answer, ToolSet keys) {
  for (const expr::Token& token : expr::tokenize(answer, expr::Dialect::plates)) {
    const std::optional<Tool> key = key_of(token);
    if (key && !keys.has(*key)) return Feedback{Outcome::illegal, key_is_off(*key), 0, token.span};
  }
  return std::nullopt;
}

/// Why a true equation does not score yet.
std::optional<std::string> shortfall(const Game& game, const Measure& measure) {
  const Tier needed = profile(game.plate()).tier();
  if (game.mode == Mode::restricted && measure.tier() > needed) {
    return fmt::format("That works, but this plate doesn't need {}. For the points, try again with {}.",
                       in_words(measure.tools - ToolSet::up_to(needed), "or"),
                       needed == Tier::basic ? "only + − × ÷" : "no Expert tool");
  }
  if (game.mode == Mode::eco && measure.operations > shortest(game.plate()).value().measure.operations) {
    return fmt::format("That works with {}, but it can be done with fewer. Try again for the points.",
                       counted(measure.operations, "operation"));
  }
  return std::nullopt;
}

Feedback reward(const Game& game, const Measure& measure) {
  const int points = worth(game);
  if (const auto reason = game.puzzle.ending ? std::nullopt : shortfall(game, measure)) {
    return {Outcome::retry, *reason};
  }
  if (points > 0)
    return {Outcome::solved, fmt::format("Correct! You earn {}.", counted(points, "point")), points};
  return {Outcome::solved, "Correct! This plate has no more points to give."};
}

}  // namespace

Feedback judge(const Game& game, std::string_view answer) {
  if (auto refusal = refuse_dead_keys(answer, working_keys(game))) return *refusal;
  const Check result = check(game.plate(), answer);
  switch (result.verdict) {
    case expr::Verdict::correct: return reward(game, result.measure);
    case expr::Verdict::unbalanced:
      return {Outcome::wrong, game.mode == Mode::normal ? "Not balanced. " + result.message : "Not balanced"};
    case expr::Verdict::undecided: return {Outcome::undecided, result.message};
    case expr::Verdict::illegal: break;
  }
  return {Outcome::illegal, result.message, 0, result.place};
}

}  // namespace reckon::plate
