#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "json/codec.hpp"

namespace reckon::json {
namespace {

/// The one of `choices` whose name is this string, in any letter case.
template <class Choice>
const Choice& choose(std::span<const Choice> choices, const Value& value) {
  if (value.is_string()) {
    for (const Choice& choice : choices) {
      if (choice.name == value.string()) return choice;
    }
  }
  // The game "24" may come without its quotes.
  if (value.is_string() || value.is_number()) {
    const std::string given = value.is_string() ? lower_case(trim(value.string())) : value.text();
    for (const Choice& choice : choices) {
      if (lower_case(choice.name) == given) return choice;
    }
  }
  std::vector<std::string> names;
  names.reserve(choices.size());
  for (const Choice& choice : choices) names.emplace_back(choice.name);
  value.reject(list_in_words(names, "or"));
}

}  // namespace

void detail::read_boolean(const Type&, const Value& value, void* object, const Limits&) {
  *static_cast<bool*>(object) = value.boolean();
}

std::int64_t detail::read_integer(const Value& value, const Limits& limits, std::int64_t least,
                                  std::int64_t most) {
  return value.integer(std::max(least, limits.least), std::min(most, limits.most));
}

std::uint64_t detail::read_unsigned(const Value& value, const Limits& limits) {
  if (limits.most != no_limits.most) return read_integer(value, limits, 0, limits.most);
  const std::string digits = value.digits().value_or("");
  std::uint64_t number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc()) {
    value.reject("a whole number from 0 to 18446744073709551615");
  }
  return number;
}

void detail::read_string(const Type&, const Value& value, void* object, const Limits& limits) {
  const std::string_view text = value.string();
  if (text.size() > limits.longest && count_characters(text) > limits.longest) {
    value.reject("at most " + std::to_string(limits.longest) + " characters long");
  }
  *static_cast<std::string*>(object) = text;
}

int detail::read_enumerator(const Type& type, const Value& value) {
  return choose(type.enumerators(), value).value;
}

Value::Range detail::exact_items(const Value& value, std::size_t count) {
  if (!value.is_list() || value.items().size() != count) value.reject("a list of " + std::to_string(count));
  return value.items();
}

void detail::read_object(const Type& type, const Value& value, void* object, const Limits&) {
  if (!value.is_object()) value.reject("an object");
  for (const Member& member : type.members()) {
    const Value given = value[member.name];
    const Type* wanted = member.type;
    const bool empties = wanted->kind == Kind::optional && !given.is_absent();
    if (!given && !member.is_required && !empties) continue;
    if (!given && member.is_required && wanted->kind == Kind::optional) given.reject("given");
    wanted->read(*wanted, given, member.locate(object), *member.limits);
  }
}

void detail::read_tagged(const Type& type, const Value& value, void* object, const Limits& limits) {
  const Member& alternative = choose(type.members(), value["type"]);
  read_object(*alternative.type, value, alternative.locate(object), limits);
}

Date As<Date>::read(const Value& value) {
  try {
    return parse_date(value.string());
  } catch (const InputError&) {
    value.reject("a date like \"2026-03-14\"");
  }
}

Range As<Range>::read(const Value& value) {
  if (value.is_list()) {
    const auto ends = json::read<Shape>(value);
    return {ends[0], ends[1]};
  }
  const auto typed =
      parse_range(value.is_string() ? std::string(value.string()) : value.digits().value_or(""));
  if (!typed) value.reject("a whole number, or a first and a last, as in [4, 6] or 4-6");
  return *typed;
}

int version_of(const Value& save, std::string_view format, int newest) {
  const Value marked = save.with_code(ErrorCode::bad_save);
  if (marked["format"].string() != format) marked["format"].reject(quote(format));
  const auto version = static_cast<int>(marked["version"].integer(1, std::numeric_limits<int>::max()));
  if (version > newest) {
    throw InputError(ErrorCode::bad_save, "This save has version " + std::to_string(version) +
                                              ", from a later Reckon. Upgrade to open it.");
  }
  return version;
}

}  // namespace reckon::json
