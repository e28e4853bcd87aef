#include <optional>

#include "api/plate/fields.hpp"
#include "api/plate/handlers.hpp"
#include "expr/print.hpp"
#include "plate/atlas.hpp"
#include "plate/solver.hpp"

namespace reckon::api::plates {
namespace {

/// Without the MathML of `write_answer`, which would be most of the bytes of a large batch.
Json write_plain_answer(const plate::Answer& answer) {
  Json written;
  written["equation"] = to_text(answer.equation);
  written["operations"] = answer.measure.operations;
  written["score"] = answer.measure.score;
  written["tier"] = name(answer.measure.tier());
  return written;
}

}  // namespace

Json solve_method(const Field& params) {
  const plate::Plate asked = read_plate(params["plate"]);
  const plate::ToolSet tools = read_switches(params["tools"]).switched_on();
  const bool wants_all = params["all"].boolean_or(false);
  const plate::Profile known = profile(asked);
  const std::optional<plate::Tier> lowest = known.options.tier(tools);

  Json result;
  result["plate"] = to_string(asked);
  result["level"] = name(known.level());
  result["tier"] = name(known.tier());
  result["ideas"] = known.ideas;
  result["solvable"] = lowest.has_value();
  result["basic"] = result["shortest"] = result["needs"] = nullptr;
  if (wants_all) result["answers"] = Json::array();
  if (!lowest) return result;

  const plate::Needs needs = known.options.needs(tools);
  result["needs"]["each"] = write_tools(needs.each);
  result["needs"]["one_of"] = write_tools(needs.one_of);
  result["basic"] = write_plain_answer(most_basic(asked, tools, *lowest).value());
  result["shortest"] = write_plain_answer(shortest(asked, tools).value());
  if (wants_all) {
    for (const plate::Answer& idea : ideas(asked, tools, *lowest)) {
      result["answers"].push_back(write_plain_answer(idea));
    }
  }
  return result;
}

}  // namespace reckon::api::plates
