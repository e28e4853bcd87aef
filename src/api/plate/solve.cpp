#include "api/plate/solve.hpp"

#include "plate/atlas.hpp"
#include "plate/teach/difficulty.hpp"

namespace reckon::api {

PlateSolveResult solve_plate(const PlateSolveRequest& request) {
  const plate::ToolSet tools = request.tools.switched_on();
  const plate::Profile known = profile(request.plate);
  const std::optional<plate::Tier> lowest = known.options.tier(tools);

  PlateSolveResult result{
      .plate = request.plate, .tier = known.options.tier(), .solvable = lowest.has_value()};
  if (result.tier) result.level = known.level();
  if (request.all) result.answers.emplace();
  const bool is_rated = request.plate.is_in_atlas();
  result.complete = lowest || (is_rated && tools.empty());
  if (is_rated) {
    result.ideas = known.ideas;
    result.difficulty = difficulty(request.plate);
    result.tricks.emplace();
  }
  if (!lowest) return result;

  result.needs = known.options.needs(tools);
  plate::Answer basic = most_basic(request.plate, tools, *lowest).value();
  plate::Answer briefest = shortest(request.plate, tools).value();
  result.basic = written(basic);
  result.shortest = written(briefest);
  if (is_rated) {
    result.tricks = plate::tricks_of(
        natural_answer(request.plate, tools, std::move(basic), std::move(briefest)).equation);
  }
  if (request.all) {
    for (const plate::Answer& idea : ideas(request.plate, tools, *lowest))
      result.answers->push_back(written(idea));
  }
  return result;
}

}  // namespace reckon::api
