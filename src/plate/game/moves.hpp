#pragma once

#include <optional>
#include <string>
#include <variant>

#include "plate/game/game.hpp"
#include "plate/game/judge.hpp"

namespace reckon::plate {

namespace move {
struct Look {};
struct Draft {
  std::string text;
};
struct Submit {
  std::string text;
};
struct Hint {};
struct ShowGoal {};
struct Reveal {};
/// Skips, or goes on: to the next plate of a set, or else to a new deal.
struct Next {};
struct PickLevel {
  LevelPick level;
};
struct SetSwitches {
  ToolSet switches;
};
struct Open {
  Plate plate;
};
struct Daily {
  Date date;
  Date today;
};
struct OpenSet {
  SetRecipe recipe;
  std::optional<int> index;  ///< By default, the first plate that is not finished.
};
}  // namespace move

using Action =
    std::variant<move::Look, move::Draft, move::Submit, move::Hint, move::ShowGoal, move::Reveal, move::Next,
                 move::PickLevel, move::SetSwitches, move::Open, move::Daily, move::OpenSet>;

struct Move {
  Action action;
  std::optional<Mode> mode;  ///< Changed first, so that one link can give a plate and a mode.
  bool confirmed = false;    ///< The player agrees to end a streak.
};

/// What the game says to one move. It is not saved.
struct Reply {
  std::optional<Feedback> feedback;
  std::optional<std::string> confirm;  ///< The move would end a streak, so it was not made.
  std::optional<std::string> notice;
};

struct Turn {
  Game game;
  Reply reply;
};

/// A game with an Easy plate in play.
Game new_game(std::string seed);

/// Throws an InputError for a move that cannot be made at all, such as next week's daily plate.
Turn play(const Game& game, const Move& move);

}  // namespace reckon::plate
