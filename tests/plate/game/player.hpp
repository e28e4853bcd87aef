#pragma once

#include <utility>

#include "expr/print.hpp"
#include "plate/atlas.hpp"
#include "plate/game/moves.hpp"
#include "plate/game/rules.hpp"
#include "plate/game/view.hpp"

namespace reckon::plate {

/// Plays a game move by move.
struct Player {
  Game game = new_game("test");

  Player() = default;
  explicit Player(Plate plate, Mode mode = Mode::normal) { make({move::Open{plate}, mode}); }

  Reply make(const Move& move) {
    Turn turn = play(game, move);
    game = std::move(turn.game);
    return turn.reply;
  }
  Reply act(Action action) { return make({std::move(action)}); }
  Reply insist(Action action) { return make({.action = std::move(action), .confirmed = true}); }
  Reply choose(Mode mode) { return make({.mode = mode}); }
  Feedback submit(std::string text) { return act(move::Submit{std::move(text)}).feedback.value(); }
  Feedback solve() { return submit(to_text(basic_answer(game.plate(), tools_in_play(game)).equation)); }

  void take_hints(int count) {
    while (count-- > 0) act(move::Hint{});
  }

  /// Puts a plate in play as if Random had dealt it.
  void deal_at_random(Plate plate) {
    game.pick.reset();
    game.puzzle = {{plate}, source::Dealt{}};
  }
};

/// The lowest plate whose profile passes `test`.
template <class Test>
Plate first_plate(Test test) {
  for (int number = 0; number < Plate::count; ++number) {
    if (test(profile({number}))) return {number};
  }
  throw std::logic_error("no such plate");
}

inline Plate first_plate_of(Level level, Tier tier) {
  return first_plate([=](const Profile& known) { return known.level() == level && known.tier() == tier; });
}

}  // namespace reckon::plate
