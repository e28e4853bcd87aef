#include "api/method.hpp"
#include "api/target/solving.hpp"

namespace reckon::api {
namespace {

constexpr Parameter hand_parameter{"numbers", "integer[]|string",
                                   "2 to 7 numbers from 0 to 1,000,000, or text such as 3388 or k q a a",
                                   true};
constexpr Parameter target_parameter{"target", "integer", "From 0 to 1,000,000,000 (default 24)"};
constexpr Parameter operators_parameter{
    "operators", "string[]",
    "Of add, subtract, multiply, divide, power, root and log (default: the first four)"};
constexpr Parameter fractions_parameter{"fractions", "boolean",
                                        "Let a step be a fraction or negative (default false)"};

}  // namespace

std::span<const Method> target_methods() {
  static const std::vector<Method> methods = {
      {"target.solve",
       "The distinct solutions of a hand of 24, simplest first",
       {hand_parameter,
        target_parameter,
        operators_parameter,
        fractions_parameter,
        {"dropping", "boolean",
         "Merge solutions that differ by a factor worth 1 or a term worth 0 (default true)"},
        {"limit", "integer", "List at most this many (default and most: 10,000)"},
        {"steps", "boolean", "Give each solution as steps too"},
        {"mathml", "boolean", "Give each solution as MathML too"}},
       R"({"numbers": [3, 3, 8, 8], "fractions": true, "steps": true})",
       solve_target},
      {"target.new",
       "Deal different hands of 24, or a day's hand",
       {{"seed", "string|integer", "The same seed deals the same hands; needed unless there is a date"},
        {"date", "string", "The daily hand of a date such as 2026-03-14"},
        {"count", "integer", "How many hands, up to 10,000 (default 1)"},
        {"size", "integer", "Numbers in a hand, from 2 to 7 (default 4)"},
        {"min", "integer", "The lowest number (default 1)"},
        {"max", "integer", "The highest number (default 13)"},
        {"solvability", "string", "solvable (the default), unsolvable or either"},
        {"level", "string", "easy, medium, hard or expert"},
        target_parameter,
        operators_parameter,
        fractions_parameter,
        {"answers", "boolean", "Give an answer to each hand"}},
       R"({"seed": "maple", "count": 2, "level": "hard", "answers": true})",
       deal_target},
  };
  return methods;
}

}  // namespace reckon::api
