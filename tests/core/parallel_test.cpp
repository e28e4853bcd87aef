#include "core/parallel.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

namespace reckon {
namespace {

TEST(Parallel, VisitsEachIndexOnce) {
  std::vector<int> visits(1000);
  parallel_for(visits.size(), 4, [&](std::size_t index, int) { ++visits[index]; });
  EXPECT_EQ(visits, std::vector<int>(1000, 1));
}

TEST(Parallel, PassesOnAFailure) {
  const auto fail_once = [](std::size_t index, int) {
    if (index == 500) throw std::domain_error("failed");
  };
  EXPECT_THROW(parallel_for(1000, 4, fail_once), std::domain_error);
}

}  // namespace
}  // namespace reckon
