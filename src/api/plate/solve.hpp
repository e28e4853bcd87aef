#pragma once

#include "plate/shapes.hpp"
#include "plate/teach/tricks.hpp"

namespace reckon::api {

struct PlateSolveRequest {
  plate::Plate plate;
  plate::ToolSet tools = plate::all_switches;
  bool all = false;
};
BOOST_DESCRIBE_STRUCT(PlateSolveRequest, (), (plate, tools, all))
constexpr void annotate(json::Notes<PlateSolveRequest>& notes) {
  notes[&PlateSolveRequest::plate].required();
  notes[&PlateSolveRequest::tools].summary("The tools that an answer may use (default: all)");
  notes[&PlateSolveRequest::all].summary("Add one answer for each idea");
}

/// Its answers have no MathML, which would be most of the bytes of a large batch.
struct PlateSolveResult {
  plate::Plate plate;
  std::optional<plate::Level> level;
  std::optional<plate::Tier> tier;
  std::optional<int> ideas;
  bool solvable = false;
  std::optional<plate::WrittenAnswer> basic;
  std::optional<plate::WrittenAnswer> shortest;
  std::optional<plate::Needs> needs;
  std::optional<std::vector<plate::WrittenAnswer>> answers;
  bool complete = true;
  std::optional<int> difficulty;
  std::optional<std::vector<plate::Trick>> tricks;
};
BOOST_DESCRIBE_STRUCT(PlateSolveResult, (),
                      (plate, level, tier, ideas, solvable, basic, shortest, needs, answers, complete,
                       difficulty, tricks))
constexpr void annotate(json::Notes<PlateSolveResult>& notes) {
  notes[&PlateSolveResult::ideas].summary("How many different ideas solve a plate of four digits");
  notes[&PlateSolveResult::level].summary("Null, like `tier`, if no answer is known with any tools");
  notes[&PlateSolveResult::solvable].summary("Whether the tools are enough");
  notes[&PlateSolveResult::basic].summary("The most basic answer");
  notes[&PlateSolveResult::shortest].summary("An answer with the fewest operations");
  notes[&PlateSolveResult::needs].summary("The tools that it cannot do without");
  notes[&PlateSolveResult::answers].omitted_if_empty().summary("With `all`: one answer for each idea");
  notes[&PlateSolveResult::complete].summary(
      "False if no answer was found, but there may be one past the bounds");
  notes[&PlateSolveResult::difficulty].omitted_if_empty().summary("For four digits: from 0 to 100");
  notes[&PlateSolveResult::tricks].omitted_if_empty().summary(
      "For four digits: those of the easiest answer, the main one first");
}

PlateSolveResult solve_plate(const PlateSolveRequest& request);

}  // namespace reckon::api
