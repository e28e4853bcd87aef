#include "api/mathem/handlers.hpp"
#include "api/mathem/read.hpp"
#include "api/mathem/write.hpp"
#include "mathem/board_text.hpp"
#include "mathem/departures.hpp"
#include "mathem/variables.hpp"

namespace reckon::mathem {
namespace {

Json colour_row(char letter) {
  return {{"colour", face_text(letter)}, {"name", colour_names[colour_letters.find(letter)]}};
}

Json face_row(char face) {
  constexpr std::array<std::string_view, 3> kinds{"constant", "variable", "operator"};
  return {{"face", face_text(face)},
          {"kind", name_in(kinds, kind_of(face))},
          {"nickname", nickname_of(face)},
          {"symbol", symbol_of(face)}};
}

Json variable_row(const Variable& variable) {
  return {{"face", face_text(variable.face)},
          {"rule", variable.rule},
          {"by_colour", variable.by_colour[0].empty() ? Json::array() : Json(variable.by_colour)}};
}

Json operator_row(const Operator& rule) {
  return {{"operator", rule.spelling}, {"name", rule.name}, {"rule", rule.rule}};
}

}  // namespace

Json solve_method(const Field& params) {
  constexpr std::size_t most_moves = 1000;
  const Board first = parse_board(read_joined(params["board"], cell_count));
  return stage_json(first, read_shuffles(params["moves"], most_moves), read_inputs(params));
}

Json new_method(const Field& params) {
  const std::uint64_t seed = params["seed"].seed();
  const int count = params["count"].integer_or(1, 1, most_deals);
  Json deals = Json::array();
  for (int index = 0; index < count; ++index) {
    const Deal dealt = deal(seed, index);
    deals.push_back(json_of(dealt.bomb));
    deals.back()["board"] = to_text(dealt.board);
  }
  return {{"seed", params["seed"].seed_word()}, {"deals", std::move(deals)}};
}

Json rules_method(const Field& /*params*/) {
  return {{"colours", list_of(colour_letters, colour_row)},
          {"faces", list_of(all_faces, face_row)},
          {"variables", list_of(variables(), variable_row)},
          {"operators", list_of(operators(), operator_row)},
          {"reading", reading_rules},
          {"departures",
           list_of(all_departures(), [](std::string_view clause) { return std::string(clause) + "."; })}};
}

}  // namespace reckon::mathem
