#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/date.hpp"
#include "target/deal.hpp"
#include "target/play/puzzle.hpp"
#include "target/play/run.hpp"

// The game of 24 as a value: a move changes it and may reply, and nothing else happens.
namespace reckon::target {

/// Where the hand in play came from.
enum class Source : std::uint8_t { dealt, typed, daily, set, sprint };
inline constexpr std::array<std::string_view, 5> source_names{"dealt", "typed", "daily", "set", "sprint"};

/// What is remembered of a hand that the player can come back to, so that it counts once and refunds no hint.
struct Mark {
  Status status = Status::playing;
  int hints = 0;
};

/// The hands of a shared link.
struct HandSet {
  Run run;
  std::optional<std::size_t> count;  ///< Without it, the set is endless.
  std::vector<Mark> marks;           ///< At least up to the hand in play.
};

struct Sprint {
  static constexpr Time duration = 120'000;

  std::string first_seed;
  Run run;
  Time deadline = 0;
  bool over = false;
  int solved = 0;
  int to_beat = 0;
};

struct Statistics {
  int solved = 0;
  int unaided = 0;
  int shown = 0;
  int skipped = 0;
  int streak = 0;
  int best_streak = 0;
  int sprints = 0;
  std::array<int, level_names.size() + 1> best_sprints{};  ///< By level; the last is for any level.

  int& best_sprint(std::optional<Level> level) {
    return level ? best_sprints[static_cast<std::size_t>(*level)] : best_sprints.back();
  }
};

struct Game {
  Run run;       ///< With the player's own settings.
  Puzzle dealt;  ///< It waits while a hand from elsewhere is played.
  Source source = Source::dealt;
  std::optional<Puzzle> visitor;  ///< The hand in play, unless that is the dealt one.
  Date day;                       ///< Of the daily hand in play.
  std::optional<HandSet> set;     ///< The last one opened.
  std::optional<Sprint> sprint;
  std::map<Date, Mark> days;
  Statistics statistics;

  static Game start(std::string_view seed);

  const Puzzle& puzzle() const { return visitor ? *visitor : dealt; }

  /// Lets a sprint run out. Call it before each move. Returns whether it just did.
  bool tick(Time now);

  /// Makes a move on the hand in play, unless it is over, and keeps the score.
  Reply play(const std::function<Reply(Puzzle&)>& move);
  Reply take_hint();
  Reply claim_no_solution();
  Reply reveal();
  void keep_draft(std::string_view text);

  void next();
  void resume();
  void change_settings(const Dealing& dealing);
  void open(const Hand& hand, const Rules& rules);
  void open_daily(Date date, Date today);
  /// With no index: the hand in play if it is of this set, or else its first unfinished one.
  void open_set(const Dealing& dealing, const std::string& seed, std::optional<std::size_t> count,
                std::optional<std::size_t> index);
  void start_sprint(std::optional<Level> level, std::optional<std::string> seed, Time now);

  bool is_sprinting() const { return sprint && !sprint->over; }
  /// The streak that a move ends by choice, if it leads to `after`. A shell asks the player first.
  int streak_given_up(const Game& after) const;
  /// Daily hands solved for days in a row, up to today or yesterday.
  int day_streak(Date today) const;

 private:
  void visit(Source from, Puzzle puzzle, Mark mark = {});
  void keep_score();
  void leave_dealt_hand();
  void next_of_set();
};

}  // namespace reckon::target
