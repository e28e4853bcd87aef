#include "plate/game/moves.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "expr/tokens.hpp"
#include "plate/atlas.hpp"
#include "plate/game/rules.hpp"

namespace reckon::plate {
namespace {

bool is_daily(const Puzzle& puzzle) { return std::holds_alternative<source::Daily>(puzzle.source); }

/// Makes one move on a game.
class Mover {
 public:
  explicit Mover(Turn& turn)
      : game_(turn.game), puzzle_(game_.puzzle), history_(game_.history), reply_(turn.reply) {}

  void operator()(move::Look /*nothing*/) {}

  void operator()(const move::Draft& draft) {
    expr::require_answer_text(draft.text);
    puzzle_.draft = draft.text;
  }

  void operator()(const move::Submit& submit) {
    reply_.feedback = judge(game_, submit.text);
    puzzle_.draft = submit.text;
    if (reply_.feedback->outcome != Outcome::solved || puzzle_.ending) return;
    if (is_at_stake(game_)) score(reply_.feedback->points);
    history_.solved.set(game_.plate().number);
    finish({submit.text, game_.mode, reply_.feedback->points});
  }

  void operator()(move::Hint /*nothing*/) {
    if (puzzle_.ending) {
      reply_.notice = "This puzzle is over, so there is nothing left to hint at.";
    } else if (puzzle_.hints == most_hints) {
      reply_.notice = "You have had all four hints.";
    } else {
      ++puzzle_.hints;
    }
  }

  void operator()(move::ShowGoal /*nothing*/) {
    if (game_.mode == Mode::eco) {
      puzzle_.goal_shown = true;
    } else {
      reply_.notice = "Only Eco has a goal.";
    }
  }

  void operator()(move::Reveal /*nothing*/) {
    if (puzzle_.ending) return;
    if (is_at_stake(game_)) {
      game_.streak = 0;
      ++level_record().shown;
    }
    finish({std::nullopt, game_.mode});
  }

  void operator()(move::Next /*nothing*/) {
    if (is_at_stake(game_)) ++level_record().skipped;
    if (game_.waiting) {
      reply_.notice = "Here is the plate that was waiting.";
      begin(game_.waiting->deal, game_.waiting->source);
      return;
    }
    const auto* const set = std::get_if<source::Set>(&puzzle_.source);
    if (set != nullptr && set->index + 1 < set->recipe.count) {
      (*this)(move::OpenSet{set->recipe, set->index + 1});
      return;
    }
    if (set != nullptr) reply_.notice = "That was the last plate of the set. Here is a new one.";
    deal();
  }

  void operator()(const move::PickLevel& pick) {
    game_.pick = pick.level;
    deal();
  }

  void operator()(const move::SetSwitches& change) {
    game_.switches = change.switches;
    if (puzzle_.ending || !std::holds_alternative<source::Dealt>(puzzle_.source) || switches_fit(game_))
      return;
    reply_.notice =
        fmt::format("{} needs a tool that is now off, so here is a new plate.", to_string(game_.plate()));
    deal();
  }

  void operator()(const move::Open& open) {
    if (open.plate == game_.plate()) return;
    Random random = next_random();
    begin(issue(open.plate, random), source::Typed{});
  }

  void operator()(const move::Daily& daily) {
    // A friend's link may come from a time zone where it is already tomorrow.
    if (day_number(daily.date) > day_number(daily.today) + 1) {
      throw InputError(fmt::format("The plate for {} has not been issued yet.", to_string(daily.date)));
    }
    if (puzzle_.source == Source(source::Daily{daily.date})) return;
    begin(daily_deal(daily.date), source::Daily{daily.date});
    if (const auto day = history_.days.find(daily.date); day != history_.days.end()) {
      puzzle_.hints = day->second.hints;
      puzzle_.ending = day->second.ending;
      puzzle_.draft = puzzle_.ending->answer.value_or("");
      reply_.notice.reset();
    }
  }

  void operator()(const move::OpenSet& open) {
    const auto* const set = std::get_if<source::Set>(&puzzle_.source);
    if (set != nullptr && set->recipe == open.recipe && open.index.value_or(set->index) == set->index) return;
    const std::vector<Deal> deals = deal_set(open.recipe);
    const auto is_open = [&](const Deal& each) { return !history_.closed[each.plate.number]; };
    const auto first_open = std::find_if(deals.begin(), deals.end(), is_open) - deals.begin();
    const int index = open.index.value_or(static_cast<int>(first_open) % open.recipe.count);
    begin(deals.at(index), source::Set{open.recipe, index});
  }

  /// Deals at the picked level, without repeats until its pool is used up.
  void deal() {
    const ToolSet tools = switches_apply(game_) ? game_.switches.switched_on() : ToolSet::all();
    std::vector<Plate> pool = plates_of(game_.pick);
    std::erase_if(
        pool, [&](Plate plate) { return plate == game_.plate() || !can_score(plate, tools, game_.mode); });
    const auto is_seen = [&](Plate plate) { return history_.seen.test(plate.number); };
    if (std::all_of(pool.begin(), pool.end(), is_seen)) {
      for (const Plate plate : pool) history_.seen.reset(plate.number);
    }
    std::erase_if(pool, is_seen);

    Random random = next_random();
    const Plate plate = random.pick(pool);
    history_.closed.reset(plate.number);
    history_.hints.erase(plate);
    begin(issue(plate, random), source::Dealt{});
  }

 private:
  Random next_random() { return Random(derive_seed(seed_from(game_.seed), game_.deals++)); }
  LevelRecord& level_record() { return history_.of(profile(game_.plate()).level()); }

  void begin(const Deal& next, Source origin) {
    Puzzle puzzle{next, std::move(origin)};
    if (is_at_stake(game_)) leave_unsolved_for(puzzle);
    if (game_.waiting && !is_daily(puzzle)) end_wait(puzzle);
    puzzle_ = std::move(puzzle);
    if (const auto owed = history_.hints.extract(game_.plate())) puzzle_.hints = owed.mapped();
    history_.seen.set(game_.plate().number);
    if (!is_at_stake(game_))
      reply_.notice = "You have finished this plate before, so this time it is just for fun.";
  }

  void leave_unsolved_for(const Puzzle& next) {
    if (puzzle_.hints > 0) history_.hints[game_.plate()] = puzzle_.hints;
    if (next.deal.plate == game_.plate()) return;
    if (is_daily(next) && !is_daily(puzzle_)) {
      game_.waiting = puzzle_;
    } else {
      game_.streak = 0;
    }
  }

  /// The waiting plate either carries on as `next`, or is left for good.
  void end_wait(Puzzle& next) {
    const Puzzle waiting = *std::exchange(game_.waiting, std::nullopt);
    if (next.deal.plate == waiting.deal.plate) {
      next = waiting;
    } else if (!history_.closed[waiting.deal.plate.number]) {
      game_.streak = 0;
    }
  }

  void score(int points) {
    game_.points += points;
    history_.best_streak = std::max(history_.best_streak, ++game_.streak);
    ++level_record().solved;
    if (puzzle_.hints == 0) ++level_record().unaided;
    ++history_.solves_by_mode.at(static_cast<std::size_t>(game_.mode));
  }

  void finish(const Ending& ending) {
    puzzle_.ending = ending;
    history_.closed.set(game_.plate().number);
    if (const auto* const daily = std::get_if<source::Daily>(&puzzle_.source)) {
      history_.days[daily->date] = {puzzle_.hints, ending};
    }
  }

  Game& game_;
  Puzzle& puzzle_;
  History& history_;
  Reply& reply_;
};

std::string streak_question(const Game& game, const Move& move) {
  const char* cause = "Leaving this plate unsolved";
  if (std::holds_alternative<move::Reveal>(move.action)) cause = "Showing the answer";
  if (std::holds_alternative<move::SetSwitches>(move.action))
    cause = "This plate needs that tool, and leaving it";
  if (!is_at_stake(game)) cause = "A plate is still waiting behind the daily one. Leaving it unsolved";
  return fmt::format("{} ends your streak of {}. Go ahead?", cause, game.streak);
}

}  // namespace

Game new_game(std::string seed) {
  Turn turn{{.seed = std::move(seed)}};
  Mover(turn).deal();
  return std::move(turn.game);
}

Turn play(const Game& game, const Move& move) {
  Turn turn{game};
  turn.game.mode = move.mode.value_or(game.mode);
  std::visit(Mover(turn), move.action);
  if (turn.game.streak < game.streak && !move.confirmed)
    return {game, {.confirm = streak_question(game, move)}};

  const bool changed = turn.game.mode != game.mode || turn.game.plate() != game.plate();
  if (changed && !turn.game.puzzle.ending && !switches_fit(turn.game)) {
    turn.reply.notice =
        "In this mode the plate needs a tool that is off, so all of its tools are back for now.";
  }
  return turn;
}

}  // namespace reckon::plate
