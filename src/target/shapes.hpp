#pragma once

// The vocabulary of 24 and Countdown in JSON.

#include <span>

#include "expr/tree.hpp"
#include "json/codec.hpp"
#include "target/countdown/deal.hpp"
#include "target/countdown/solve.hpp"
#include "target/deal.hpp"
#include "target/solution.hpp"
#include "target/typed_numbers.hpp"

namespace reckon::target {

/// A hand of at most `most` numbers.
template <std::size_t most = most_numbers>
struct TypedHand {
  Hand hand;
};

/// A list of numbers and card names, or text as people type it.
Hand read_numbers(const json::Value& value, std::size_t most);

}  // namespace reckon::target

namespace reckon::json {

template <std::size_t most>
struct As<target::TypedHand<most>> {
  using Shape = target::Hand;
  using Accepts = std::variant<Shape, std::string>;
  static constexpr Limits limits{0, target::largest_number, most};
  static target::TypedHand<most> read(const Value& value) { return {target::read_numbers(value, most)}; }
  static Shape write(const target::TypedHand<most>& numbers) { return numbers.hand; }
};

template <>
struct As<target::Operators> {
  using Shape = std::vector<target::Operator>;
  using Accepts = std::variant<Shape, std::string>;
  static constexpr const char* name = "TargetOperators";
  static constexpr const char* summary = "Operators by name. A request may give them as one text: + - x";
  static target::Operators read(const Value& value);
  static Shape write(target::Operators operators);
};

}  // namespace reckon::json

namespace reckon::target {

BOOST_DESCRIBE_STRUCT(Rules, (), (target, operators, fractions))
constexpr void annotate(json::Notes<Rules>& notes) {
  notes[&Rules::target].within(0, largest_target).summary("The number to make (default: 24)");
  notes[&Rules::operators].summary("By default add, subtract, multiply and divide");
  notes[&Rules::fractions].summary("Let a step be a fraction or negative");
}

/// A Dealing, with its rules beside the rest.
struct Settings : Rules {
  std::size_t size = Dealing().size;
  std::int64_t min = Dealing().lowest;
  std::int64_t max = Dealing().highest;
  Solvability solvability = Dealing().solvability;
  std::optional<Level> level;
};
BOOST_DESCRIBE_STRUCT(Settings, (Rules), (size, min, max, solvability, level))
constexpr void annotate(json::Notes<Settings>& notes) {
  notes[&Settings::size].within(fewest_numbers, most_numbers).summary("Numbers in a hand (default: 4)");
  notes[&Settings::min].within(0, largest_number).summary("The lowest number (default: 1)");
  notes[&Settings::max].within(0, largest_number).summary("The highest number (default: 13)");
  notes[&Settings::solvability].summary("Which hands to deal (default: solvable)");
}

/// Throws an InputError if the settings do not go together.
Dealing dealing_of(const Settings& settings);
Settings settings_of(const Dealing& dealing);

struct WrittenAnswer {
  std::string expression;
  std::string mathml;
  std::vector<std::string> steps;
};
BOOST_DESCRIBE_STRUCT(WrittenAnswer, (), (expression, mathml, steps))

WrittenAnswer written(const expr::Tree& answer);

/// A solution that the solver printed, typeset with stacked fractions.
std::string typeset(std::string_view solution);

}  // namespace reckon::target

namespace reckon::target::countdown {

BOOST_DESCRIBE_STRUCT(Dealing, (), (large, exact))
constexpr void annotate(json::Notes<Dealing>& notes) {
  notes[&Dealing::large]
      .within(0, large_tiles.size())
      .summary("How many large tiles (default: as they come)");
  notes[&Dealing::exact].summary("Only rounds whose target can be made");
}

/// Any whole number is read, so that `validate` can say where to take one that is out of range.
struct TypedTarget {
  std::int64_t value = 0;
};

struct TypedTiles {
  std::vector<std::int64_t> values;
};

}  // namespace reckon::target::countdown

template <>
struct reckon::json::As<reckon::target::countdown::TypedTarget> {
  using Shape = std::int64_t;
  static constexpr Limits limits{target::countdown::min_target, target::countdown::max_target};
  static target::countdown::TypedTarget read(const Value& value);
  static Shape write(target::countdown::TypedTarget goal) { return goal.value; }
};

template <>
struct reckon::json::As<reckon::target::countdown::TypedTiles> {
  using Shape = std::vector<std::int64_t>;
  using Accepts = std::variant<Shape, std::string>;
  static constexpr Limits limits{1, target::countdown::large_tiles.back(), target::countdown::tile_count};
  static target::countdown::TypedTiles read(const Value& value);
  static Shape write(const target::countdown::TypedTiles& tiles) { return tiles.values; }
};

namespace reckon::target::countdown {

struct WrittenRound {
  TypedTarget target;
  TypedTiles numbers;
};
BOOST_DESCRIBE_STRUCT(WrittenRound, (), (target, numbers))
constexpr void annotate(json::Notes<WrittenRound>& notes) {
  notes[&WrittenRound::target].required();
  notes[&WrittenRound::numbers].required().summary("The tiles");
}

/// Throws an InputError unless it is a valid round.
Round round_of(const WrittenRound& round);
inline WrittenRound written(const Round& round) { return {{round.target}, {round.tiles}}; }

struct WrittenAnswer : target::WrittenAnswer {
  std::int64_t value = 0;
  std::int64_t distance = 0;
  int tiles_used = 0;
};
BOOST_DESCRIBE_STRUCT(WrittenAnswer, (target::WrittenAnswer), (value, distance, tiles_used))
constexpr void annotate(json::Notes<WrittenAnswer>& notes) {
  notes[&WrittenAnswer::value].summary("What the expression makes");
  notes[&WrittenAnswer::distance].summary("How far that is from the target");
}

WrittenAnswer written(const Round& round, const Answer& answer);

}  // namespace reckon::target::countdown
