#include "api/digits/play.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "digits/game/game.hpp"
#include "digits/game/hints.hpp"

namespace reckon::api {
namespace {

DigitsEnding digits_ending(const digits::Challenge& challenge, const play::Attempt& attempt, bool shows_key) {
  DigitsEnding ending;
  if (digits::Check yours = check(challenge.puzzle, attempt.answer); !yours.rule) {
    ending.yours = digits::written(digits::Answer{std::move(yours.answer), yours.measure}, true);
  }
  if (!shows_key) return ending;
  const digits::Key key = key_to(challenge);
  ending.shortest = digits::written(key.shorter ? key.shorter : key.preferred, true);
  if (key.shorter) ending.in_order = digits::written(key.preferred, true);
  if (!key.preferred && !ending.yours) ending.remark = lack_of_answer(key);
  return ending;
}

std::vector<DigitsSquare> squares_of(const digits::Challenge& challenge, const play::Run& run) {
  std::vector<DigitsSquare> squares;
  squares.reserve(run.attempts.size());
  std::int64_t target = challenge.preset.targets->from;
  for (const play::Attempt& attempt : run.attempts) {
    std::string spent = attempt.answer;
    std::erase_if(spent, [](char character) { return !is_digit(character); });
    squares.push_back(
        {target++, attempt.status, challenge.preset.prefers_order && spent == challenge.puzzle.digits});
  }
  return squares;
}

DigitsBoard digits_board(const play::Save& save) {
  const play::Attempt& attempt = *save.in_play();
  const play::Terms terms = terms_of(save);
  const digits::Challenge challenge(attempt.puzzle, terms.deciding("order"), attempt.answer);
  const digits::Puzzle& puzzle = challenge.puzzle;
  DigitsBoard board{written_preset(challenge.preset),
                    challenge.shown,
                    puzzle.target,
                    challenge.day.has_value(),
                    digits::date_order_in(terms.deciding("order")),
                    {{plate::parse_plate(puzzle.digits), puzzle.rules.tools.switches(), true},
                     puzzle.rules.order,
                     puzzle.target.has_value()}};
  if (digits::is_on_board(save)) board.squares = squares_of(challenge, *save.run);
  if (attempt.is_over()) {
    board.ending = digits_ending(challenge, attempt, terms.allows_answers());
    return board;
  }
  board.hints = hints(challenge, attempt.hints);
  board.hints_left = plate::hints_left(attempt, terms);
  return board;
}

}  // namespace

Played<DigitsBoard> play_digits(const PlayRequest& request) {
  Played<DigitsBoard> played{open_save(digits::game(), nullptr, request)};
  play::Reply reply = digits::take_turn(played.state, request);
  played.view = view_of(digits::game(), played.state, request, std::move(reply));
  played.board = digits_board(played.state);
  return played;
}

}  // namespace reckon::api
