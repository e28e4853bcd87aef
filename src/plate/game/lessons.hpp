#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plate/game/deal.hpp"
#include "plate/teach/trip.hpp"
#include "play/game.hpp"

// The two sets that Plates names for itself: the five plates of a day, and a chapter of the road trip.
namespace reckon::plate {

/// The key for a link's `today` or `chapter`, if it has one. Chapters count from 1, and a blank one is the
/// next to play. One that has not been begun opens with a plate on a trick that was missed, if any was.
std::optional<play::Options> lesson_key(const play::Options& link, Date today, std::string_view log);

/// Nothing, if it is not such a key.
std::optional<std::vector<Deal>> deal_lesson(const play::Options& key);

/// The chapter of a key, from 0.
std::optional<std::size_t> chapter_in(const play::Options& key);
/// The trick that a plate is there to teach, if the key is a chapter's.
std::optional<Trick> trick_taught(const play::Options& key, const play::Puzzle& puzzle);

/// One each for solving, for taking no hint, and for keeping within par.
struct Stars {
  static constexpr int most = 3;

  int count = 0;
  std::optional<std::string> shortfall;  ///< Why a plate that was solved has fewer than all.
};

Stars stars_of(const play::Mark& mark);

struct Stop {
  play::Options key;  ///< Empty until it has been begun.
  std::size_t plates = plates_in_a_chapter;
  std::size_t finished = 0;
  std::size_t solved = 0;
  std::optional<play::Puzzle> last;  ///< The plate for the garage, once it has been finished.
};

/// How far the player has got in each chapter.
std::vector<Stop> stops_of(std::string_view log);
/// The first that has not been finished, or else the last.
std::size_t next_stop(const std::vector<Stop>& stops);

/// `another_like`, among the plates that the log does not hold.
std::optional<Plate> unseen_like(Plate plate, Trick trick, ToolSet tools, std::string_view log);

}  // namespace reckon::plate
