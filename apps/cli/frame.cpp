#include "cli/frame.hpp"

#include <fmt/format.h>

#include "cli/point_out.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "core/words.hpp"

namespace reckon::cli {

std::string origin_of(const play::Game& game, const play::View& view) {
  const std::string_view noun = game.facts.noun;
  if (view.kind == play::Kind::daily) return fmt::format("daily {} of {}", noun, to_string(*view.date));
  if (!view.progress) return "";
  const play::Progress& progress = *view.progress;
  if (view.kind == play::Kind::sprint) return fmt::format("sprint, {} solved", progress.solved);
  return fmt::format("{} {}{}, {} solved", noun, progress.index + 1,
                     progress.count ? fmt::format(" of {}", *progress.count) : "", progress.solved);
}

std::string standing_of(const play::Standing& standing) {
  return fmt::format("You have {}a streak of {}.",
                     standing.points > 0 ? counted(standing.points, "point") + " and " : "", standing.streak);
}

void show_feedback(const play::Feedback& feedback, const play::Move& move) {
  if (feedback.outcome == play::Outcome::solved) {
    fmt::print("{}\n", styled(style::good, (feedback.message.starts_with("Correct") ? "✓ " : "✓ Correct! ") +
                                               feedback.message));
  } else if (feedback.outcome == play::Outcome::wrong || feedback.outcome == play::Outcome::illegal) {
    fmt::print("{} {}\n", styled(style::bad, "✗"), feedback.message);
  } else {
    fmt::print("{}\n", styled(style::warning, feedback.message));
  }
  const auto* const answer = std::get_if<play::move::Submit>(&move);
  if (feedback.place && answer != nullptr) point_out(answer->text, *feedback.place);
}

void show_notice(const play::View& view) {
  if (view.notice) fmt::print("{}\n", styled(style::warning, *view.notice));
}

void show_hints(const std::vector<std::string>& hints, std::size_t seen) {
  for (std::size_t index = seen; index < hints.size(); ++index)
    fmt::print("{} {}\n", styled(style::accent, fmt::format("Hint {}:", index + 1)), hints[index]);
}

void show_summary(const play::Game& game, const play::Progress& progress) {
  if (progress.to_beat) {
    fmt::print("The sprint is over: {} solved. {}\n", progress.solved,
               progress.solved > *progress.to_beat ? styled(style::good, "A personal best!")
                                                   : fmt::format("Your best is {}.", *progress.to_beat));
  } else {
    fmt::print("{}: {} of {} solved, {} with no hint, in {}.\n",
               styled(style::bold, progress.finished ? "The set is finished" : "The set so far"),
               progress.solved, progress.marks.size(), progress.unaided,
               play::minutes_and_seconds(progress.time));
  }
  for (std::size_t place = 1; const play::Mark& mark : progress.marks) {
    const std::string_view status = mark.is_over() ? json::name_of(mark.status) : "open";
    fmt::print("  {:>3}  {:<7} {:>5}  {}{}{}\n", place++, status, play::minutes_and_seconds(mark.time),
               styled(style::dim, mark.puzzle.substr(0, mark.puzzle.find('?'))),
               mark.answer.empty() ? "" : "  " + printable(mark.answer),
               mark.hints > 0 ? "  (" + counted(mark.hints, "hint") + ")" : "");
  }
  const std::string back =
      progress.to_beat ? "" : fmt::format(", or type go 1 for the first {}", game.facts.noun);
  fmt::print("{}\n", styled(style::dim, "Press Enter to go on" + back + "."));
}

void show_statistics(const play::Game& game, const play::View& view) {
  const play::Standing& standing = view.standing;
  const auto row = [](std::string_view name, const play::Tally& tally) {
    fmt::print("  {:<11}{:>8}{:>10}{:>8}{:>9}\n", capitalised(name), tally.solved, tally.unaided, tally.shown,
               tally.skipped);
  };
  fmt::print("  {:<11}{:>8}{:>10}{:>8}{:>9}\n", "", "Solved", "No hints", "Shown", "Skipped");
  for (const std::string_view group : game.facts.groups) {
    const auto tally = standing.groups.find(std::string(group));
    row(group, tally == standing.groups.end() ? play::Tally{} : tally->second);
  }
  row("all", standing.all);
  fmt::print("  {}streak {} (best {}) · daily streak {} (best {})\n",
             standing.points > 0 ? counted(standing.points, "point") + " · " : "", standing.streak,
             standing.best_streak, standing.day_streak, standing.best_day_streak);
  if (standing.for_you) fmt::print("  Rating: {} of 100.\n", standing.rating);
  for (const auto& [level, best] : standing.best_sprints) {
    if (best > 0) fmt::print("  Best sprint ({} level): {}.\n", printable(level), best);
  }
  if (view.past)
    fmt::print("  You have solved {}.\n", counted(static_cast<int>(view.past->solved.size()),
                                                  "different " + std::string(game.facts.noun)));
}

void show_help(const play::Game& game, std::string_view its_own) {
  fmt::print(R"({}
  hint          get some help               show          give up and see an answer
  next          skip, or go on              daily [DATE]  today's {}, or that day's
  go N          to a place in a set         summary       how the set stands
  leave         back to your own deals      set           back to the set that you left
  stats         how you are doing           share         a result that spoils nothing
  quit          every move is already saved
)",
             its_own, game.facts.noun);
  if (game.facts.sprint > 0)
    fmt::print("  sprint [LEVEL]  as many as you can in {}\n", play::minutes_and_seconds(game.facts.sprint));
}

}  // namespace reckon::cli
