#include "plate/tools.hpp"

#include <algorithm>
#include <string>

#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::plate {

std::vector<Tool> ToolSet::list() const {
  std::vector<Tool> tools;
  for (unsigned rest = bits_; rest != 0; rest &= rest - 1) {
    tools.push_back(static_cast<Tool>(std::countr_zero(rest)));
  }
  return tools;
}

Tool parse_switch(std::string_view text) {
  std::string typed = lower_case(plain(text));
  std::replace(typed.begin(), typed.end(), '_', '-');
  for (std::size_t index = 0; index < switch_names.size(); ++index) {
    const auto tool = static_cast<Tool>(index);
    if (typed == name(tool) || typed == symbol(tool)) return tool;
  }
  throw InputError(quote(text) + " is not a tool. The tools are " +
                   list_in_words({switch_names.begin(), switch_names.end()}, "and") + ".");
}

ToolSet parse_switches(std::string_view text) {
  const std::string typed = lower_case(plain(text));
  if (typed == "all") return ToolSet::all().switches();
  if (typed == "none") return {};
  ToolSet switches;
  for (const std::string_view word : split(typed, ", ")) switches = switches | ToolSet{parse_switch(word)};
  return switches;
}

}  // namespace reckon::plate
