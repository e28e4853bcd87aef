#include "target/countdown/game.hpp"

#include <fmt/format.h>

#include "core/each_of.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "target/check/working.hpp"
#include "target/countdown/contest.hpp"

namespace reckon::target::countdown {
namespace {

using play::Attempt;
using play::Feedback;
using play::Options;
using play::Terms;

constexpr play::Time round_duration = 30'000;
constexpr Settings first_settings{.large = 1};

play::Attempt attempt_at(const Round& round) {
  return Attempt::at(puzzle_of(round.tiles, {{"target", std::to_string(round.target)}}));
}

class Countdown final : public play::Game {
 public:
  Countdown()
      : Game({.title = "Countdown", .noun = "round", .format = "reckon-countdown", .lendable = {"clock"}}) {}

  Options change_settings(const Options& settings, const Options& changes) const override {
    return to_options(read_settings(changes, read_settings(settings, first_settings)));
  }

  Options read_recipe(const Options& link) const override {
    Options recipe = to_options(read_settings(link));
    std::erase_if(recipe, [](const auto& each) {
      return each.first == "clock" || each.second == "any" || (each.first == "exact" && each.second == "0");
    });
    return recipe;
  }

  std::optional<Attempt> read_puzzle(const Options& link) const override {
    return play::text_in(link, "numbers") ? std::optional(attempt_at(read_round(link))) : std::nullopt;
  }

  Options link_to(const Attempt& attempt) const override { return link_to_numbers(attempt.puzzle); }

  void validate(const Attempt& attempt) const override {
    Attempt copy = attempt;
    if (!Contest{copy}.closest() && !attempt.answer.empty())
      throw InputError(quote(attempt.answer) + " is not a legal answer.");
  }

  Attempt deal(const Options& settings, play::Series& series, std::string_view /*log*/,
               std::string_view /*luck*/) const override {
    series.seed = play::next_seed_word(series.seed);
    return attempt_at(countdown::deal(read_settings(settings).dealing(), seed_from(series.seed)).front());
  }

  std::vector<Attempt> deal_set(const Options& key, std::string_view seed, std::size_t count) const override {
    return each_of(countdown::deal(read_settings(key).dealing(), seed_from(seed), static_cast<int>(count)),
                   attempt_at);
  }

  Attempt deal_daily(Date date) const override { return attempt_at(daily_round(date)); }

  std::optional<play::Time> time_limit(const Terms& terms) const override {
    return play::flag_in(terms.deciding("clock"), "clock") ? std::optional(round_duration) : std::nullopt;
  }

  std::optional<Feedback> submit(Attempt& attempt, const Terms& /*terms*/,
                                 std::string_view text) const override {
    return Contest{attempt}.submit(text);
  }

  std::optional<Feedback> hint(Attempt& attempt, const Terms& /*terms*/) const override {
    Contest contest{attempt};
    const std::int64_t least = contest.round.distance(solve(contest.round).value);
    contest.cards.take_hint([&](const Table& table) {
      std::vector<std::int64_t> numbers;
      for (const Fraction value : table.values()) numbers.push_back(value.numerator);
      const auto way = solve_at_distance(numbers, contest.round.target, least);
      return WinningSteps{way ? steps_of(way->expression) : std::vector<Step>{}};
    });
    return contest.note_cards();
  }

  std::optional<Feedback> act(Attempt& attempt, const Terms& /*terms*/,
                              const play::BoardMove& move) const override {
    Contest contest{attempt};
    const auto refusal = contest.cards.make(move);
    return refusal ? refusal : contest.note_cards();
  }

  void conclude(Attempt& attempt, const Terms& /*terms*/) const override {
    Contest contest{attempt};
    // What has been typed but not entered counts too.
    if (!attempt.draft.empty()) contest.submit(std::string(attempt.draft));
    contest.end();
  }

  std::string caption(const Attempt& attempt) const override {
    Attempt copy = attempt;
    const Contest contest{copy};
    const std::optional<Answer> yours = contest.closest();
    const std::int64_t distance = yours ? contest.round.distance(yours->value) : 0;
    return fmt::format("🎯 {}{} · {}", contest.round.target,
                       distance > 0 ? fmt::format(" · {} away", distance) : "",
                       counted(attempt.points, "point"));
  }
};

}  // namespace

const play::Game& game() {
  static const Countdown countdown;
  return countdown;
}

Settings read_settings(const play::Options& options, const Settings& defaults) {
  Settings settings{defaults.large, play::flag_in(options, "exact", defaults.exact),
                    play::flag_in(options, "clock", defaults.clock)};
  if (play::text_in(options, "large") == "any") {
    settings.large.reset();
  } else if (const auto large =
                 play::number_in(options, "large", "The number of large tiles", 0, large_tiles.size())) {
    settings.large = static_cast<int>(*large);
  }
  return settings;
}

play::Options to_options(const Settings& settings) {
  return {{"large", settings.large ? std::to_string(*settings.large) : "any"},
          {"exact", settings.exact ? "1" : "0"},
          {"clock", settings.clock ? "1" : "0"}};
}

}  // namespace reckon::target::countdown
