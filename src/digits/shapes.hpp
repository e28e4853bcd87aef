#pragma once

// The vocabulary of the digit puzzles in JSON.

#include <array>
#include <optional>
#include <string>

#include "digits/check.hpp"
#include "plate/shapes.hpp"

namespace reckon::digits {

struct WrittenAnswer {
  std::string text;
  int operations = 0;
  int score = 0;
  plate::Tier tier = plate::Tier::basic;
  std::optional<std::string> mathml;
};
BOOST_DESCRIBE_STRUCT(WrittenAnswer, (), (text, operations, score, tier, mathml))
constexpr void annotate(json::Notes<WrittenAnswer>& notes) {
  notes.omits_empty_optionals = true;
  notes[&WrittenAnswer::text].summary("An equation; or for a target, an expression with no = sign");
}

std::optional<WrittenAnswer> written(const std::optional<Answer>& answer, bool with_mathml);

}  // namespace reckon::digits
