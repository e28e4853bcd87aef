#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/system.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::cli {

std::optional<std::string> Arguments::text(std::string_view option) const {
  const auto found = options.find(option);
  return found == options.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> Arguments::integer(std::string_view option, int least, int most) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto number = parse_integer(plain(*given));
  if (!number || *number < least || *number > most) {
    throw InputError(fmt::format("--{} must be a whole number from {} to {}, not {}.", option, least, most,
                                 quote(*given)));
  }
  return static_cast<int>(*number);
}

void Arguments::expect_operands(std::size_t least, std::size_t most) const {
  if (operands.size() < least) throw InputError("Something is missing. Usage: " + usage);
  if (operands.size() > most)
    throw InputError(quote(operands[most]) + " is one word too many. Usage: " + usage);
}

std::string Arguments::operands_from(std::size_t first) const {
  if (first >= operands.size()) return {};
  return fmt::to_string(
      fmt::join(operands.begin() + static_cast<std::ptrdiff_t>(first), operands.end(), " "));
}

std::string Arguments::seed() const { return has("seed") ? *text("seed") : fresh_seed(); }

int Arguments::threads() const {
  constexpr int most_threads = 256;
  return integer_or("threads", core_count(), 1, most_threads);
}

}  // namespace reckon::cli
