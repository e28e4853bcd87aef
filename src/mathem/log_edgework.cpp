#include "mathem/log_edgework.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::mathem {
namespace {

struct WidgetLine {
  Input input;
  std::string_view opening;
};

constexpr std::array<WidgetLine, 4> widget_lines{{
    {Input::serial, "[SerialNumber] Randomizing Serial Number:"},
    {Input::batteries, "[BatteryWidget] Randomizing Battery Widget:"},
    {Input::ports, "[PortWidget] Randomizing Port Widget:"},
    {Input::indicators, "[IndicatorWidget] Randomizing Indicator Widget:"},
}};

constexpr std::string_view new_bomb_opening = "[BombGenerator] Generating bomb";

std::optional<Inputs> read_widget(Input input, std::string_view text) {
  Inputs widget;
  try {
    if (input == Input::ports) {
      widget.ports = text == "0" ? 0 : static_cast<int>(split(text, ",").size());
    } else {
      widget.read(input, text);
    }
  } catch (const InputError&) {
    // The module's own numbers still show what the tiles were worth.
    return std::nullopt;
  }
  return widget;
}

void add_widget(Inputs& bomb, const Inputs& widget) {
  if (widget.serial) bomb.serial = widget.serial;
  bomb.batteries = std::min(bomb.batteries.value_or(0) + widget.batteries.value_or(0), most_widgets);
  bomb.ports = std::min(bomb.ports.value_or(0) + widget.ports.value_or(0), most_widgets);
  if (!bomb.indicators) bomb.indicators.emplace();
  if (!widget.indicators) return;
  for (const std::string& label : *widget.indicators) {
    if (bomb.indicators->size() < most_indicators) bomb.indicators->push_back(label);
  }
}

void take_widget(LogEdgework& edgework, const Inputs& widget) {
  if (edgework.complete) edgework = {};
  if (widget.serial) {
    // A second serial number means a second bomb, though no module ran on the first.
    if (edgework.bomb.serial) edgework.bomb = edgework.since_serial;
    edgework.since_serial = {};
    edgework.serial_came_last = edgework.bomb.has(Input::batteries);
  } else if (edgework.serial_came_last) {
    add_widget(edgework.since_serial, widget);
  }
  add_widget(edgework.bomb, widget);
}

}  // namespace

void LogEdgework::read(std::string_view line) {
  for (auto tag = line.find('['); tag != std::string_view::npos; tag = line.find('[', tag + 1)) {
    const std::string_view rest = line.substr(tag);
    if (rest.starts_with(new_bomb_opening)) *this = {};
    for (const WidgetLine& form : widget_lines) {
      if (!rest.starts_with(form.opening)) continue;
      if (const auto widget = read_widget(form.input, trim(rest.substr(form.opening.size()))))
        take_widget(*this, *widget);
      return;
    }
  }
}

}  // namespace reckon::mathem
