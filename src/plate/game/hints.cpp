#include "plate/game/hints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/text.hpp"
#include "core/words.hpp"
#include "expr/print.hpp"
#include "plate/atlas.hpp"
#include "plate/check.hpp"
#include "plate/game/answers.hpp"
#include "plate/solver.hpp"
#include "plate/teach/tricks.hpp"
#include "plate/words.hpp"

namespace reckon::plate {
namespace {

/// Whether an answer of a higher tier gets by without what the hint is about to call necessary.
bool has_way_around(const ToolOptions& options, ToolSet tools, const Needs& needs) {
  if (needs.each.empty()) return options.solvable(tools - needs.one_of.switched_on());
  const std::vector<Tool> each = needs.each.list();
  return std::any_of(each.begin(), each.end(),
                     [&](Tool tool) { return options.solvable(tools - ToolSet{tool}.switched_on()); });
}

/// What each tool does, by an example that is the same for every plate and so gives nothing away.
std::string reminders(ToolSet tools) {
  constexpr std::array examples{"√25 is 5, because 5 × 5 is 25.",
                                "4! is 4 × 3 × 2 × 1.",
                                "2^3 is 2 × 2 × 2.",
                                ".5 is a half.",
                                "7!! is 7 × 5 × 3 × 1.",
                                "³√8 is 2, because 2 × 2 × 2 is 8.",
                                "9^.5 is the same as √9."};
  std::string text;
  for (const Tool tool : tools.list()) text.append(" ").append(examples.at(static_cast<std::size_t>(tool)));
  return text;
}

std::string needed_tools_hint(const Challenge& challenge) {
  const ToolOptions options = profile(challenge.plate).options;
  const ToolSet tools = challenge.tools_in_play();
  const Needs needs = options.needs(tools);
  if (needs.each.empty() && needs.one_of.empty()) return "You can do it with just + − × ÷.";

  std::string hint = challenge.tools_left_on() == ToolSet::all() ? "" : "with the tools that are on, ";
  hint += "you'll need " + (needs.each.empty() ? in_words(needs.one_of, "or") : in_words(needs.each, "and"));
  if (has_way_around(options, tools, needs)) hint += ", unless you use Expert tools";
  return capitalised(hint + ".") + reminders(needs.each | needs.one_of);
}

std::string shortest_tools_hint(const Answer& answer) {
  const ToolSet tools = answer.measure.tools;
  if (tools.empty()) return "One of the shortest ways uses just + − × ÷.";
  return fmt::format("One of the shortest ways uses {}.{}", in_words(tools, "and"), reminders(tools));
}

/// The answer's trick and where to try it, in place of the tools. Nothing if it has no trick.
std::optional<std::string> trick_hint(const Challenge& challenge, const Answer& answer) {
  const Reading reading(answer.equation);
  const std::optional<Trick> trick = challenge.trick_among(tricks_of(reading));
  if (!trick) return std::nullopt;
  if (trick == Trick::move_equals) return "The = doesn't go in the middle here. Leave one digit by itself.";
  std::vector<std::string> digits;
  for (const char digit : digits_in(*trick, reading)) digits.push_back(fmt::format("the {}", digit));
  return fmt::format("Look at {} on the plate. {}", list_in_words(digits, "and"), row_of(*trick).sentence);
}

/// A number counts when it has a decimal point.
int count_operations(const expr::Tree& side, expr::Op op) {
  return static_cast<int>(std::count_if(side.begin(), side.end(), [op](const expr::Node& node) {
    return node.op == op && (op != expr::Op::number || node.literal.decimals > 0);
  }));
}

std::string verb_for(expr::Op op) {
  if (op == expr::Op::number) return "put in a decimal point";
  if (op == expr::Op::negate) return "put a minus in front of something";
  if (op == expr::Op::subtract) return "take away";
  const bool is_basic = notation(op) == expr::Notation::sum || notation(op) == expr::Notation::product;
  return is_basic ? std::string(row_of(op).name) : fmt::format("use {}", symbol(op));
}

}  // namespace

std::string equals_hint(const Answer& answer) {
  constexpr std::array places{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"};
  return fmt::format("Put the = after the {} digit.", places.at(digits_of(answer.equation.left).size() - 1));
}

std::string operations_hint(const Answer& answer) {
  using expr::Op;
  // In the keypad's order, which gives away nothing of the answer's own.
  std::vector<Op> ops{Op::add, Op::subtract, Op::multiply, Op::divide, Op::negate};
  for (const Tool tool : ToolSet::all().switches().list()) ops.push_back(row_of(tool).op);
  std::vector<std::string> used;
  for (const Op op : ops) {
    const int count =
        count_operations(answer.equation.left, op) + count_operations(answer.equation.right, op);
    if (count > 0) used.push_back(verb_for(op) + " " + how_often(count));
  }
  if (used.empty()) return "You need nothing but the digits and the =.";
  return capitalised(list_in_words(used, "and")) + ". That's all.";
}

std::string value_hint(const Answer& answer) {
  // The plainer side is the likelier to have a short value.
  const auto& [left, right] = answer.equation;
  const std::string total = total_of(left.size() <= right.size() ? left : right);
  constexpr std::string_view roughly = "≈ ";
  if (total.starts_with(roughly))
    return fmt::format("Make each side come to about {}.", total.substr(roughly.size()));
  return fmt::format("Make each side come to {}.", total);
}

std::vector<std::string> hints(const Challenge& challenge, int taken) {
  if (taken == 0) return {};
  const bool eco = challenge.mode == Mode::eco;
  const bool names_tools = !eco && !challenge.teaches;
  if (names_tools && taken == 1) return {needed_tools_hint(challenge)};  // This one needs no search.
  const Answer answer = hinted_answer(challenge);
  std::optional<std::string> first = challenge.teaches ? trick_hint(challenge, answer) : std::nullopt;
  if (!first) first = eco ? shortest_tools_hint(answer) : needed_tools_hint(challenge);
  std::vector<std::string> all{*first, equals_hint(answer), operations_hint(answer), value_hint(answer)};
  all.resize(std::min(taken, most_hints));
  return all;
}

}  // namespace reckon::plate
