#include "core/date.hpp"

#include <gtest/gtest.h>

#include "core/error.hpp"

namespace reckon {
namespace {

TEST(Date, CountsDaysAndBack) {
  EXPECT_EQ(day_number({2000, 3, 1}), 11017);
  for (int day = -800; day < 40000; ++day)
    ASSERT_EQ(day_number(parse_date(to_string(date_of_day(day)))), day);
}

TEST(Date, ReadsWhatPeopleType) { EXPECT_EQ(to_string(parse_date(" 2026/3/4 ")), "2026-03-04"); }

TEST(Date, RefusesDaysThatDoNotExistOrAreAmbiguous) {
  for (const char* bad : {"2026-02-29", "2026-13-01", "0000-01-01", "01/02/2026", "2026-01", "today"}) {
    EXPECT_THROW(parse_date(bad), InputError) << bad;
  }
}

}  // namespace
}  // namespace reckon
