#include "target/countdown/census.hpp"

#include <gtest/gtest.h>

#include "support/data.hpp"
#include "target/rules.hpp"

namespace reckon::target::countdown {
namespace {

TEST(CountdownCensusSlow, EqualsTheCasesOnAnyNumberOfThreads) {
  const auto expected = test::read_rows(test::data_path("countdown-census.tsv"));
  for (const int threads : {1, 3}) {
    const std::vector<CensusRow> rows = census(threads);
    ASSERT_EQ(rows.size(), 13'243U);
    int solvable = 0;
    int complete = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      ASSERT_EQ(expected[i + 1],
                (std::vector{to_string(rows[i].tiles), std::to_string(rows[i].targets_reached)}));
      solvable += rows[i].targets_reached;
      complete += rows[i].targets_reached == 900 ? 1 : 0;
    }
    EXPECT_EQ(solvable, 10'871'986);
    EXPECT_EQ(complete, 1'226);
  }
}

}  // namespace
}  // namespace reckon::target::countdown
