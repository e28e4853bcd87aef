#include "plate/game/rules.hpp"

#include <algorithm>

#include "plate/atlas.hpp"
#include "plate/game/lessons.hpp"

namespace reckon::plate {
namespace {

Tier highest_tier(Level level) {
  if (level == Level::easy) return Tier::basic;
  return level == Level::expert ? Tier::expert : Tier::advanced;
}

std::string switches_as_text(ToolSet switches) {
  if (switches == all_switches) return "all";
  std::string text;
  for (const Tool tool : switches.list()) text.append(text.empty() ? "" : ",").append(name(tool));
  return text.empty() ? "none" : text;
}

}  // namespace

int hints_left(const play::Attempt& attempt, const play::Terms& terms) {
  return attempt.is_over() || !terms.allows_hints() ? 0 : std::max(most_hints - attempt.hints, 0);
}

Settings read_settings(const play::Options& options, const Settings& defaults) {
  constexpr std::array<std::string_view, 5> picks = {"easy", "medium", "hard", "expert", "random"};
  Settings settings = defaults;
  if (play::text_in(options, "level") == "any") {
    settings.level.reset();
  } else if (const auto pick = play::choice_in(options, "level", "The level", picks)) {
    settings.level = *pick < level_names.size() ? LevelPick(static_cast<Level>(*pick)) : std::nullopt;
  }
  if (const auto mode = play::choice_in(options, "mode", "The mode", mode_names))
    settings.mode = static_cast<Mode>(*mode);
  if (options.contains("tools"))
    settings.switches = parse_switches(play::text_in(options, "tools").value_or("none"));
  return settings;
}

play::Options to_options(const Settings& settings) {
  return {{"level", std::string(settings.level ? name(*settings.level) : "random")},
          {"mode", std::string(name(settings.mode))},
          {"tools", switches_as_text(settings.switches)}};
}

bool can_score(Plate plate, ToolSet tools, Mode mode) {
  const Profile known = profile(plate);
  return known.options.solvable(mode == Mode::restricted ? tools & ToolSet::up_to(known.tier()) : tools);
}

Challenge::Challenge(const play::Attempt& attempt, const play::Terms& terms)
    : plate(parse_plate(attempt.puzzle)),
      taught(trick_taught(terms.link, attempt.puzzle)),
      teaches(taught || terms.link.contains("today")),
      is_bound_(terms.link.contains("tools")) {
  const Settings settings = read_settings(terms.link, read_settings(terms.own));
  mode = settings.mode;
  if (is_bound_ || (terms.kind == play::Kind::dealt && settings.switches_apply())) {
    asked_for_ = settings.switches.switched_on();
  }
}

std::optional<Trick> Challenge::trick_among(const std::vector<Trick>& tricks) const {
  if (tricks.empty()) return std::nullopt;
  return std::find(tricks.begin(), tricks.end(), taught) != tricks.end() ? *taught : tricks.front();
}

ToolSet Challenge::tools_in_play() const {
  return tools_left_on() & ToolSet::up_to(mode == Mode::restricted ? profile(plate).tier() : Tier::expert);
}

ToolSet Challenge::working_keys() const {
  if (mode != Mode::restricted) return is_bound_ ? tools_left_on().switches() : all_switches;
  return (tools_left_on() & ToolSet::up_to(highest_tier(profile(plate).level()))).switches();
}

int worth(const play::Attempt& attempt) {
  constexpr std::array points_by_level{1, 2, 4, 6};
  if (!attempt.is_at_stake()) return 0;
  const Level level = profile(parse_plate(attempt.puzzle)).level();
  return std::max(1, points_by_level.at(static_cast<std::size_t>(level)) - attempt.hints);
}

}  // namespace reckon::plate
