#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/date.hpp"
#include "play/moves.hpp"
#include "play/save.hpp"

namespace reckon::play {

/// The terms on which a puzzle is played.
struct Terms {
  Kind kind = Kind::dealt;
  Options own;   ///< The player's settings.
  Options link;  ///< The key of its source, and what its link lent.

  /// The link's word on a setting, or else the player's.
  const Options& deciding(std::string_view name) const { return link.contains(name) ? link : own; }
  bool allows_hints() const { return kind != Kind::sprint && flag_in(link, "hints", true); }
  bool allows_answers() const { return flag_in(link, "answers", true); }
};

Terms terms_of(const Save& save);

/// All that a game supplies. It holds no state, and knows nothing of streaks, sets, days or saves.
/// Whatever reads options or a description throws an InputError for bad ones, in the words on the screen.
class Game {
 public:
  struct Facts {
    std::string_view title;                  ///< "Plates"
    std::string_view noun;                   ///< "plate"
    std::string_view format;                 ///< Of its save.
    std::vector<std::string_view> lendable;  ///< The settings that a link can override.
    std::vector<std::string_view> groups;    ///< Those that have statistics of their own.
    bool scores_entered = false;             ///< Whether a puzzle of the player's choosing counts.
    bool scores_once = false;  ///< Whether a finished puzzle is practice until it is dealt afresh.
    std::optional<std::size_t> usual_count;  ///< Of a set whose link gives none. Without it, that is endless.
    Time sprint = 0;                         ///< How long one lasts, if the game has them.
  };

  explicit Game(Facts known) : facts(std::move(known)) {}
  virtual ~Game() = default;

  const Facts facts;

  // Describing

  /// The settings after `changes`, checked and in their plainest form.
  virtual Options change_settings(const Options& settings, const Options& changes) const = 0;
  /// What a link says of a set's puzzles, besides its seed and count, in its plainest form.
  virtual Options read_recipe(const Options& link) const = 0;
  /// The puzzle that a link names, if any; and the reverse.
  virtual std::optional<Attempt> read_puzzle(const Options& link) const = 0;
  virtual Options link_to(const Attempt& attempt) const = 0;
  /// The key of a set that the game names for itself, such as a chapter, if the link asks for one. It has a
  /// `count`, and is itself a link to that set whatever the log holds.
  virtual std::optional<Options> named_set(const Options& link, Date today, std::string_view log) const;
  /// From 0 to 100, if the game can tell.
  virtual std::optional<int> difficulty(const Attempt& attempt) const;
  /// Throws unless the game could have written it.
  virtual void validate(const Attempt& attempt) const = 0;

  // Dealing

  /// The player's next puzzle. Only `series` and `luck` decide among those that the settings and the log
  /// leave.
  virtual Attempt deal(const Options& settings, Series& series, std::string_view log,
                       std::string_view luck) const = 0;
  /// A longer set starts with the shorter. The `key` holds the recipe, and is that of a set or a sprint.
  virtual std::vector<Attempt> deal_set(const Options& key, std::string_view seed,
                                        std::size_t count) const = 0;
  virtual Attempt deal_daily(Date date) const = 0;
  /// Why a dealt puzzle cannot stay when the settings change, if it cannot.
  virtual std::optional<std::string> objection(const Attempt& attempt, const Options& before,
                                               const Options& after) const;
  /// How long each puzzle may take, if the player or the link wants a clock.
  virtual std::optional<Time> time_limit(const Terms& terms) const;

  // Judging and hinting. Only `submit_again` gets an attempt that is over; the others may end it.

  virtual std::optional<Feedback> submit(Attempt& attempt, const Terms& terms,
                                         std::string_view text) const = 0;
  virtual Feedback submit_again(Attempt& attempt, const Terms& terms, std::string_view text) const;
  virtual std::optional<Feedback> hint(Attempt& attempt, const Terms& terms) const = 0;
  /// By default, it refuses the move.
  virtual std::optional<Feedback> act(Attempt& attempt, const Terms& terms, const BoardMove& move) const;
  /// Ends it with whatever has been made, because the player gives up or time is up.
  virtual void conclude(Attempt& attempt, const Terms& terms) const;

  // Showing. Each game also has a function that gives its own board, in a struct of its own.

  /// The groups in whose statistics a result counts.
  virtual std::vector<std::string> groups(const Attempt& attempt) const;
  /// A line about a finished puzzle that gives nothing of any answer away.
  virtual std::string caption(const Attempt& attempt) const = 0;
  /// What to share of a named set, if not what is shared of any other.
  virtual std::optional<std::string> share_of(const Run& run) const;

  /// For a move on a puzzle that is over.
  Feedback too_late() const;
};

/// A seed word that follows from another, short enough for a link.
std::string next_seed_word(std::string_view word);

}  // namespace reckon::play
