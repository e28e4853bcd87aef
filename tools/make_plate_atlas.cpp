// Rebuilds the embedded atlas: build/tools/make_plate_atlas > src/plate/atlas_data.inc

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "plate/survey.hpp"

namespace {

using namespace reckon::plate;

void print_array(std::string_view type, std::string_view name, const std::vector<int>& values) {
  constexpr int per_line = 20;
  fmt::print("\nconstexpr {} {}[Plate::count] = {{\n", type, name);
  for (auto line = values.begin(); line != values.end(); line += per_line) {
    fmt::print("    /* {:04} */ {},\n", line - values.begin(), fmt::join(line, line + per_line, ","));
  }
  fmt::print("}};\n");
}

}  // namespace

int main() {
  std::vector<ToolOptions> distinct;
  std::vector<int> options;
  std::vector<int> idea_counts;
  for (int number = 0; number < Plate::count; ++number) {
    const Profile found = survey(Plate{number}).profile;
    const auto known = std::find(distinct.begin(), distinct.end(), found.options);
    options.push_back(static_cast<int>(known - distinct.begin()));
    if (known == distinct.end()) distinct.push_back(found.options);
    idea_counts.push_back(found.ideas);
  }

  fmt::print("// Written by tools/make_plate_atlas.cpp. Do not edit.\n\n");
  fmt::print("constexpr ToolOptions::Bits distinct_options[] = {{\n");
  for (const ToolOptions& each : distinct) fmt::print("    {{{:#018x}}},\n", fmt::join(each.bits(), ", "));
  fmt::print("}};\n");
  print_array("std::uint16_t", "options_of_plate", options);
  print_array("std::uint8_t", "ideas_of_plate", idea_counts);
}
