#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "target/play/attempt.hpp"
#include "target/rules.hpp"

namespace reckon::target {

enum class Status : std::uint8_t { playing, solved, shown };
inline constexpr std::array<std::string_view, 3> status_names{"playing", "solved", "shown"};

/// One hand of 24 in play. It knows nothing of streaks, or of where the hand came from.
struct Puzzle {
  Rules rules;
  bool may_be_unsolvable = false;
  Attempt attempt;
  Status status = Status::playing;
  /// Once it is over: the player's answer and ours. Each is empty if there is none.
  std::string yours;
  std::string solution;
  bool needs_fractions = false;

  static Puzzle of(Hand hand, const Rules& rules, bool may_be_unsolvable);

  const Hand& hand() const { return attempt.table.dealt(); }
  bool is_over() const { return status != Status::playing; }

  /// These are for a puzzle that is not over.
  Reply join(const Join& join);
  Reply submit(std::string_view text);
  Feedback claim_no_solution();
  void take_hint();
  void finish(Status how, std::string answer = {});

 private:
  Reply judge_last_card();
};

}  // namespace reckon::target
