#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace reckon::plate {

/// Four digits, from 0000 to 9999.
struct Plate {
  static constexpr int count = 10'000;
  static constexpr int length = 4;

  int number = 0;

  /// The digit at `place`, from 0 on the left.
  constexpr int digit(int place) const {
    constexpr int weights[length] = {1000, 100, 10, 1};
    return number / weights[place] % 10;
  }

  auto operator<=>(const Plate&) const = default;
};

/// Reads four digits as people type them (`1372`, `13 72`, `1-3-7-2`, full-width), or throws an InputError.
Plate parse_plate(std::string_view text);

/// Always four digits: "0042".
std::string to_string(Plate plate);

}  // namespace reckon::plate
