#pragma once

// The vocabulary of Plates in JSON.

#include "json/codec.hpp"
#include "plate/game/deal.hpp"
#include "plate/game/issuers.hpp"
#include "plate/solver.hpp"
#include "plate/tool_options.hpp"

namespace reckon::json {

template <>
struct As<plate::Plate> {
  using Shape = std::string;
  static constexpr const char* name = "Plate";
  static constexpr const char* summary = "Three to eight digits; letters and dashes are ignored";
  static plate::Plate read(const Value& value);
  static Shape write(plate::Plate plate) { return to_string(plate); }
};

template <>
struct As<plate::ToolSet> {
  using Shape = std::vector<plate::Tool>;
  using Accepts = std::variant<Shape, std::string>;
  static constexpr const char* name = "PlateTools";
  static constexpr const char* summary = "Tools by name. A request may give them as one text: sqrt,power";
  static plate::ToolSet read(const Value& value);
  static Shape write(plate::ToolSet tools) { return tools.list(); }
};

}  // namespace reckon::json

namespace reckon::plate {

/// A LevelPick.
enum class Pick : std::uint8_t { easy, medium, hard, expert, random };
BOOST_DESCRIBE_ENUM(Pick, easy, medium, hard, expert, random)

constexpr LevelPick level_of(Pick pick) {
  return pick == Pick::random ? std::nullopt : LevelPick(static_cast<Level>(pick));
}
constexpr Pick pick_of(LevelPick level) { return level ? static_cast<Pick>(*level) : Pick::random; }

BOOST_DESCRIBE_STRUCT(Needs, (), (each, one_of))

struct WrittenAnswer {
  std::string equation;
  int operations = 0;
  int score = 0;
  Tier tier = Tier::basic;
};
BOOST_DESCRIBE_STRUCT(WrittenAnswer, (), (equation, operations, score, tier))

struct TypesetAnswer : WrittenAnswer {
  std::string mathml;
};
BOOST_DESCRIBE_STRUCT(TypesetAnswer, (WrittenAnswer), (mathml))

/// The fictional state that issued a plate.
struct WrittenIssuer {
  std::string_view id;
  std::string_view name;
  std::string_view slogan;
};
BOOST_DESCRIBE_STRUCT(WrittenIssuer, (), (id, name, slogan))

struct WrittenDeal {
  Plate plate;
  Level level = Level::easy;
  WrittenIssuer issuer;
  bool night = false;
};
BOOST_DESCRIBE_STRUCT(WrittenDeal, (), (plate, level, issuer, night))

WrittenAnswer written(const Answer& answer);
TypesetAnswer typeset(const Answer& answer);
WrittenDeal written(const Deal& deal);

}  // namespace reckon::plate
