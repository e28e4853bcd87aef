#include "plate/game/judge.hpp"

#include <fmt/format.h>

#include "core/words.hpp"
#include "expr/tokens.hpp"
#include "plate/atlas.hpp"
#include "plate/check.hpp"
#include "plate/game/rewrite.hpp"
#include "plate/solver.hpp"
#include "plate/words.hpp"

namespace reckon::plate {
namespace {

using play::Outcome;

std::optional<play::Feedback> refuse_dead_keys(std::string_view answer, ToolSet keys) {
  for (const expr::Token& token : expr::tokenize(answer, expr::Dialect::plates)) {
    const std::optional<Tool> key = key_of(token);
    if (key && !keys.has(*key))
      return play::Feedback{Outcome::illegal, key_is_off(*key), expr::place_in(answer, token.span)};
  }
  return std::nullopt;
}

/// Why a true equation does not score yet.
std::optional<std::string> shortfall(const Challenge& challenge, const Measure& measure) {
  const Tier needed = profile(challenge.plate).tier();
  if (challenge.mode == Mode::restricted && measure.tier() > needed) {
    return fmt::format("That works, but this plate doesn't need {}. For the points, try again with {}.",
                       in_words(measure.tools - ToolSet::up_to(needed), "or"),
                       needed == Tier::basic ? "only + − × ÷" : "no Expert tool");
  }
  if (challenge.mode == Mode::eco &&
      measure.operations > shortest(challenge.plate, challenge.tools_left_on()).value().measure.operations) {
    return fmt::format("That works with {}, but it can be done with fewer. Try again for the points.",
                       counted(measure.operations, "operation"));
  }
  return std::nullopt;
}

}  // namespace

play::Feedback judge(const Challenge& challenge, std::string_view answer) {
  if (auto refusal = refuse_dead_keys(answer, challenge.working_keys())) return *refusal;
  const Check result = check(challenge.plate, answer);
  if (result.verdict == expr::Verdict::correct) {
    const auto reason = shortfall(challenge, result.measure);
    return {reason ? Outcome::retry : Outcome::solved, reason.value_or("")};
  }
  if (result.verdict == expr::Verdict::unbalanced)
    return {Outcome::wrong,
            challenge.mode == Mode::normal ? "Not balanced. " + result.message : "Not balanced"};
  return play::feedback_on(result.verdict, result.message, answer, result.place);
}

}  // namespace reckon::plate
