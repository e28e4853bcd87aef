#include "api/target/answers.hpp"

#include "api/place.hpp"
#include "api/target/handlers.hpp"
#include "api/target/params.hpp"
#include "expr/mathml.hpp"
#include "expr/print.hpp"
#include "target/check/check.hpp"
#include "target/check/working.hpp"
#include "target/countdown/check.hpp"

namespace reckon::api {
namespace {

Json verdict_json(target::Check check, std::string_view text) {
  Json result = Json::object();
  result.emplace("verdict", expr::name(check.verdict));
  result.emplace("message", std::move(check.message));
  if (!check.value.empty()) result.emplace("value", std::move(check.value));
  if (check.rule) {
    result.emplace("rule", expr::name(*check.rule));
    result.emplace("place", write_place(text, check.span));
  }
  return result;
}

Json round_json(const countdown::Round& round) {
  return {{"numbers", round.tiles}, {"target", round.target}};
}

}  // namespace

Json answer_json(const expr::Tree& answer) {
  return {{"expression", expr::to_text(answer, expr::Dialect::target)},
          {"mathml", expr::to_mathml(answer, expr::Division::stacked)},
          {"steps", steps_as_text(target::steps_of(answer))}};
}

Json answer_json(const countdown::Round& round, const countdown::Answer& answer) {
  Json result = answer_json(answer.expression);
  result["value"] = answer.value;
  result["distance"] = round.distance(answer.value);
  result["tiles_used"] = answer.tiles_used();
  return result;
}

countdown::Round read_round(const Field& params) {
  countdown::Round round{{}, params["target"].wide_integer(countdown::min_target, countdown::max_target)};
  const Field numbers = params["numbers"];
  if (numbers && numbers.json().is_string()) {
    round.tiles = countdown::read_tiles(numbers.string());
  } else {
    for (const Field& tile : numbers.items(countdown::tile_count)) {
      round.tiles.push_back(tile.wide_integer(1, countdown::large_tiles.back()));
    }
  }
  countdown::validate(round);
  return round;
}

countdown::Dealing read_countdown_dealing(const Field& params) {
  countdown::Dealing dealing{.exact = params["exact"].boolean_or(false)};
  if (const Field large = params["large"]) dealing.large = large.integer(0, countdown::large_tiles.size());
  return dealing;
}

Json check_target(const Field& params) {
  const target::Hand hand = read_hand(params["numbers"]);
  const std::string& text = params["expression"].string();
  return verdict_json(target::check(hand, read_goal(params), text), text);
}

Json solve_countdown(const Field& params) {
  const countdown::Round round = read_round(params);
  Json result = answer_json(round, countdown::solve(round));
  result.update(round_json(round));
  return result;
}

Json check_countdown(const Field& params) {
  const countdown::Round round = read_round(params);
  const std::string& text = params["expression"].string();
  countdown::Marking marking = countdown::check(round, text);
  Json result = verdict_json(std::move(marking.check), text);
  if (marking.answer) {
    result["distance"] = round.distance(marking.answer->value);
    result["points"] = countdown::points_for(round.distance(marking.answer->value));
  }
  return result;
}

Json deal_countdown(const Field& params) {
  const int count = params["count"].integer_or(1, 1, countdown::most_rounds);
  const bool with_answers = params["answers"].boolean_or(false);
  Json rounds = Json::array();
  for (const auto& round : countdown::deal(read_countdown_dealing(params), params["seed"].seed(), count)) {
    rounds.push_back(round_json(round));
    if (with_answers) rounds.back()["answer"] = answer_json(round, countdown::solve(round));
  }
  return {{"rounds", std::move(rounds)}, {"seed", params["seed"].seed_word()}};
}

}  // namespace reckon::api
