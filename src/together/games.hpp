#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/view.hpp"

// The games that people can play together, and the sets that they share.
namespace reckon::together {

/// Result links store these numbers, so add only at the end.
enum class GameName : std::uint8_t { plates, twenty_four, countdown, digits };
BOOST_DESCRIBE_ENUM(GameName, plates, twenty_four, countdown, digits)

constexpr void annotate(json::Notes<GameName>& notes) {
  notes.name = "SharedGame";
  notes[GameName::twenty_four].named("24");
}

/// An answer as it is shown to others.
struct ShownAnswer {
  std::string text;
  std::string mathml;
  std::uint64_t idea = 0;  ///< Equal for two answers of a puzzle that differ only in how they are written.
};

/// What others need of a game, beyond playing it.
struct GameRow {
  const play::Game& game;
  bool counts_points = false;  ///< Otherwise a player's score is the number solved.
  /// "1372", "3 3 8 8 → 24"
  std::string (*title)(const play::Puzzle& puzzle);
  /// The answer must be one that the game has kept.
  ShownAnswer (*show)(const play::Puzzle& puzzle, std::string_view answer);
  /// The game's own answer, if there is one.
  std::optional<std::string> (*solve)(const play::Attempt& attempt, const play::Terms& terms);
};

const GameRow& row_of(GameName name);
inline const play::Game& game_of(GameName name) { return row_of(name).game; }

std::optional<GameName> game_numbered(std::uint64_t number);

/// Puzzles that several people play on the same terms.
class Set {
 public:
  /// Throws an InputError unless the link names puzzles. An endless set or a sprint is dealt to `length`.
  Set(GameName name, const play::Options& link, std::size_t length = 1);
  /// With puzzles that were dealt before.
  Set(GameName name, const play::Options& link, std::vector<play::Attempt> dealt);

  GameName game;
  play::Options key;  ///< Two sets of a game with one key are the same puzzles.
  play::Terms terms;  ///< Its `link` is the plainest that opens the set.
  std::vector<play::Attempt> puzzles;

  /// Opens that puzzle alone, on the set's terms, and tells nothing of the others.
  play::Options link_to(std::size_t index) const;

  /// Judges `text` as an answer to that puzzle, and keeps it in `mark` if it is better than the one there.
  /// Empty text claims that there is no solution. The mark's hints count against its points.
  play::Feedback answer(std::size_t index, std::string_view text, play::Mark& mark) const;
};

/// The key of the set that a link names, without dealing it. Throws as Set does.
play::Options key_of(GameName name, const play::Options& link);

}  // namespace reckon::together
