#include "together/games.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/residue.hpp"
#include "core/text.hpp"
#include "digits/game/challenge.hpp"
#include "digits/game/game.hpp"
#include "expr/mathml.hpp"
#include "expr/print.hpp"
#include "expr/read.hpp"
#include "plate/game/answers.hpp"
#include "plate/game/game.hpp"
#include "plate/game/rules.hpp"
#include "plate/teach/written_idea.hpp"
#include "play/source.hpp"
#include "target/countdown/contest.hpp"
#include "target/countdown/game.hpp"
#include "target/play/game.hpp"
#include "target/play/problem.hpp"

namespace reckon::together {
namespace {

/// Algebra knows the four operations and the minus sign. Any other operator gives an arbitrary residue, which
/// is the same whenever its operands are.
Residue step_as_algebra(expr::Op op, Residue left, Residue right) {
  if (op == expr::Op::negate) return -left;
  if (op == expr::Op::add) return left + right;
  if (op == expr::Op::subtract) return left - right;
  if (op == expr::Op::multiply) return left * right;
  if (op == expr::Op::divide) return left * right.inverse();
  return Residue::arbitrary(derive_seed(derive_seed(left.bits(), right.bits()), static_cast<int>(op)));
}

/// The expression's value when each number stands for an arbitrary residue. Reordering, regrouping and moving
/// signs leave that alone, so (6 − 2) × (5 + 1) and (1 + 5) × (6 − 2) agree, but not (6 + 2) × (5 − 1).
Residue as_algebra(const expr::Tree& tree) {
  std::vector<Residue> values;
  for (const expr::Node& node : tree) {
    if (node.op == expr::Op::number) {
      values.push_back(Residue::arbitrary(derive_seed(node.literal.digits, node.literal.decimals)));
    } else {
      values.push_back(
          step_as_algebra(node.op, values[node.left], is_unary(node.op) ? Residue() : values[node.right]));
    }
  }
  return values.back();
}

ShownAnswer show_equation(const play::Puzzle& /*plate*/, std::string_view answer) {
  const expr::Equation equation = expr::read_equation(answer).value();
  return {to_text(equation), to_mathml(equation),
          (as_algebra(equation.left) - as_algebra(equation.right)).bits()};
}

ShownAnswer show_plate(const play::Puzzle& puzzle, std::string_view answer) {
  ShownAnswer shown = show_equation(puzzle, answer);
  if (puzzle.size() == 4) shown.idea = plate::idea_of(expr::read_equation(answer).value());
  return shown;
}

template <expr::Dialect dialect>
ShownAnswer show_expression(const play::Puzzle& /*numbers*/, std::string_view answer) {
  const expr::Tree tree = expr::read_expression(answer, dialect).value();
  return {to_text(tree, dialect), to_mathml(tree), as_algebra(tree).bits()};
}

std::string title_of_plate(const play::Puzzle& plate) { return plate; }

std::string title_of_hand(const play::Puzzle& hand) {
  const target::Problem problem(target::link_to_numbers(hand));
  return fmt::format("{} → {}", target::to_string(problem.hand), problem.rules.target);
}

std::string title_of_round(const play::Puzzle& puzzle) {
  const target::countdown::Round round = target::countdown::read_round(target::link_to_numbers(puzzle));
  return fmt::format("{} → {}", target::to_string(round.tiles), round.target);
}

std::optional<std::string> solve_plate(const play::Attempt& attempt, const play::Terms& terms) {
  const plate::Challenge challenge(attempt, terms);
  const plate::AnswerKey key = answer_key(challenge.plate, challenge.tools_left_on());
  return to_text(
      (challenge.mode == plate::Mode::eco ? key.shortest.value_or(key.basic) : key.basic).equation);
}

std::optional<std::string> solve_hand(const play::Attempt& attempt, const play::Terms& /*terms*/) {
  const target::Problem problem(attempt);
  const target::Finding found = problem.find_from(problem.table());
  return found.solution ? std::optional(found.solution->text) : std::nullopt;
}

std::optional<std::string> solve_round(const play::Attempt& attempt, const play::Terms& /*terms*/) {
  return to_text(solve(target::countdown::read_round(target::link_to_numbers(attempt.puzzle))).expression,
                 expr::Dialect::target);
}

std::string title_of_digits(const play::Puzzle& puzzle) { return digits::Challenge(puzzle).title(); }

ShownAnswer show_digits(const play::Puzzle& puzzle, std::string_view answer) {
  return digits::Challenge(puzzle).puzzle.target ? show_expression<expr::Dialect::plates>(puzzle, answer)
                                                 : show_equation(puzzle, answer);
}

std::optional<std::string> solve_digits(const play::Attempt& attempt, const play::Terms& terms) {
  const digits::Key key = key_to(digits::Challenge(attempt.puzzle, terms.link));
  return key.preferred ? std::optional(digits::to_text(*key.preferred)) : std::nullopt;
}

play::Source source_named(GameName name, const play::Options& link) {
  // A set that is shared was dealt somewhere already, so none is too early, and none is left to luck.
  const auto lacks_date = [&](std::string_view key) {
    return link.contains(key) && !is_digit(play::text_in(link, key).value_or("today")[0]);
  };
  const bool is_vague = (link.contains("sprint") && !play::text_in(link, "sprint")) || lacks_date("daily") ||
                        lacks_date("today");
  const std::optional<play::Source> source = is_vague ? std::nullopt : source_of_stored(game_of(name), link);
  if (!source) throw InputError(fmt::format("That link names no set of {}.", game_of(name).facts.title));
  return *source;
}

}  // namespace

const GameRow& row_of(GameName name) {
  static const std::array rows{
      GameRow{plate::game(), false, title_of_plate, show_plate, solve_plate},
      GameRow{target::game(), false, title_of_hand, show_expression<expr::Dialect::target>, solve_hand},
      GameRow{target::countdown::game(), true, title_of_round, show_expression<expr::Dialect::target>,
              solve_round},
      GameRow{digits::game(), false, title_of_digits, show_digits, solve_digits},
  };
  return rows.at(static_cast<std::size_t>(name));
}

std::optional<GameName> game_numbered(std::uint64_t number) {
  return number < json::detail::enumerators<GameName>.size() ? std::optional(static_cast<GameName>(number))
                                                             : std::nullopt;
}

play::Options key_of(GameName name, const play::Options& link) { return source_named(name, link).key; }

Set::Set(GameName name, const play::Options& link, std::size_t length)
    : Set(name, link, std::vector<play::Attempt>()) {
  play::Run run = deal_run(game_of(name), {terms.kind, key});
  lengthen(game_of(name), run, length);
  puzzles = std::move(run.attempts);
}

Set::Set(GameName name, const play::Options& link, std::vector<play::Attempt> dealt)
    : game(name), puzzles(std::move(dealt)) {
  const play::Game& played = game_of(name);
  play::Source source = source_named(name, link);
  terms = {source.kind, played.change_settings({}, {}), play::overlaid(source.key, lent_by(played, link))};
  key = std::move(source.key);
}

play::Options Set::link_to(std::size_t index) const {
  return play::overlaid(game_of(game).link_to(puzzles.at(index)), lent_by(game_of(game), terms.link));
}

play::Feedback Set::answer(std::size_t index, std::string_view text, play::Mark& mark) const {
  const play::Game& played = game_of(game);
  play::Attempt attempt = puzzles.at(index);
  attempt.hints = mark.hints;
  attempt.practice = mark.spoiled;
  const std::optional<play::Feedback> feedback = text.empty()
                                                     ? played.act(attempt, terms, play::move::NoSolution{})
                                                     : played.submit(attempt, terms, text);
  if (!attempt.is_over() && !attempt.answer.empty()) played.conclude(attempt, terms);

  const bool solves = attempt.status == play::Status::solved;
  const bool is_better = solves || attempt.points > mark.points;
  if (is_better && mark.status != play::Status::solved) {
    mark.puzzle = attempt.puzzle;
    mark.answer = attempt.answer;
    mark.points = attempt.points;
    if (solves) mark.status = play::Status::solved;
  }
  return feedback.value_or(play::Feedback{play::Outcome::illegal, "That is only part of an answer."});
}

}  // namespace reckon::together
