#include "plate/tool_options.hpp"

#include <algorithm>

namespace reckon::plate {

void ToolOptions::add(ToolSet tools) {
  for (unsigned more = tools.bits(); more < ToolSet::count; more = (more + 1) | tools.bits()) {
    bits_[more / 64] |= std::uint64_t{1} << more % 64;
  }
}

std::optional<Tier> ToolOptions::tier(ToolSet tools) const {
  for (const Tier candidate : all_tiers) {
    if (solvable(tools & ToolSet::up_to(candidate))) return candidate;
  }
  return std::nullopt;
}

Needs ToolOptions::needs(ToolSet tools) const {
  const Tier lowest = tier(tools).value_or(Tier::basic);
  if (lowest == Tier::basic) return {};
  const ToolSet in_play = tools & ToolSet::up_to(lowest);
  Needs found{.one_of = in_play.switches()};
  for (unsigned bits = 1; bits < ToolSet::switch_settings; ++bits) {
    const ToolSet lost = ToolSet::from_bits(bits);
    if (solvable(in_play - lost.switched_on())) continue;
    if (lost.size() == 1) found.each = found.each | lost;
    if (lost.size() < found.one_of.size()) found.one_of = lost;
  }
  if (!found.each.empty()) found.one_of = {};
  return found;
}

std::vector<ToolSet> ToolOptions::least_switches() const {
  std::vector<ToolSet> least;
  for (unsigned bits = 0; bits < ToolSet::switch_settings; ++bits) {
    const ToolSet switches = ToolSet::from_bits(bits);
    const auto is_within = [&](ToolSet fewer) { return switches.contains(fewer); };
    if (solvable(switches.switched_on()) && std::none_of(least.begin(), least.end(), is_within)) {
      least.push_back(switches);
    }
  }
  return least;
}

}  // namespace reckon::plate
