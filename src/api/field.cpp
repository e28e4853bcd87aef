#include "api/field.hpp"

#include <limits>

#include "core/random.hpp"
#include "core/text.hpp"

namespace reckon::api {
namespace {

std::string describe(const Json& value) {
  if (value.is_string()) return quote(value.get_ref<const std::string&>());
  if (value.is_array()) return "a list of " + std::to_string(value.size());
  return value.is_object() ? "an object" : to_line(value);
}

/// Many JSON writers have one number type, and send 24 as 24.0.
std::optional<std::int64_t> whole_number(const Json& value) {
  constexpr auto largest = static_cast<std::uint64_t>(std::numeric_limits<std::int64_t>::max());
  constexpr double largest_exact = 0x1p53;
  if (value.is_number_unsigned() && value.get<std::uint64_t>() > largest) return std::nullopt;
  if (value.is_number_integer()) return value.get<std::int64_t>();
  if (!value.is_number_float()) return std::nullopt;
  const auto real = value.get<double>();
  if (!(real >= -largest_exact && real <= largest_exact)) return std::nullopt;
  const auto whole = static_cast<std::int64_t>(real);
  return static_cast<double>(whole) == real ? std::optional(whole) : std::nullopt;
}

}  // namespace

Field Field::operator[](std::string_view key) const {
  if (*this && !value_->is_object()) reject("an object");
  const Json* member = nullptr;
  if (*this) {
    if (const auto found = value_->find(key); found != value_->end()) member = &*found;
  }
  return {member, code_, path_.empty() ? std::string(key) : path_ + "." + std::string(key)};
}

void Field::check_save(std::string_view format, int newest) const {
  const Field& save = *this;
  if (save["format"].string() != format) save["format"].reject(quote(format));
  const int version = save["version"].integer(1, std::numeric_limits<int>::max());
  if (version > newest) {
    throw InputError(ErrorCode::bad_save, "This save has version " + std::to_string(version) +
                                              ", from a later Reckon. Upgrade to open it.");
  }
}

const Json& Field::json() const {
  if (!*this) reject("given");
  return *value_;
}

const std::string& Field::string() const {
  if (!*this || !value_->is_string()) reject("a string");
  return value_->get_ref<const std::string&>();
}

bool Field::boolean() const {
  if (!*this || !value_->is_boolean()) reject("true or false");
  return value_->get<bool>();
}

std::int64_t Field::wide_integer(std::int64_t least, std::int64_t most) const {
  const auto number = *this ? whole_number(*value_) : std::nullopt;
  if (!number || *number < least || *number > most) {
    reject("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return *number;
}

Date Field::date() const {
  try {
    return parse_date(string());
  } catch (const InputError&) {
    reject("a date like \"2026-03-14\"");
  }
}

std::vector<Field> Field::items(std::size_t most) const {
  if (!*this || !value_->is_array()) reject("a list");
  if (value_->size() > most) reject("a list of at most " + std::to_string(most));
  std::vector<Field> fields;
  fields.reserve(value_->size());
  for (const Json& item : *value_) {
    fields.push_back({&item, code_, path_ + "[" + std::to_string(fields.size()) + "]"});
  }
  return fields;
}

std::string Field::word() const {
  if (*this && value_->is_string()) return string();
  if (*this && value_->is_number_integer()) return to_line(*value_);
  const auto number = *this ? whole_number(*value_) : std::nullopt;
  if (!number) reject("a word or a whole number");
  return std::to_string(*number);
}

std::string Field::seed_word() const {
  std::string text = word();
  if (count_characters(text) > seed_limit)
    reject("at most " + std::to_string(seed_limit) + " characters long");
  return text;
}

std::uint64_t Field::seed() const { return seed_from(seed_word()); }

std::size_t Field::choice(std::span<const std::string_view> names) const {
  if (*this && value_->is_string()) {
    const std::string given = lower_case(trim(string()));
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (lower_case(names[i]) == given) return i;
    }
  }
  reject(list_in_words({names.begin(), names.end()}, "or"));
}

void Field::reject(std::string_view expectation) const {
  const std::string place = path_.empty() ? "The value" : "\"" + path_ + "\"";
  if (!*this) throw InputError(code_, place + " is missing: it must be " + std::string(expectation) + ".");
  throw InputError(code_,
                   place + " must be " + std::string(expectation) + ", not " + describe(*value_) + ".");
}

}  // namespace reckon::api
