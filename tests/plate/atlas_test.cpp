#include "plate/atlas.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <string>

#include "plate/survey.hpp"
#include "support/data.hpp"

namespace reckon::plate {
namespace {

TEST(Atlas, ReachesTheReferenceCountUnderEverySetting) {
  const auto rows = test::read_rows(test::data_path("plate-switches.tsv"));
  ASSERT_EQ(rows.size(), 1 + ToolSet::switch_settings);
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    const ToolSet tools = parse_switches(row->at(0)).switched_on();
    int solvable = 0;
    for (int number = 0; number < Plate::count; ++number)
      solvable += profile({number}).options.solvable(tools);
    EXPECT_GE(solvable, std::stoi(row->at(1))) << row->at(0);
  }
}

TEST(Atlas, HasTheLevelsThatTheManualStates) {
  std::array<int, level_names.size()> plates{};
  for (int number = 0; number < Plate::count; ++number) ++plates[static_cast<int>(profile({number}).level())];
  EXPECT_THAT(plates, testing::ElementsAre(1659, 6421, 1871, 49));
}

TEST(AtlasSlow, IsWhatTheSolverFindsAndNoWorseThanTheReference) {
  const auto rows = test::read_rows(test::data_path("plates.tsv"));
  ASSERT_EQ(rows.size(), 1 + Plate::count);
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    const Plate plate = parse_plate(row->at(0));
    const Survey found = survey(plate);
    ASSERT_EQ(found.profile, profile(plate)) << row->at(0) << ": rebuild the atlas with make_plate_atlas";
    ASSERT_EQ(found.basic.measure.tier(), found.profile.tier()) << row->at(0);

    const auto tier =
        static_cast<Tier>(std::find(tier_names.begin(), tier_names.end(), row->at(1)) - tier_names.begin());
    ASSERT_LE(std::pair(found.profile.tier(), found.basic.measure.score),
              std::pair(tier, std::stoi(row->at(2))))
        << row->at(0);
    ASSERT_LE(found.shortest.measure.operations, std::stoi(row->at(4))) << row->at(0);
  }
}

}  // namespace
}  // namespace reckon::plate
