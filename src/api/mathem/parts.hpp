#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "json/codec.hpp"
#include "mathem/inputs.hpp"
#include "mathem/line.hpp"
#include "mathem/shuffle.hpp"

/// The parts of requests, results and saves that several Math 'em methods share.
namespace reckon::mathem {

BOOST_DESCRIBE_ENUM(Colour, white, bronze, silver, gold)
BOOST_DESCRIBE_ENUM(Input, serial, batteries, ports, indicators, time)
BOOST_DESCRIBE_STRUCT(Inputs, (), (serial, batteries, ports, indicators, time))

constexpr void annotate(json::Notes<Colour>& notes) {
  notes[Colour::white].named("W");
  notes[Colour::bronze].named("B");
  notes[Colour::silver].named("S");
  notes[Colour::gold].named("G");
}

constexpr void annotate(json::Notes<Inputs>& notes) {
  notes.omits_empty_optionals = true;
  notes[&Inputs::batteries].within(0, most_widgets);
  notes[&Inputs::ports].within(0, most_widgets);
  notes[&Inputs::indicators].at_most(most_indicators);
}

/// What someone typed, as text or a whole number. Blank text is as good as none.
struct Word {
  std::optional<std::string> text;
};

/// The same, as text or a list of texts. An empty list is empty text.
struct Phrase {
  std::optional<std::string> text;
};

struct TypedInputs {
  Word serial;
  Word batteries;
  Word ports;
  Phrase indicators;
  Word time;

  Inputs read() const;
};
BOOST_DESCRIBE_STRUCT(TypedInputs, (), (serial, batteries, ports, indicators, time))

constexpr void annotate(json::Notes<TypedInputs>& notes) {
  notes[&TypedInputs::serial].summary("The serial number, for a C or J tile");
  notes[&TypedInputs::batteries].summary("How many batteries, for a white H");
  notes[&TypedInputs::ports].summary("How many ports, for a bronze H");
  notes[&TypedInputs::indicators].summary("Every indicator's label, for a silver or gold H");
  notes[&TypedInputs::time].summary("The local time, like 2026-03-14T15:09, for a G tile");
}

/// Bounds the values that a save holds.
constexpr void note_values(json::Note& note, std::size_t most) {
  note.within(0, answer_modulus - 1).at_most(static_cast<std::uint32_t>(most));
}

}  // namespace reckon::mathem

namespace reckon::json {

template <>
struct As<mathem::Word> {
  using Shape = std::string;
  using Accepts = std::variant<std::string, int>;
  static mathem::Word read(const Value& value);
};

template <>
struct As<mathem::Phrase> {
  using Shape = std::string;
  using Accepts = std::variant<std::string, std::vector<std::string>>;
  static mathem::Phrase read(const Value& value);
};

template <>
struct As<mathem::Moment> {
  using Shape = std::string;
  static constexpr const char* name = "LocalTime";
  static constexpr const char* summary = "A local date and time with no zone, such as 2026-03-14T15:09";
  static mathem::Moment read(const Value& value) { return mathem::parse_moment(value.string()); }
  static Shape write(const mathem::Moment& moment) { return to_text(moment); }
};

template <>
struct As<mathem::Board> {
  using Shape = std::string;
  static constexpr const char* summary = "Sixteen tiles in the log's notation, with spaces between";
  static mathem::Board read(const Value& value);
  static Shape write(const mathem::Board& board) { return to_text(board); }
};

template <>
struct As<std::vector<mathem::Shuffle>> {
  using Shape = std::string;
  using Accepts = std::variant<std::string, std::vector<std::string>>;
  static constexpr const char* summary = "Shuffles, as the log's sentences or in short form";
  static std::vector<mathem::Shuffle> read(const Value& value);
  static Shape write(const std::vector<mathem::Shuffle>& shuffles);
};

}  // namespace reckon::json
