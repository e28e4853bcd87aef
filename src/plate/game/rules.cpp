#include "plate/game/rules.hpp"

#include <algorithm>
#include <array>

#include "plate/atlas.hpp"

namespace reckon::plate {
namespace {

ToolSet tools_asked_for(const Game& game) {
  const Source& origin = game.puzzle.source;
  const auto* const set = std::get_if<source::Set>(&origin);
  if (set != nullptr && game.mode != Mode::eco) return set->recipe.switches.switched_on();
  const bool switched = std::holds_alternative<source::Dealt>(origin) && switches_apply(game);
  return switched ? game.switches.switched_on() : ToolSet::all();
}

Tier highest_tier(Level level) {
  if (level == Level::easy) return Tier::basic;
  return level == Level::expert ? Tier::expert : Tier::advanced;
}

}  // namespace

bool switches_apply(const Game& game) { return !game.pick && game.mode != Mode::eco; }

bool can_score(Plate plate, ToolSet tools, Mode mode) {
  const Profile known = profile(plate);
  return known.options.solvable(mode == Mode::restricted ? tools & ToolSet::up_to(known.tier()) : tools);
}

bool switches_fit(const Game& game) { return can_score(game.plate(), tools_asked_for(game), game.mode); }

ToolSet tools_left_on(const Game& game) {
  return switches_fit(game) ? tools_asked_for(game) : ToolSet::all();
}

ToolSet tools_in_play(const Game& game) {
  const Tier limit = game.mode == Mode::restricted ? profile(game.plate()).tier() : Tier::expert;
  return tools_left_on(game) & ToolSet::up_to(limit);
}

ToolSet working_keys(const Game& game) {
  if (game.mode != Mode::restricted) return all_switches;
  return (tools_left_on(game) & ToolSet::up_to(highest_tier(profile(game.plate()).level()))).switches();
}

bool is_at_stake(const Game& game) {
  return !game.puzzle.ending && !game.history.closed[game.plate().number];
}

int worth(const Game& game) {
  constexpr std::array points_by_level{1, 2, 4, 6};
  if (!is_at_stake(game)) return 0;
  const int full = points_by_level.at(static_cast<std::size_t>(profile(game.plate()).level()));
  return std::max(1, full - game.puzzle.hints);
}

}  // namespace reckon::plate
