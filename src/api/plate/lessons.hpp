#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plate/game/rules.hpp"
#include "plate/shapes.hpp"
#include "plate/teach/compare.hpp"
#include "plate/teach/tricks.hpp"
#include "play/save.hpp"

// What a game of Plates shows in order to teach: the review of a plate, the day's stars, and the road trip.
namespace reckon::api::plates {

struct NamedTrick {
  plate::Trick id = plate::Trick::join;
  std::string_view name;
  std::string_view sentence;
  std::string_view example;
};
BOOST_DESCRIBE_STRUCT(NamedTrick, (), (id, name, sentence, example))

/// Of the player's answer, or else of the one that was shown.
struct Review {
  std::vector<std::string> left;  ///< The working of each side.
  std::vector<std::string> right;
  std::optional<NamedTrick> trick;
  std::optional<play::Options> another;  ///< The link to a plate that takes the same trick.
  std::optional<std::string> praise;     ///< How the player's answer stands to the plate's own.
  std::vector<std::string> found;        ///< One of the player's answers for each idea.
  int ideas_found = 0;                   ///< Of those that are listed.
  int ideas = 0;
};
BOOST_DESCRIBE_STRUCT(Review, (), (left, right, trick, another, praise, found, ideas_found, ideas))

/// Nothing for a plate that has not four digits, or if there is no answer that may be shown.
std::optional<Review> review_of(const play::Save& save, const plate::Challenge& challenge);

struct Today {
  int par = 0;                           ///< Of the plate in play.
  std::vector<int> stars;                ///< For each of the five.
  std::optional<std::string> shortfall;  ///< Why the plate in play, once solved, has fewer than all.
};
BOOST_DESCRIBE_STRUCT(Today, (), (par, stars, shortfall))

std::optional<Today> today_of(const play::Save& save);

struct NextChapter {
  play::Options link;
  NamedTrick trick;
};
BOOST_DESCRIBE_STRUCT(NextChapter, (), (link, trick))

/// The chapter in play.
struct Lesson {
  int chapter = 1;
  NamedTrick trick;        ///< Of the plate in play.
  bool is_repeat = false;  ///< The trick is an earlier chapter's, which was missed.
  bool has_brackets = true;
  std::optional<NextChapter> next;
};
BOOST_DESCRIBE_STRUCT(Lesson, (), (chapter, trick, is_repeat, has_brackets, next))

std::optional<Lesson> lesson_of(const play::Save& save);

struct TripStop {
  play::Options link;
  plate::WrittenIssuer state;
  NamedTrick trick;
  std::size_t plates = 0;
  std::size_t finished = 0;
  std::size_t solved = 0;
  bool is_next = false;
  std::optional<std::string> in_garage;  ///< The digits of the state's plate, once it is the player's.
};
BOOST_DESCRIBE_STRUCT(TripStop, (), (link, state, trick, plates, finished, solved, is_next, in_garage))

std::vector<TripStop> trip_of(const play::Save& save);

}  // namespace reckon::api::plates
