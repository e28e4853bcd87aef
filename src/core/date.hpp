#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace reckon {

/// A day of the player's own calendar. It has no time zone, so daylight saving cannot move it.
struct Date {
  int year = 1970;
  int month = 1;
  int day = 1;

  auto operator<=>(const Date&) const = default;
};

/// Whether the day exists, in the years 1 to 9999.
bool is_valid(Date date);

/// Reads `2026-03-14`, or throws an InputError.
Date parse_date(std::string_view text);
std::string to_string(Date date);

/// Days since 1970-01-01, and back.
int day_number(Date date);
Date date_of_day(int number);

}  // namespace reckon
