#include "api/mathem/write.hpp"

#include "mathem/shuffle_text.hpp"

namespace reckon::mathem {
namespace {

using api::Json;

Json widget_json(const Widget& widget) {
  if (const auto* holder = std::get_if<BatteryHolder>(&widget))
    return {{"kind", "batteries"}, {"count", holder->count}};
  if (const auto* plate = std::get_if<PortPlate>(&widget))
    return {{"kind", "ports"}, {"ports", plate->ports}};
  const auto& indicator = std::get<Indicator>(widget);
  return {{"kind", "indicator"}, {"label", indicator.label}, {"lit", indicator.lit}};
}

/// The module's results can pass 2⁵³, where many readers of JSON lose digits.
std::string exact(Value value) { return std::to_string(value); }

Json step_json(const Step& step) {
  Json json;
  json["left"] = exact(step.left);
  json["operator"] = step.operation.spelling();
  json["name"] = step.operation.rule().name;
  json["right"] = exact(step.right);
  json["result"] = or_null(step.result, exact);
  return json;
}

Json run_json(const Run& run) {
  Json json;
  json["values"] = json_of(run.values);
  json["steps"] = list_of(run.steps, step_json);
  return json;
}

Json working_json(const Solution& solution, const Inputs& inputs) {
  Json json;
  json["variables"] = list_of(variable_values(solution, inputs), [&](const VariableValue& variable) {
    Json each;
    each["cell"] = variable.cell;
    each["place"] = cell_name(variable.cell);
    each["tile"] = to_text(solution.board[variable.cell]);
    each["value"] = or_null(variable.value);
    each["why"] = variable.why;
    return each;
  });
  json["line"] = line_text(solution.board, solution.digits);
  json["numbers"] = json_of(solution.line.numbers);
  json["module"] = run_json(solution.by_module);
  json["manual"] = run_json(solution.by_manual);
  return json;
}

}  // namespace

Json json_of(const Inputs& inputs) {
  Json json = Json::object();
  if (inputs.serial) json["serial"] = *inputs.serial;
  if (inputs.batteries) json["batteries"] = *inputs.batteries;
  if (inputs.ports) json["ports"] = *inputs.ports;
  if (inputs.indicators) json["indicators"] = *inputs.indicators;
  if (inputs.time) json["time"] = to_text(*inputs.time);
  return json;
}

Json json_of(const Bomb& bomb) {
  Json json = json_of(bomb.edgework());
  json["widgets"] = list_of(bomb.widgets, widget_json);
  return json;
}

Json json_of(const Values& values) {
  return list_of(values, [](Value value) { return value; });
}

Json json_of(const Solution& solution, const Inputs& inputs) {
  Json json;
  json["board"] = to_text(solution.board);
  json["module"] = or_null(solution.by_module.answer);
  json["manual"] = or_null(solution.by_manual.answer);
  json["agree"] = solution.answers_agree();
  json["candidates"] = json_of(solution.candidates);
  json["notes"] = notes_on(solution);
  json["warnings"] = warnings_on(solution.board);
  json["working"] = working_json(solution, inputs);
  return json;
}

Json stage_json(const Board& first, std::span<const Shuffle> shuffles, const Inputs& inputs) {
  Json json = json_of(solve(shuffled(first, shuffles), inputs), inputs);
  json["warnings"] = warnings_on(first, shuffles);
  return json;
}

Json json_of(const Evaluation& evaluation) {
  const Instance& instance = evaluation.instance;
  Json json = json_of(instance.inputs);
  json["type"] = "evaluation";
  json["id"] = instance.id;
  json["stage"] = instance.stage;
  json["line"] = instance.line;
  json["board"] = to_text(instance.board);
  json["moves"] = list_of(instance.shuffles, to_sentence);
  json["first_board"] = text_or_null(instance.first_board);
  json["logged"] = or_null(instance.answer);
  json["remarks"] = evaluation.remarks;
  json["solution"] = or_null(evaluation.solution,
                             [&](const Solution& solution) { return json_of(solution, instance.inputs); });
  return json;
}

Json json_of(const Submission& submission) {
  constexpr std::array<std::string_view, 4> outcomes{"opened", "solved", "strike", "unknown"};
  return {{"type", "submission"},
          {"id", submission.instance.id},
          {"stage", submission.instance.stage},
          {"line", submission.line},
          {"submitted", submission.submitted},
          {"expected", or_null(submission.instance.answer)},
          {"outcome", name_in(outcomes, submission.outcome)},
          {"explanation", submission.explanation}};
}

Json json_of(const LogProblem& problem) {
  return {{"type", "problem"}, {"line", problem.line}, {"message", problem.message}};
}

Json json_of(std::span<const Shuffle> shuffles) {
  return list_of(shuffles, [](const Shuffle& shuffle) {
    return Json{
        {"text", to_sentence(shuffle)}, {"short", to_short_form(shuffle)}, {"to", permutation_of(shuffle)}};
  });
}

std::string short_forms(std::span<const Shuffle> shuffles) {
  std::string text;
  for (const Shuffle& shuffle : shuffles) text.append(text.empty() ? "" : ";").append(to_short_form(shuffle));
  return text;
}

}  // namespace reckon::mathem
