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
  explicit SavedGame(std::string_view name);

  /// Makes the move and stores the save that it gives. The state is absent when there is no save yet. If the
  /// move refuses it, by an InputError with `bad_save`, it is made again with none. If the save is still what
  /// the last move gave, `carry_on` is called in its place, so that a long one need not be parsed.
  void update_json(const std::function<std::string(const json::Value& state)>& move,
                   const std::function<std::string()>& carry_on = {});

 private:
  using Text = std::optional<std::string>;
  using Move = std::function<std::string(const Text& save)>;

  void update(const Move& move);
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
