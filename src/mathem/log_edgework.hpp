#pragma once

#include <string_view>

#include "mathem/inputs.hpp"

namespace reckon::mathem {

/// Follows the widget lines of a log, which may tell of many bombs.
struct LogEdgework {
  /// The latest bomb's. Nothing is known until a widget is logged.
  Inputs bomb;
  /// The widgets since the latest serial number, in a log that gives serial numbers last.
  Inputs since_serial;
  bool serial_came_last = false;
  /// A module has started on this bomb, so the next widget belongs to another.
  bool complete = false;

  /// Passes over any line that is not about edgework.
  void read(std::string_view line);
};

}  // namespace reckon::mathem
