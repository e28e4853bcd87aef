#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "json/value.hpp"

namespace reckon::cli {

/// The text of a terminal game's save, kept in `$XDG_STATE_HOME/reckon/NAME.json`.
///
/// Each move starts from the file, under a lock, so two terminals do not undo each other's progress.
/// A damaged file is set aside, never overwritten. While saving fails the game plays on from memory, and
/// every move tries again.
class SavedGame {
 public:
  /// Nothing, when there is no save yet.
  using Text = std::optional<std::string>;
  /// Takes the save and gives the next one. It refuses a save by throwing an InputError with `bad_save`.
  using Move = std::function<std::string(const Text& save)>;

  explicit SavedGame(std::string_view name);

  /// Makes the move and stores what it gives. If it refuses the save, it is made again with none.
  void update(const Move& move);
  /// The same, for a move that takes the save as JSON: absent when there is none yet. If the save is still
  /// what the last move gave, `carry_on` is called in its place, so that a long one need not be parsed.
  void update_json(const std::function<std::string(const json::Value& state)>& move,
                   const std::function<std::string()>& carry_on = {});

 private:
  void load();
  void store();
  void set_aside(std::string_view reason);
  std::filesystem::path unused_name(std::string_view ending) const;
  bool succeeds(const std::function<void()>& step);

  std::filesystem::path path_;
  Text text_;
  Text stored_;          ///< What the file held when it was last read or written.
  bool is_own_ = false;  ///< The text came from the last move, and not from the file.
  bool failing_ = false;
};

}  // namespace reckon::cli
