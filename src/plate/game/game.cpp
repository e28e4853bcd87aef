#include "plate/game/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/each_of.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "expr/print.hpp"
#include "expr/read.hpp"
#include "plate/atlas.hpp"
#include "plate/check.hpp"
#include "plate/game/issuers.hpp"
#include "plate/game/judge.hpp"
#include "plate/game/lessons.hpp"
#include "plate/game/rules.hpp"
#include "plate/teach/compare.hpp"
#include "plate/teach/difficulty.hpp"
#include "play/log.hpp"

namespace reckon::plate {
namespace {

using play::Attempt;
using play::Feedback;
using play::Options;
using play::Terms;

/// Those of the pool that have come up least often, so that none comes back until all the others have.
std::vector<Plate> least_seen(std::vector<Plate> pool, std::string_view log) {
  std::vector<int> times(Plate::count);
  int latest = -1;
  for (const play::Entry& entry : play::entries_of(log)) {
    const std::int64_t number = entry.puzzle.size() == 4 ? parse_integer(entry.puzzle).value_or(-1) : -1;
    if (number >= 0) ++times.at(latest = static_cast<int>(number));
  }
  std::erase(pool, Plate{latest});
  int fewest = play::largest_count;
  for (const Plate plate : pool) fewest = std::min(fewest, times[plate.number]);
  std::erase_if(pool, [&](Plate plate) { return times[plate.number] > fewest; });
  return pool;
}

/// Four plates of each level, from Easy up, and then Hard ones for as long as the clock runs.
std::vector<Deal> rising_deals(std::string_view seed, int count) {
  constexpr int per_level = 4;
  std::vector<Deal> deals;
  for (const Level level : {Level::easy, Level::medium, Level::hard}) {
    const int left = count - static_cast<int>(deals.size());
    if (left == 0) break;
    const int wanted = level == Level::hard ? left : std::min(left, per_level);
    for (const Deal& deal : deal_set({std::string(seed), wanted, level})) deals.push_back(deal);
  }
  return deals;
}

std::vector<Deal> deals_of(const Options& key, const std::string& seed, int count) {
  if (auto lesson = deal_lesson(key)) return std::move(*lesson);
  const Settings recipe = read_settings(key, {.level = std::nullopt});
  if (!key.contains("sprint")) return deal_set({seed, count, recipe.level, recipe.switches});
  if (!recipe.level) return rising_deals(seed, count);
  return deal_set({seed, std::min(count, static_cast<int>(plates_of(recipe.level).size())), recipe.level});
}

class Plates final : public play::Game {
 public:
  Plates()
      : Game({.title = "Plates",
              .noun = "plate",
              .format = "reckon-plates",
              .lendable = {"mode", "tools"},
              .groups = {"easy", "medium", "hard", "expert", "normal", "restricted", "eco"},
              .scores_entered = true,
              .scores_once = true,
              .usual_count = 1,
              .sprint = 180'000}) {}

  Options change_settings(const Options& settings, const Options& changes) const override {
    return to_options(read_settings(changes, read_settings(settings)));
  }

  Options read_recipe(const Options& link) const override {
    Options recipe = to_options(read_settings(link, {.level = std::nullopt}));
    std::erase_if(recipe, [](const auto& each) {
      return each.first == "mode" || each.second == "random" || each.second == "all";
    });
    return recipe;
  }

  std::optional<Attempt> read_puzzle(const Options& link) const override {
    const auto digits = play::text_in(link, "plate");
    if (!digits) return std::nullopt;
    const Plate plate = parse_plate(*digits);
    if (!profile(plate).options.tier()) {
      throw InputError(
          fmt::format("No equation is known for {}, so it cannot be played. Three digits are often too few.",
                      to_string(plate)));
    }
    Random random(seed_from(to_string(plate)));
    return attempt_at(issue(plate, random));
  }

  Options link_to(const Attempt& attempt) const override { return {{"plate", attempt.puzzle}}; }

  std::optional<Options> named_set(const Options& link, Date today, std::string_view log) const override {
    return lesson_key(link, today, log);
  }

  std::optional<int> difficulty(const Attempt& attempt) const override {
    const Plate plate = parse_plate(attempt.puzzle);
    return plate.is_in_atlas() ? std::optional(plate::difficulty(plate)) : std::nullopt;
  }

  void validate(const Attempt& attempt) const override {
    if (to_string(deal_of(attempt).plate) != attempt.puzzle)
      throw InputError(quote(attempt.puzzle) + " is no plate.");
    read_puzzle(link_to(attempt));
    read_settings({{"mode", attempt.mode}});
  }

  Attempt deal(const Options& options, play::Series& series, std::string_view log,
               std::string_view /*luck*/) const override {
    const Settings settings = read_settings(options);
    const ToolSet tools = settings.switches_apply() ? settings.switches.switched_on() : ToolSet::all();
    std::vector<Plate> pool = plates_of(settings.level);
    std::erase_if(pool, [&](Plate plate) { return !can_score(plate, tools, settings.mode); });
    Random random(derive_seed(seed_from(series.seed), series.index));
    series.index = (series.index + 1) % play::largest_count;
    return attempt_at(issue(random.pick(least_seen(std::move(pool), log)), random));
  }

  std::vector<Attempt> deal_set(const Options& key, std::string_view seed, std::size_t count) const override {
    return each_of(deals_of(key, std::string(seed), static_cast<int>(count)), attempt_at);
  }

  Attempt deal_daily(Date date) const override { return attempt_at(daily_deal(date)); }

  std::optional<std::string> objection(const Attempt& attempt, const Options& before,
                                       const Options& after) const override {
    const Challenge was(attempt, {.own = before});
    const Challenge is(attempt, {.own = after});
    if (is.switches_fit() || !was.switches_fit() || is.mode != was.mode) return std::nullopt;
    return fmt::format("{} needs a tool that is now off.", attempt.puzzle);
  }

  std::optional<Feedback> submit(Attempt& attempt, const Terms& terms, std::string_view text) const override {
    const Challenge challenge(attempt, terms);
    Feedback feedback = judge(challenge, text);
    if (feedback.outcome != play::Outcome::solved) return feedback;
    attempt.points = worth(attempt);
    attempt.status = play::Status::solved;
    attempt.answer = to_text(expr::read_equation(text).value());
    attempt.mode = name(challenge.mode);
    feedback.message = attempt.points > 0
                           ? fmt::format("Correct! You earn {}.", counted(attempt.points, "point"))
                           : "Correct!";
    return feedback;
  }

  Feedback submit_again(Attempt& attempt, const Terms& terms, std::string_view text) const override {
    const Challenge challenge(attempt, terms);
    Feedback feedback = judge(challenge, text);
    if (feedback.outcome != play::Outcome::solved && feedback.outcome != play::Outcome::retry)
      return feedback;
    if (!challenge.plate.is_in_atlas())
      return {play::Outcome::noted, "Correct! This plate has no more points to give."};
    std::vector<expr::Equation> answers = answers_found(attempt);
    answers.push_back(expr::read_equation(text).value());
    const IdeaTally tally = tally_ideas(challenge.plate, answers, challenge.tools_left_on());
    if (!tally.last_is_new)
      return {play::Outcome::retry,
              "True, but it is an idea that you have found already, written another way."};
    const std::string written = to_text(answers.back());
    attempt.draft.clear();
    if (attempt.note.size() + written.size() < play::longest_text) attempt.note += written + "\n";
    if (!tally.last_place) return {play::Outcome::noted, "A new idea, and one that is not even on the list!"};
    return {play::Outcome::noted,
            fmt::format("A new idea! You have found {} of {}.", tally.found, tally.listed)};
  }

  std::optional<Feedback> hint(Attempt& attempt, const Terms& /*terms*/) const override {
    if (attempt.hints >= most_hints) return no_more_hints();
    ++attempt.hints;
    return std::nullopt;
  }

  std::optional<Feedback> act(Attempt& attempt, const Terms& terms,
                              const play::BoardMove& move) const override {
    if (!std::holds_alternative<play::move::Goal>(move)) return Game::act(attempt, terms, move);
    if (Challenge(attempt, terms).mode != Mode::eco) return play::refusal("Only Eco has a goal.");
    attempt.note = goal_shown;
    return std::nullopt;
  }

  void conclude(Attempt& attempt, const Terms& terms) const override {
    attempt.status = play::Status::shown;
    attempt.mode = name(Challenge(attempt, terms).mode);
  }

  std::vector<std::string> groups(const Attempt& attempt) const override {
    std::vector<std::string> names{std::string(name(profile(parse_plate(attempt.puzzle)).level()))};
    if (!attempt.mode.empty()) names.push_back(attempt.mode);
    return names;
  }

  std::string caption(const Attempt& attempt) const override {
    std::string caption = (deal_of(attempt).night ? "🌙 " : "🚗 ") + attempt.puzzle;
    for (const std::string& group : groups(attempt)) caption += " · " + capitalised(group);
    return caption;
  }

  std::optional<std::string> share_of(const play::Run& run) const override {
    if (!run.day()) return std::nullopt;
    constexpr std::array<std::string_view, Stars::most + 1> squares{"⬜", "🟧", "🟨", "🟩"};
    std::string row;
    int stars = 0;
    for (const Attempt& attempt : run.attempts) {
      const int its_stars = stars_of(attempt).count;
      row += squares.at(its_stars);
      stars += its_stars;
    }
    return fmt::format("Reckon {} {} {}/{} ⭐", to_string(*run.day()), row, stars,
                       Stars::most * run.attempts.size());
  }
};

}  // namespace

const play::Game& game() {
  static const Plates plates;
  return plates;
}

std::vector<expr::Equation> answers_found(const play::Attempt& attempt) {
  std::vector<expr::Equation> answers;
  const std::string all = attempt.answer + "\n" + attempt.note;
  for (const std::string_view text : split(all, "\n")) {
    auto answer = expr::read_equation(text);
    if (answer && check(parse_plate(attempt.puzzle), *answer).verdict == expr::Verdict::correct)
      answers.push_back(std::move(*answer));
  }
  return answers;
}

play::Attempt attempt_at(const Deal& deal) {
  return Attempt::at(to_string(deal.plate),
                     std::string(issuers.at(deal.issuer).id) + (deal.night ? " night" : ""));
}

Deal deal_of(const play::Attempt& attempt) {
  return {parse_plate(attempt.puzzle), issuer_named(first_word(attempt.look)),
          attempt.look.ends_with(" night")};
}

}  // namespace reckon::plate
