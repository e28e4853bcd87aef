#include "core/range.hpp"

#include "core/text.hpp"

namespace reckon {

std::optional<Range> parse_range(std::string_view text) {
  const std::string typed = lower_case(plain(text));
  if (const auto only = parse_integer(typed)) return Range{*only, *only};
  for (const std::string_view between : {"...", "..", "to", ",", ":", "–", "…", "-", " "}) {
    const std::size_t at = typed.find(between, 1);
    if (at == std::string::npos) continue;
    const auto from = parse_integer(trim(std::string_view(typed).substr(0, at)));
    const auto to = parse_integer(trim(std::string_view(typed).substr(at + between.size())));
    if (from && to) return Range{*from, *to};
  }
  return std::nullopt;
}

}  // namespace reckon
