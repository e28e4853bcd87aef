#include "api/play/turn.hpp"

namespace reckon::api {

play::Save open_save(const play::Game& game, Migration migrate, const PlayRequest& request) {
  if (request.opened != nullptr) return *request.opened;
  play::Save save = new_save(game, request.luck);
  if (!request.state) return save;
  try {
    if (json::version_of(request.state, game.facts.format, play::save_version) == 1 && migrate != nullptr) {
      migrate(request.state, request.today, save);
      save.since = request.now;
    } else {
      json::read_into(request.state, save);
    }
    validate(game, save);
  } catch (const InputError& error) {
    if (error.code() == ErrorCode::unknown_method) throw;
    throw InputError(ErrorCode::bad_save, error.what());
  }
  return save;
}

}  // namespace reckon::api
