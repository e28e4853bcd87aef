#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plate/game/game.hpp"
#include "plate/solver.hpp"

// What a game shows that takes some working out.
namespace reckon::plate {

struct AnswerKey {
  Answer basic;
  std::optional<Answer> shortest;  ///< Only if it has fewer operations.
};

/// For both, `tools` must be able to solve the plate.
Answer basic_answer(Plate plate, ToolSet tools);
AnswerKey answer_key(Plate plate, ToolSet tools);

/// The answer with which the player solved the puzzle, tidied.
std::optional<Answer> players_answer(const Game& game);

/// Eco's fewest operations, once the player has asked for them or the puzzle is over.
std::optional<int> shown_goal(const Game& game);

/// A finished puzzle's result, which gives nothing of any answer away.
std::optional<std::string> share_text(const Game& game);

/// For how many days in a row the daily plate was solved. Today's may still be to come.
int day_streak(const History& history, Date today);

}  // namespace reckon::plate
