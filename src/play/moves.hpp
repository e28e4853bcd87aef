#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/date.hpp"
#include "expr/place.hpp"
#include "expr/verdict.hpp"
#include "play/attempt.hpp"
#include "play/options.hpp"

// What a player can do in any game, and what the game says to it.
namespace reckon::play {

namespace move {
// These say where to go.
struct Look {};
/// A look, with the calendar, the sets and the solved puzzles, which follow from the whole log.
struct History {};
/// Opens what a link names: a puzzle, a day, a set or a sprint.
struct Open {
  Options link;
};
/// Changes settings. The puzzle in play stays if it can.
struct Settings {
  Options changes;
};
/// Changes settings, and deals by them. With `carry_on`, a puzzle that they have dealt already will do.
struct Deal {
  Options changes;
  bool carry_on = false;
};
/// Skips, or goes on.
struct Next {};
/// Goes to a puzzle of the set, or else to its summary.
struct Go {
  std::optional<std::size_t> index;
};
/// Goes back to the player's own deals.
struct Leave {};

// These act on the puzzle in play.
struct Start {};
struct Draft {
  std::string text;
};
struct Submit {
  std::string text;
};
struct Hint {};
struct Reveal {};

// Only some games have these.
struct Join {
  std::size_t left = 0;
  std::string op;
  std::size_t right = 0;
};
struct Undo {};
struct Restart {};
struct NoSolution {};
struct Goal {};

BOOST_DESCRIBE_STRUCT(Look, (), ())
BOOST_DESCRIBE_STRUCT(History, (), ())
BOOST_DESCRIBE_STRUCT(Open, (), (link))
BOOST_DESCRIBE_STRUCT(Settings, (), (changes))
BOOST_DESCRIBE_STRUCT(Deal, (), (changes, carry_on))
BOOST_DESCRIBE_STRUCT(Next, (), ())
BOOST_DESCRIBE_STRUCT(Go, (), (index))
BOOST_DESCRIBE_STRUCT(Leave, (), ())
BOOST_DESCRIBE_STRUCT(Start, (), ())
BOOST_DESCRIBE_STRUCT(Draft, (), (text))
BOOST_DESCRIBE_STRUCT(Submit, (), (text))
BOOST_DESCRIBE_STRUCT(Hint, (), ())
BOOST_DESCRIBE_STRUCT(Reveal, (), ())
BOOST_DESCRIBE_STRUCT(Join, (), (left, op, right))
BOOST_DESCRIBE_STRUCT(Undo, (), ())
BOOST_DESCRIBE_STRUCT(Restart, (), ())
BOOST_DESCRIBE_STRUCT(NoSolution, (), ())
BOOST_DESCRIBE_STRUCT(Goal, (), ())
}  // namespace move

using BoardMove = std::variant<move::Join, move::Undo, move::Restart, move::NoSolution, move::Goal>;

using Move = std::variant<move::Look, move::History, move::Open, move::Settings, move::Deal, move::Next,
                          move::Go, move::Leave, move::Start, move::Draft, move::Submit, move::Hint,
                          move::Reveal, move::Join, move::Undo, move::Restart, move::NoSolution, move::Goal>;

/// A move, with all that the library cannot know for itself.
struct Request {
  Move move;
  /// That of the view which the player saw. If it has gone, the move is not made.
  std::optional<int> screen;
  bool confirmed = false;  ///< The player has said yes to the move's question.
  Date today;
  Time now = 0;
  std::string luck;  ///< A fresh word, for what no seed decides.
};
BOOST_DESCRIBE_STRUCT(Request, (), (move, screen, confirmed, today, now, luck))

constexpr void annotate(json::Notes<Request>& notes) {
  notes[&Request::move].required();
  notes[&Request::today].required();
  notes[&Request::now].within(0, latest_time / 2);
}

enum class Outcome : std::uint8_t {
  solved,
  noted,  ///< Legal, and kept as the best so far.
  retry,  ///< True, but not what the mode asks for.
  wrong,
  illegal,
  undecided,
  refused,  ///< The move cannot be made now.
};
BOOST_DESCRIBE_ENUM(Outcome, solved, noted, retry, wrong, illegal, undecided, refused)

struct Feedback {
  Outcome outcome = Outcome::refused;
  std::string message;
  std::optional<expr::Place> place;  ///< Of the mistake, in the text that was submitted.
  bool ends_streak = false;          ///< For a wrong guess, which would otherwise be free.
};
BOOST_DESCRIBE_STRUCT(Feedback, (), (outcome, message, place, ends_streak))

inline Feedback refusal(std::string reason) { return {Outcome::refused, std::move(reason)}; }

/// A checker's verdict on `text`, in which an illegal answer has its `mistake`.
inline Feedback feedback_on(expr::Verdict verdict, std::string message, std::string_view text,
                            expr::Span mistake) {
  switch (verdict) {
    case expr::Verdict::correct: return {Outcome::solved, std::move(message)};
    case expr::Verdict::unbalanced: return {Outcome::wrong, std::move(message)};
    case expr::Verdict::undecided: return {Outcome::undecided, std::move(message)};
    case expr::Verdict::illegal: break;
  }
  return {Outcome::illegal, std::move(message), expr::place_in(text, mistake)};
}

struct Question {
  std::string title;
  std::string text;
  std::string yes;
};
BOOST_DESCRIBE_STRUCT(Question, (), (title, text, yes))

/// What the game says to one move. It is not saved.
struct Reply {
  std::optional<Feedback> feedback;
  std::optional<Question> question;  ///< The move would cost something, so it waits to be confirmed.
  std::optional<std::string> notice;
  bool stale = false;  ///< The move was meant for an earlier screen.
};
BOOST_DESCRIBE_STRUCT(Reply, (), (feedback, question, notice, stale))

}  // namespace reckon::play
