#include "core/date.hpp"

#include <chrono>

#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon {
namespace {

std::chrono::year_month_day to_calendar(Date date) {
  return std::chrono::year(date.year) / date.month / date.day;
}

std::string padded(int number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(digits.size() < width ? width - digits.size() : 0, '0') + digits;
}

}  // namespace

bool is_valid(Date date) {
  const auto within = [](int value, int most) { return value >= 1 && value <= most; };
  return within(date.year, 9999) && within(date.month, 12) && within(date.day, 31) && to_calendar(date).ok();
}

Date parse_date(std::string_view text) {
  const std::string typed = plain(text);
  const auto fields = split(typed, "-/.");
  if (fields.size() == 3 && fields[0].size() == 4 && fields[1].size() <= 2 && fields[2].size() <= 2) {
    const auto field = [&](int index) { return static_cast<int>(parse_integer(fields[index]).value_or(0)); };
    if (const Date date{field(0), field(1), field(2)}; is_valid(date)) return date;
  }
  throw InputError(quote(text) + " is not a date. Write the year, month and day, like 2026-03-14.");
}

std::string to_string(Date date) {
  return padded(date.year, 4) + "-" + padded(date.month, 2) + "-" + padded(date.day, 2);
}

int day_number(Date date) {
  return static_cast<int>(std::chrono::sys_days(to_calendar(date)).time_since_epoch().count());
}

Date date_of_day(int number) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(number))};
  return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
          static_cast<int>(static_cast<unsigned>(date.day()))};
}

}  // namespace reckon
