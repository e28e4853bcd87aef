#include "plate/game/deal.hpp"

#include <fmt/format.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "plate/atlas.hpp"
#include "plate/game/issuers.hpp"

namespace reckon::plate {

namespace {

Level level_in_pool(Plate plate) {
  static const std::vector<Level> levels = [] {
    std::vector<Level> all(Plate::count);
    for (int number = 0; number < Plate::count; ++number) all[number] = pool_profile({number}).level();
    return all;
  }();
  return levels[plate.number];
}

std::uint64_t daily_seed() { return seed_from("daily plate"); }

/// Days walk through one fixed shuffle of each level, so no plate comes back within a thousand days.
std::vector<Plate> daily_cycle(Level level) {
  std::vector<Plate> pool = plates_of(level);
  Random(daily_seed()).shuffle(pool);
  return pool;
}

}  // namespace

int issuer_named(std::string_view id) {
  for (std::size_t issuer = 0; issuer < issuers.size(); ++issuer) {
    if (issuers[issuer].id == id) return static_cast<int>(issuer);
  }
  throw InputError(quote(id) + " is no state that issues plates.");
}

Deal issue(Plate plate, Random& random) {
  constexpr int deals_per_night = 20;
  const auto issuer = static_cast<int>(random.below(issuers.size()));
  return {plate, issuer, random.below(deals_per_night) == 0};
}

std::vector<Plate> plates_of(LevelPick level, ToolSet tools) {
  std::vector<Plate> plates;
  for (int number = 0; number < Plate::count; ++number) {
    const Plate plate{number};
    if (level && level_in_pool(plate) != *level) continue;
    if (tools == ToolSet::all() || pool_profile(plate).options.solvable(tools)) plates.push_back(plate);
  }
  return plates;
}

std::vector<Deal> deal_set(const SetRecipe& recipe) {
  std::vector<Plate> pool = plates_of(recipe.level, recipe.switches.switched_on());
  if (pool.size() < static_cast<std::size_t>(recipe.count)) {
    const std::string plates = recipe.level ? fmt::format("{} plates", name(*recipe.level)) : "plates";
    const char* const tools = recipe.switches == all_switches ? "" : " that these tools can solve";
    throw InputError(ErrorCode::impossible,
                     pool.empty() ? fmt::format("There are no {}{}. Allow more tools, or pick another level.",
                                                plates, tools)
                                  : fmt::format("There are only {} {}{}, so a set cannot have {}.",
                                                pool.size(), plates, tools, recipe.count));
  }
  Random random(seed_from(recipe.seed));
  random.shuffle(pool);
  std::vector<Deal> deals;
  deals.reserve(recipe.count);
  for (int index = 0; index < recipe.count; ++index) deals.push_back(issue(pool[index], random));
  return deals;
}

Deal daily_deal(Date date) {
  constexpr std::array week{Level::easy, Level::easy, Level::medium, Level::medium,
                            Level::hard, Level::hard, Level::medium};
  // The first day of the calendar was a Monday.
  const auto day = static_cast<std::size_t>(day_number(date) - day_number({1, 1, 1}));
  static const std::array cycles{daily_cycle(Level::easy), daily_cycle(Level::medium),
                                 daily_cycle(Level::hard)};
  const std::vector<Plate>& pool = cycles.at(static_cast<std::size_t>(week.at(day % week.size())));
  Random random(derive_seed(daily_seed(), day));
  return issue(pool[day % pool.size()], random);
}

}  // namespace reckon::plate
