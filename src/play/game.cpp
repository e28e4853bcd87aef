#include "play/game.hpp"

#include <fmt/format.h>

#include "core/random.hpp"

namespace reckon::play {

Terms terms_of(const Save& save) {
  if (!save.run) return {Kind::dealt, save.settings, save.lent};
  return {save.run->kind, save.settings, overlaid(save.run->key, save.lent)};
}

std::optional<std::string> Game::objection(const Attempt& /*attempt*/, const Options& /*before*/,
                                           const Options& /*after*/) const {
  return std::nullopt;
}

std::optional<Options> Game::named_set(const Options& /*link*/, Date /*today*/,
                                       std::string_view /*log*/) const {
  return std::nullopt;
}

std::optional<int> Game::difficulty(const Attempt& /*attempt*/) const { return std::nullopt; }

std::optional<std::string> Game::share_of(const Run& /*run*/) const { return std::nullopt; }

std::optional<Time> Game::time_limit(const Terms& /*terms*/) const { return std::nullopt; }

Feedback Game::submit_again(Attempt& /*attempt*/, const Terms& /*terms*/, std::string_view /*text*/) const {
  return too_late();
}

std::optional<Feedback> Game::act(Attempt& /*attempt*/, const Terms& /*terms*/,
                                  const BoardMove& /*move*/) const {
  return refusal(fmt::format("{} has no such move.", facts.title));
}

void Game::conclude(Attempt& attempt, const Terms& /*terms*/) const { attempt.status = Status::shown; }

std::vector<std::string> Game::groups(const Attempt& /*attempt*/) const { return {}; }

Feedback Game::too_late() const {
  return refusal(fmt::format("This {} is over. Go on to the next.", facts.noun));
}

std::string next_seed_word(std::string_view word) {
  // No vowels, so that it never spells anything, and nothing that is misread when passed on.
  constexpr std::string_view letters = "bcdfghjkmnpqrstvwxz23456789";
  Random random(seed_from(word));
  std::string next(8, ' ');
  for (char& letter : next) letter = random.pick(letters);
  return next;
}

}  // namespace reckon::play
