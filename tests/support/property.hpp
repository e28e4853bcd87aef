#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <utility>

namespace reckon::test {

/// Checks a RapidCheck property from a fixed seed. Set RC_PARAMS to try others.
template <class Property>
void expect_property(Property&& property) {
  setenv("RC_PARAMS", "seed=1372 max_success=500", /*replace=*/0);
  EXPECT_TRUE(rc::check(std::forward<Property>(property)));
}

}  // namespace reckon::test
