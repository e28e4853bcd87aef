#include "api/plate/play.hpp"

#include <algorithm>
#include <utility>

#include "api/play/version_1.hpp"
#include "expr/read.hpp"
#include "plate/check.hpp"
#include "plate/game/answers.hpp"
#include "plate/game/game.hpp"
#include "plate/game/hints.hpp"

namespace reckon::api::plates {
namespace {

Ending ending_of(const play::Attempt& attempt, const plate::Challenge& challenge, bool shows_key) {
  Ending ending;
  if (auto equation = expr::read_equation(attempt.answer)) {
    const plate::Measure measure = plate::check(challenge.plate, *equation).measure;
    ending.yours = plate::typeset({std::move(*equation), measure});
  }
  if (!shows_key) return ending;
  const plate::AnswerKey key = answer_key(challenge.plate, challenge.tools_left_on());
  ending.basic = typeset(challenge.taught ? hinted_answer(challenge) : key.basic);
  if (key.shortest) ending.shortest = typeset(*key.shortest);
  return ending;
}

Board board_of(const play::Save& save) {
  const play::Attempt& attempt = *save.in_play();
  const play::Terms terms = terms_of(save);
  const plate::Challenge challenge(attempt, terms);
  const plate::Settings own = plate::read_settings(save.settings);
  Board board{written(plate::deal_of(attempt)), plate::pick_of(own.level), challenge.mode, own.switches,
              own.switches_apply()};
  if (!attempt.is_over() && !challenge.switches_fit()) {
    board.remark = "In this mode the plate needs a tool that is off, so all of its tools are back for now.";
  }
  board.typing = {challenge.plate, challenge.working_keys(), challenge.mode == plate::Mode::normal};
  board.hints = hints(challenge, attempt.hints);
  board.hints_left = plate::hints_left(attempt, terms);
  if (challenge.mode == plate::Mode::eco) board.goal.emplace();
  if (board.goal && (attempt.note == plate::goal_shown || attempt.is_over())) {
    board.goal->operations = shortest(challenge.plate, challenge.tools_left_on()).value().measure.operations;
  }
  board.worth = attempt.is_over() ? attempt.points : plate::worth(attempt);
  if (attempt.is_over()) board.ending = ending_of(attempt, challenge, terms.allows_answers());
  if (board.ending) board.ending->review = review_of(save, challenge);
  board.mode_is_fixed = save.run && save.run->key.contains("mode");
  board.today = today_of(save);
  board.lesson = lesson_of(save);
  return board;
}

}  // namespace

Played<Board> take_turn(const PlayRequest& request) {
  Played<Board> played = play_turn(plate::game(), version_1::read_plates, board_of, request);
  if (played.view.past) played.board.trip = trip_of(played.state);
  return played;
}

}  // namespace reckon::api::plates
