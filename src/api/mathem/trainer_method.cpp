#include "api/mathem/handlers.hpp"
#include "api/mathem/read.hpp"
#include "api/mathem/write.hpp"
#include "mathem/trainer.hpp"

namespace reckon::mathem {
namespace {

constexpr api::SaveFormat trainer_format{"reckon-mathem-trainer", 1};
constexpr std::array<std::string_view, 6> phase_names{"stage-1", "ready",     "shuffling",
                                                      "stage-2", "resetting", "solved"};
constexpr std::array<std::string_view, 6> response_names{"none",   "ignored", "key",
                                                         "opened", "strike",  "solved"};

enum class TrainerMove { view, start, digit, back, submit, button, finish };
constexpr std::array<std::string_view, 7> trainer_moves{"view",   "new",    "digit", "back",
                                                        "submit", "button", "finish"};

Json trainer_save(const Trainer& trainer) {
  return {{"format", trainer_format.name}, {"version", trainer_format.version},
          {"seed", trainer.seed},          {"phase", name_in(phase_names, trainer.phase)},
          {"entry", trainer.entry},        {"strikes", trainer.strikes},
          {"attempts", trainer.attempts},  {"first_time", to_text(trainer.first_time)},
          {"time", to_text(trainer.time)}, {"missed", or_null(trainer.missed)}};
}

Trainer load_trainer(const Field& save) {
  const auto phase = read_choice<Phase>(save["phase"], phase_names);
  Trainer trainer{.seed = save["seed"].string(),
                  .phase = phase,
                  .entry = save["entry"].wide_integer(0, answer_modulus - 1),
                  .strikes = save["strikes"].integer(0, Trainer::most_counted),
                  .attempts = save["attempts"].integer(phase <= Phase::ready ? 0 : 1,
                                                       phase == Phase::stage_1 ? 0 : Trainer::most_counted),
                  .first_time = parse_moment(save["first_time"].string()),
                  .time = parse_moment(save["time"].string())};
  if (save["missed"]) trainer.missed = save["missed"].wide_integer(0, answer_modulus - 1);
  return trainer;
}

Json review_json(const Review& review) {
  return {{"submitted", review.submitted},
          {"explanation", review.explanation},
          {"shuffles", json_of(review.shuffles)},
          {"solution", json_of(review.solution, review.inputs)}};
}

Json trainer_view(const Trainer& trainer, Response response) {
  const Deal dealt = trainer.dealt();
  return {{"seed", trainer.seed},
          {"phase", name_in(phase_names, trainer.phase)},
          {"bomb", json_of(dealt.bomb)},
          {"tiles", list_of(dealt.board, [](Tile tile) { return to_text(tile); })},
          {"layout", trainer.layout()},
          {"face_up", trainer.tiles_are_face_up()},
          {"hatch_open", trainer.hatch_is_open()},
          {"keypad_active", trainer.keypad_is_active()},
          {"display", trainer.display()},
          {"strikes", trainer.strikes},
          {"shuffles", json_of(trainer.shuffles())},
          {"time", to_text(trainer.time)},
          {"event", name_in(response_names, response)},
          {"miss", or_null(trainer.review(), review_json)},
          {"pace",
           {{"flip", pace::flip},
            {"shuffle", pace::shuffle},
            {"show", pace::show},
            {"slide_back", pace::slide_back}}}};
}

Response make_move(Trainer& trainer, const Field& move, Moment now) {
  switch (read_choice<TrainerMove>(move["type"], trainer_moves)) {
    case TrainerMove::view: break;
    case TrainerMove::start: trainer = Trainer::start(move["seed"].seed_word(), now); break;
    case TrainerMove::digit: return trainer.press_digit(move["digit"].integer(0, 9));
    case TrainerMove::back: return trainer.press_back();
    case TrainerMove::submit: return trainer.submit();
    case TrainerMove::button: return trainer.press_button();
    case TrainerMove::finish: return trainer.finish(now);
  }
  return Response::none;
}

}  // namespace

Json play_method(const Field& params) {
  const Moment now = parse_moment(params["now"].string());
  const Field move = params["move"];
  // With no save yet, a move's own seed or else the time deals the first module.
  Trainer trainer = params["state"]
                        ? read_save(params["state"], trainer_format, load_trainer)
                        : Trainer::start(move["seed"] ? move["seed"].seed_word() : to_text(now), now);
  const Response response = make_move(trainer, move, now);
  return {{"state", trainer_save(trainer)}, {"view", trainer_view(trainer, response)}};
}

}  // namespace reckon::mathem
