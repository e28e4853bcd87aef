#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "api/json.hpp"

namespace reckon::cli {

/// A terminal game on a `GAME.play` method, kept in `$XDG_STATE_HOME/reckon/NAME.json`.
///
/// Each move starts from the file, under a lock, so two terminals do not undo each other's progress.
/// A damaged file is set aside, never overwritten. If saving fails the game says so once and plays on.
class SavedGame {
 public:
  SavedGame(std::string_view name, std::string_view method);

  /// Calls the method with `params` and the saved `state`, stores the new state, and returns the result.
  api::Json play(api::Json params);

 private:
  api::Json call_with_state(api::Json& params) const;
  void load();
  void store();
  void set_aside(std::string_view reason);
  void stop_saving(std::string_view reason);

  std::filesystem::path path_;
  std::string method_;
  api::Json state_;
  bool saving_ = true;
};

}  // namespace reckon::cli
