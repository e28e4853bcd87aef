#include "cli/saved_game.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "api/limits.hpp"
#include "cli/files.hpp"
#include "cli/system.hpp"

namespace reckon::cli {

namespace fs = std::filesystem;

SavedGame::SavedGame(std::string_view name) {
  if (const auto folder = state_folder()) path_ = *folder / fmt::format("{}.json", name);
}

void SavedGame::update(const Move& move) {
  std::optional<FolderLock> lock;
  // A file that could not be read, or moved out of the way, must not be written over.
  bool may_write = succeeds([&] {
    if (path_.empty()) throw std::runtime_error("neither XDG_STATE_HOME nor HOME is set");
    make_private_folder(path_.parent_path());
    lock.emplace(path_.parent_path());
    load();
  });
  try {
    text_ = move(text_);
  } catch (const InputError& error) {
    if (error.code() != ErrorCode::bad_save) throw;
    may_write = may_write && succeeds([&] { set_aside(error.what()); });
    text_ = move(std::nullopt);
  }
  is_own_ = true;
  if (may_write && text_ != stored_) succeeds([&] { store(); });
}

void SavedGame::update_json(const std::function<std::string(const json::Value& state)>& move,
                            const std::function<std::string()>& carry_on) {
  update([&](const Text& save) {
    if (save && is_own_ && carry_on) return carry_on();
    std::optional<json::Document> document;
    try {
      if (save && !document.emplace(*save, "The save").root().is_object())
        throw InputError("The save is not a JSON object.");
    } catch (const InputError& error) {
      throw InputError(ErrorCode::bad_save, error.what());
    }
    return move(document ? document->root() : json::Value());
  });
}

void SavedGame::load() {
  if (!fs::exists(path_)) {
    stored_.reset();
    return;
  }
  std::string found = read_file(path_, api::save_limit + 1);
  if (found.ends_with('\n')) found.pop_back();
  if (found == stored_) return;
  if (text_ && text_ != stored_) {
    const fs::path kept = unused_name("unsaved");
    replace_file(kept, *text_ + "\n");
    fmt::print(stderr, "Play goes on from {}. What could not be saved here is kept as {}.\n", path_.string(),
               kept.string());
  }
  text_ = stored_ = std::move(found);
  is_own_ = false;
}

void SavedGame::store() {
  replace_file(path_, *text_ + "\n");
  stored_ = text_;
  if (std::exchange(failing_, false)) fmt::print(stderr, "Progress is being saved again.\n");
}

void SavedGame::set_aside(std::string_view reason) {
  const fs::path kept = unused_name("damaged");
  fs::rename(path_, kept);
  text_ = stored_ = std::nullopt;
  fmt::print(stderr,
             "Your saved game could not be opened. {}\nIt is set aside as {}, and a new one begins.\n",
             reason, kept.string());
}

fs::path SavedGame::unused_name(std::string_view ending) const {
  const std::string plain = fmt::format("{}.{}", path_.string(), ending);
  fs::path name = plain;
  for (int copy = 2; fs::exists(name); ++copy) name = fmt::format("{}-{}", plain, copy);
  return name;
}

bool SavedGame::succeeds(const std::function<void()>& step) {
  try {
    step();
    return true;
  } catch (const std::runtime_error& error) {
    if (!std::exchange(failing_, true))
      fmt::print(stderr, "You can play, but progress is not being saved: {}.\n", error.what());
    return false;
  }
}

}  // namespace reckon::cli
