#pragma once

#include <vector>

#include "core/each_of.hpp"
#include "digits/presets.hpp"
#include "digits/shapes.hpp"

namespace reckon::api {

struct DigitsPreset {
  std::string_view id;
  std::string_view title;
  std::string_view task;
  std::string_view takes;
  std::string_view example;
  std::optional<Range> targets;
  digits::Order order = digits::Order::kept;
  bool joining = true;
  plate::ToolSet tools;
};
BOOST_DESCRIBE_STRUCT(DigitsPreset, (), (id, title, task, takes, example, targets, order, joining, tools))

inline DigitsPreset written_preset(const digits::Preset& preset) {
  return {preset.id,          preset.title,         preset.task,
          preset.takes,       preset.example,       preset.targets,
          preset.rules.order, preset.rules.joining, preset.rules.tools.switches()};
}

struct DigitsPresetsRequest {};
BOOST_DESCRIBE_STRUCT(DigitsPresetsRequest, (), ())

struct DigitsPresetsResult {
  std::vector<DigitsPreset> presets;
};
BOOST_DESCRIBE_STRUCT(DigitsPresetsResult, (), (presets))

inline DigitsPresetsResult list_presets(const DigitsPresetsRequest& /*request*/) {
  return {each_of(digits::presets(), written_preset)};
}

}  // namespace reckon::api
