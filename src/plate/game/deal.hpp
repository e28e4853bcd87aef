#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "core/random.hpp"
#include "plate/plate.hpp"
#include "plate/tools.hpp"

// Links and calendars depend on what is dealt here, so it comes from a frozen pool (see `pool_profile`),
// and the tests pin it by digests.
namespace reckon::plate {

/// A level, or nothing for Random.
using LevelPick = std::optional<Level>;

constexpr ToolSet all_switches = ToolSet::all().switches();

/// A plate as the player sees it.
struct Deal {
  Plate plate;
  int issuer = 0;  ///< Its position in `issuers`.
  bool night = false;

  bool operator==(const Deal&) const = default;
};

/// All that it takes to deal the same plates again.
struct SetRecipe {
  static constexpr int most_plates = 1000;

  std::string seed;
  int count = 1;
  LevelPick level;
  ToolSet switches = all_switches;

  bool operator==(const SetRecipe&) const = default;
};

/// Its position in `issuers`. Throws an InputError if there is no such state.
int issuer_named(std::string_view id);

/// Gives a plate its state, and its time of day.
Deal issue(Plate plate, Random& random);

/// The plates of a level that `tools` can solve, in ascending order.
std::vector<Plate> plates_of(LevelPick level, ToolSet tools = ToolSet::all());

/// Different plates; a longer set starts with the shorter one. Throws an InputError if there are too few.
std::vector<Deal> deal_set(const SetRecipe& recipe);

/// Easy on Monday and Tuesday, Hard on Friday and Saturday, Medium on the other days.
Deal daily_deal(Date date);

}  // namespace reckon::plate
