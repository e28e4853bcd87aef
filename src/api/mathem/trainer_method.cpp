#include "api/mathem/trainer_method.hpp"

#include "api/saves.hpp"

namespace reckon::mathem {

BOOST_DESCRIBE_STRUCT(Record, (), (score, best_time, log))
BOOST_DESCRIBE_STRUCT(Trainer, (),
                      (seed, phase, entry, strikes, attempts, first_time, time, missed, spent, record))

constexpr void annotate(json::Notes<Record>& notes) {
  notes[&Record::best_time].within(0, play::latest_time);
}

constexpr void annotate(json::Notes<Trainer>& notes) {
  notes[&Trainer::spent].within(0, play::latest_time);
  notes[&Trainer::seed].required();
  notes[&Trainer::phase].required();
  notes[&Trainer::entry].within(0, answer_modulus - 1);
  notes[&Trainer::strikes].within(0, Trainer::most_counted);
  notes[&Trainer::attempts].within(0, Trainer::most_counted);
  notes[&Trainer::first_time].required();
  notes[&Trainer::time].required();
  notes[&Trainer::missed].within(0, answer_modulus - 1);
}

constexpr api::SaveFormat trainer_format{"reckon-mathem-trainer", 2};

namespace {

/// Version 1 had no record, and did not time its module.
Trainer load_trainer(const json::Value& state) {
  return read_save(state, trainer_format, [&](int /*version*/) {
    auto trainer = json::read<Trainer>(state);
    if (trainer.attempts == 0 ? trainer.phase > Phase::ready : trainer.phase == Phase::stage_1)
      state["attempts"].reject("the number of shuffles that led to this phase");
    return trainer;
  });
}

/// With no save yet, a move's own seed or else the time deals the first module.
Trainer first_trainer(const PlayRequest& request) {
  const auto* view = std::get_if<train::View>(&request.move);
  return Trainer::start(view != nullptr && view->seed ? view->seed->word : to_text(request.now), request.now);
}

struct Finger {
  Trainer& trainer;
  Moment now;

  Response operator()(const train::View& /*move*/) { return Response::none; }
  Response operator()(const train::New& move) { return trainer.restart(move.seed.word, now), Response::none; }
  Response operator()(train::Digit move) { return trainer.press_digit(move.digit); }
  Response operator()(train::Back /*move*/) { return trainer.press_back(); }
  Response operator()(train::Submit move) { return trainer.note_time(move.spent), trainer.submit(); }
  Response operator()(train::Button /*move*/) { return trainer.press_button(); }
  Response operator()(train::Finish /*move*/) { return trainer.finish(now); }
};

TrainerView trainer_view(const Trainer& trainer, Response response) {
  const Deal dealt = trainer.dealt();
  const play::Score& score = trainer.record.score;
  TrainerView view{
      trainer.seed,
      trainer.phase,
      view_of(dealt.bomb),
      dealt.board,
      trainer.layout(),
      trainer.tiles_are_face_up(),
      trainer.hatch_is_open(),
      trainer.keypad_is_active(),
      trainer.display(),
      trainer.strikes,
      view_of(trainer.shuffles()),
      trainer.time,
      response,
      trainer.spent,
      {score.all.solved, score.all.shown, score.streak, score.best_streak, trainer.record.best_time}};
  if (const auto review = trainer.review())
    view.miss = {review->submitted, review->explanation, view_of(review->shuffles),
                 view_of(review->solution, review->inputs)};
  return view;
}

}  // namespace

PlayResult play_method(const PlayRequest& request) {
  Trainer trainer = request.state ? load_trainer(request.state) : first_trainer(request);
  const Response response = std::visit(Finger{trainer, request.now}, request.move);
  return {write_save(trainer, trainer_format), trainer_view(trainer, response)};
}

}  // namespace reckon::mathem
