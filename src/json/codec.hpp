#pragma once

// Reads and writes plain structs as JSON. Schemas and the types of other languages follow from the same
// structs.
//
//   enum class Pace { led, own_pace };                   // "led", "own-pace"; read in any letter case
//   BOOST_DESCRIBE_ENUM(Pace, led, own_pace)
//
//   struct Race {
//     Plate plate;
//     int count = 1;                                     // a member that is absent or null keeps its default
//     std::optional<Pace> pace;                          // but null empties an optional
//   };
//   BOOST_DESCRIBE_STRUCT(Race, (), (plate, count, pace))  // bases go in the first brackets
//
//   constexpr void annotate(json::Notes<Race>& notes) {  // if there is more to say: see core/described.hpp
//     notes[&Race::plate].required().summary("Four digits");
//     notes[&Race::count].within(1, 200);
//     notes[&Race::pace].omitted_if_empty();             // otherwise null
//   }
//
//   const auto race = json::read<Race>(text);
//   const std::string line = json::write(race);
//
// A member may be a bool, an integer, a double, a string, a Date, an enum, a struct, an optional or smart
// pointer, a vector, array or set, a map, a variant of structs (told apart by "type"), or any JSON: `Raw`
// holds its text, and `Value` points into the document. A template describes itself inside its body, with
// BOOST_DESCRIBE_CLASS.
//
// Any other type needs an `As`, like that of Date below. `Shape` is what it is written as. These may be
// added: `Accepts`, if it is read from more than that; and for schemas a `name`, `summary` and
// `limits`.

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/date.hpp"
#include "core/described.hpp"
#include "core/range.hpp"
#include "json/tables.hpp"

namespace reckon::json {

template <>
struct As<Date> {
  using Shape = std::string;
  static constexpr const char* name = "Day";
  static constexpr const char* summary = "A date such as 2026-03-14";
  static Date read(const Value& value);
  static Shape write(Date date) { return to_string(date); }
};

template <>
struct As<Range> {
  using Shape = std::array<std::int64_t, 2>;
  using Accepts = std::variant<Shape, std::int64_t, std::string>;
  static constexpr const char* name = "Range";
  static constexpr const char* summary =
      "[from, to]. A request may also give one number, or text such as 4-6.";
  static Range read(const Value& value);
  static Shape write(Range range) { return {range.from, range.to}; }
};

/// Changes only those members of `object` that the value has.
template <class T>
void read_into(const Value& value, T& object) {
  detail::read_part(value, object, no_limits);
}

/// Throws an InputError that names the place and what belongs there.
template <class T>
T read(const Value& value) {
  T object{};
  read_into(value, object);
  return object;
}

/// `what` is what to call the text if it is not JSON at all.
template <class T>
T read(std::string_view text, std::string_view what = "The text", ErrorCode code = ErrorCode::bad_input) {
  const Document document(text, what);
  return read<T>(document.root(code));
}

/// Appends one line of JSON, with the members of each struct in the order of the alphabet.
template <class T>
void append(std::string& out, const T& object) {
  detail::write_part(object, out);
}

template <class T>
std::string write(const T& object) {
  std::string out;
  append(out, object);
  return out;
}

/// The "version" of a save, from 1 to `newest`, after checking its "format". Errors carry `bad_save`.
int version_of(const Value& save, std::string_view format, int newest);

}  // namespace reckon::json
