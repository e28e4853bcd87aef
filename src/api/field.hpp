#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "api/json.hpp"
#include "core/date.hpp"
#include "core/error.hpp"

namespace reckon::api {

/// A place in a request or a save. Reading it as the wrong thing throws an InputError that names the place.
/// A field that is absent or null is false, so `if (const auto seed = params["seed"])` reads an option.
class Field {
 public:
  /// `code` is what the errors of this field and those inside it carry; `path` is what they call it.
  explicit Field(const Json& root, ErrorCode code = ErrorCode::bad_input, std::string path = {})
      : Field(&root, code, std::move(path)) {}
  explicit Field(Json&&, ErrorCode = {}, std::string = {}) = delete;

  explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
  Field operator[](std::string_view key) const;
  Field operator[](const char* key) const { return (*this)[std::string_view(key)]; }

  /// Checks a save's "format", and that its "version" is from 1 to `newest`.
  void check_save(std::string_view format, int newest) const;

  const Json& json() const;
  const std::string& string() const;
  bool boolean() const;
  bool boolean_or(bool fallback) const { return *this ? boolean() : fallback; }
  std::int64_t wide_integer(std::int64_t least, std::int64_t most) const;
  int integer(int least, int most) const { return static_cast<int>(wide_integer(least, most)); }
  int integer_or(int fallback, int least, int most) const { return *this ? integer(least, most) : fallback; }
  Date date() const;
  std::vector<Field> items(std::size_t most) const;

  /// A string, or a whole number as its digits.
  std::string word() const;

  /// The same, of a length that is fit for a save and a link.
  std::string seed_word() const;

  /// The seed of a word or whole number: 7 and "7" deal alike, as does `--seed 7`.
  std::uint64_t seed() const;

  /// The position of this string among `names`, in any letter case.
  std::size_t choice(std::span<const std::string_view> names) const;

  /// Throws "`path` must be `expectation`, not …", or that the field is missing.
  [[noreturn]] void reject(std::string_view expectation) const;

 private:
  Field(const Json* value, ErrorCode code, std::string path)
      : value_(value), code_(code), path_(std::move(path)) {}

  const Json* value_;
  ErrorCode code_;
  std::string path_;
};

}  // namespace reckon::api
