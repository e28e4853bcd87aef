#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "digits/presets.hpp"
#include "digits/shapes.hpp"

namespace reckon::api {

/// A puzzle as a request gives it. Whatever it says itself overrides its preset.
struct DigitsQuestion {
  std::optional<std::string> digits;
  std::optional<std::string> preset;
  std::optional<std::int64_t> target;
  std::optional<Range> targets;
  std::optional<digits::Order> order;
  std::optional<bool> joining;
  std::optional<plate::ToolSet> tools;
};
BOOST_DESCRIBE_STRUCT(DigitsQuestion, (), (digits, preset, target, targets, order, joining, tools))
constexpr void annotate(json::Notes<DigitsQuestion>& notes) {
  notes[&DigitsQuestion::digits].summary("2 to 9 digits; letters, dashes and slashes are ignored");
  notes[&DigitsQuestion::preset].summary("date, year, four-fours, hectoc, lucky-ticket, train or six");
  notes[&DigitsQuestion::target]
      .within(-digits::largest_target, digits::largest_target)
      .summary("With neither this nor `targets`, the answer is an equation");
  notes[&DigitsQuestion::order].summary("By default, kept");
  notes[&DigitsQuestion::joining].summary("Whether digits may stand together as one number (default: true)");
  notes[&DigitsQuestion::tools].summary("The tools that an answer may use (default: all)");
}

struct SettledQuestion {
  digits::Puzzle puzzle;
  std::optional<Range> targets;  ///< In place of the puzzle's target.
  bool prefers_order = false;
};

SettledQuestion settle(const DigitsQuestion& question);

}  // namespace reckon::api
