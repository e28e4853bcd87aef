#include "cli/saved_game.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <optional>
#include <system_error>

#include "api/dispatch.hpp"
#include "cli/files.hpp"

namespace reckon::cli {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> state_folder() {
  const char* const state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state == '/') return fs::path(state) / "reckon";
  const char* const home = std::getenv("HOME");
  if (home != nullptr && *home != '\0') return fs::path(home) / ".local/state/reckon";
  return std::nullopt;
}

}  // namespace

SavedGame::SavedGame(std::string_view name, std::string_view method) : method_(method) {
  if (const auto folder = state_folder()) {
    path_ = *folder / fmt::format("{}.json", name);
  } else {
    stop_saving("neither XDG_STATE_HOME nor HOME is set");
  }
}

api::Json SavedGame::play(api::Json params) {
  std::optional<FolderLock> lock;
  if (saving_) {
    try {
      fs::create_directories(path_.parent_path());
      lock.emplace(path_.parent_path());
      load();
    } catch (const std::system_error& error) {
      stop_saving(error.what());
    }
  }

  api::Json result;
  try {
    result = call_with_state(params);
  } catch (const InputError& error) {
    if (error.code() != ErrorCode::bad_save) throw;
    set_aside(error.what());
    result = call_with_state(params);
  }
  if (result.at("state") != state_) {
    state_ = result.at("state");
    if (saving_) store();
  }
  return result;
}

api::Json SavedGame::call_with_state(api::Json& params) const {
  params["state"] = state_;
  return api::call(method_, params);
}

void SavedGame::load() {
  if (!fs::exists(path_)) return;
  try {
    state_ = api::parse_json(read_file(path_, api::save_limit + 1), "The save", api::save_limit);
    if (!state_.is_object()) set_aside("The save is not a JSON object.");
  } catch (const InputError& error) {
    set_aside(error.what());
  }
}

void SavedGame::store() {
  try {
    replace_file(path_, api::to_line(state_) + "\n");
  } catch (const std::system_error& error) {
    stop_saving(error.what());
  }
}

void SavedGame::set_aside(std::string_view reason) {
  state_ = nullptr;
  if (!saving_) return;
  try {
    fs::path kept = path_.string() + ".damaged";
    for (int copy = 2; fs::exists(kept); ++copy) kept = fmt::format("{}.damaged-{}", path_.string(), copy);
    fs::rename(path_, kept);
    fmt::print(stderr,
               "Your saved game could not be opened. {}\nIt is set aside as {}, and a new one begins.\n",
               reason, kept.string());
  } catch (const std::system_error& error) {
    stop_saving(error.what());
  }
}

void SavedGame::stop_saving(std::string_view reason) {
  saving_ = false;
  fmt::print(stderr, "You can play, but progress is not being saved: {}.\n", reason);
}

}  // namespace reckon::cli
