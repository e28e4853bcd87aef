#pragma once

#include "core/date.hpp"

namespace reckon {

enum class DailyResult { unfinished, solved, given_up };

/// The daily puzzles solved in a row, up to today. Today's breaks the streak only once it is given up.
template <class ResultOn>
int daily_streak(Date today, ResultOn result_on) {
  const int last = day_number(today) - (result_on(today) == DailyResult::unfinished ? 1 : 0);
  int days = 0;
  while (result_on(date_of_day(last - days)) == DailyResult::solved) ++days;
  return days;
}

}  // namespace reckon
