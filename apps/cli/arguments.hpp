#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reckon::cli {

/// What followed a command's name. All of it is valid UTF-8; bad values throw an InputError.
struct Arguments {
  std::string usage;
  std::vector<std::string> operands;
  std::map<std::string, std::string, std::less<>> options;

  bool has(std::string_view option) const { return options.contains(option); }
  std::optional<std::string> text(std::string_view option) const;
  std::optional<int> integer(std::string_view option, int least, int most) const;
  int integer_or(std::string_view option, int fallback, int least, int most) const {
    return integer(option, least, most).value_or(fallback);
  }

  /// Refuses too few or too many operands, showing the usage.
  void expect_operands(std::size_t least, std::size_t most = SIZE_MAX) const;

  /// The operands from `first` on, with spaces between, for text that was typed without quotes.
  std::string operands_from(std::size_t first) const;

  /// `--seed`, or a fresh word.
  std::string seed() const;
  /// `--threads`, or one for each core.
  int threads() const;
};

}  // namespace reckon::cli
