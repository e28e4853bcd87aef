#pragma once

#include <span>

#include "api/mathem/parts.hpp"
#include "core/each_of.hpp"
#include "mathem/deal.hpp"
#include "mathem/solve.hpp"

/// Solutions, bombs and shuffles, as results show them.
namespace reckon::mathem {

/// The numbers are text because the module's can pass 2⁵³, where many readers of JSON lose digits.
struct StepView {
  std::string left;
  std::string operation;
  std::string_view name;
  std::string right;
  std::optional<std::string> result;
};
BOOST_DESCRIBE_STRUCT(StepView, (), (left, operation, name, right, result))

constexpr void annotate(json::Notes<StepView>& notes) {
  notes[&StepView::operation].named("operator").summary("One or two faces");
  notes[&StepView::result].summary("Null where the module hangs");
}

struct RunView {
  Values values;
  std::vector<StepView> steps;
};
BOOST_DESCRIBE_STRUCT(RunView, (), (values, steps))

struct VariableView {
  Cell cell;
  std::string place;
  std::string tile;
  /// Unknown only where a log does not show it.
  std::optional<int> value;
  std::string why;
};
BOOST_DESCRIBE_STRUCT(VariableView, (), (cell, place, tile, value, why))

struct Working {
  std::vector<VariableView> variables;
  std::string line;
  Values numbers;
  RunView module;
  RunView manual;
};
BOOST_DESCRIBE_STRUCT(Working, (), (variables, line, numbers, module, manual))

struct SolutionView {
  Board board;
  std::optional<Value> module;
  Value manual;
  bool agree;
  Values candidates;
  std::vector<std::string> notes;
  std::vector<std::string> warnings;
  Working working;
};
BOOST_DESCRIBE_STRUCT(SolutionView, (), (board, module, manual, agree, candidates, notes, warnings, working))

constexpr void annotate(json::Notes<SolutionView>& notes) {
  notes[&SolutionView::module].summary(
      "What a real bomb accepts, or null if it hangs. A negative answer cannot be typed.");
  notes[&SolutionView::candidates].summary("Other answers that the game's floating point may give");
  notes[&SolutionView::notes].summary("Why the answers differ, and whether the module hangs");
  notes[&SolutionView::warnings].summary("Signs of a typo in the board or the edgework");
}

SolutionView view_of(const Solution& solution, const Inputs& inputs, std::vector<std::string> warnings = {});

struct ShuffleView {
  std::string text;
  std::string short_form;
  /// The tile in cell `i` goes to cell `to[i]`.
  Permutation to;
};
BOOST_DESCRIBE_STRUCT(ShuffleView, (), (text, short_form, to))

constexpr void annotate(json::Notes<ShuffleView>& notes) { notes[&ShuffleView::short_form].named("short"); }

std::vector<ShuffleView> view_of(std::span<const Shuffle> shuffles);

enum class WidgetKind { batteries, indicator, ports };
BOOST_DESCRIBE_ENUM(WidgetKind, batteries, indicator, ports)

struct WidgetView {
  WidgetKind kind;
  std::optional<int> count;
  std::optional<std::string_view> label;
  std::optional<bool> lit;
  std::optional<std::vector<std::string_view>> ports;
};
BOOST_DESCRIBE_STRUCT(WidgetView, (), (kind, count, label, lit, ports))

constexpr void annotate(json::Notes<WidgetView>& notes) { notes.omits_empty_optionals = true; }

struct BombView : Inputs {
  std::vector<WidgetView> widgets;
};
BOOST_DESCRIBE_STRUCT(BombView, (Inputs), (widgets))

BombView view_of(const Bomb& bomb);

}  // namespace reckon::mathem
