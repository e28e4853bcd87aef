#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/date.hpp"
#include "core/described.hpp"
#include "core/range.hpp"
#include "plate/tools.hpp"

namespace reckon::digits {

constexpr int fewest_digits = 2;
constexpr int most_digits = 9;
constexpr std::int64_t largest_target = 999'999'999;
constexpr int most_targets = 1000;

enum class Order : std::uint8_t { kept, any };
BOOST_DESCRIBE_ENUM(Order, kept, any)

struct Rules {
  Order order = Order::kept;
  bool joining = true;  ///< Whether digits may stand together as one number.
  plate::ToolSet tools = plate::ToolSet::all();

  bool operator==(const Rules&) const = default;
};

/// Use every digit once to make the target, or with none, a true equation.
struct Puzzle {
  std::string digits;
  std::optional<std::int64_t> target;
  Rules rules;

  bool operator==(const Puzzle&) const = default;
};

/// The digits of a plate, a date or a ticket as people type them, or an InputError if there are too few or
/// many.
std::string parse_digits(std::string_view text);

/// Throws an InputError if the range is empty, or past a limit.
void require_range(Range targets);

enum class DateOrder : std::uint8_t { dmy, mdy, ymd };
BOOST_DESCRIBE_ENUM(DateOrder, dmy, mdy, ymd)
constexpr std::array<std::string_view, 3> date_order_names = {"dmy", "mdy", "ymd"};

/// Always eight digits: "25/12/2026", "12/25/2026" or "2026-12-25".
std::string written(Date date, DateOrder order);

}  // namespace reckon::digits
