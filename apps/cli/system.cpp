#include "cli/system.hpp"

#include <sched.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <random>
#include <thread>

#include "core/random.hpp"
#include "core/text.hpp"

namespace reckon::cli {
namespace {

std::string_view own_name;

}  // namespace

LocalTime local_time() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return {{local.tm_year + 1900, local.tm_mon + 1, local.tm_mday}, local.tm_hour, local.tm_min};
}

std::string fresh_seed() {
  static Random random = [] {
    const char* const luck = std::getenv("RECKON_LUCK");
    return Random(luck != nullptr ? seed_from(luck) : std::random_device()());
  }();
  return std::to_string(static_cast<std::uint32_t>(random.next()));
}

void steady_the_heap() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

int core_count() {
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void remember_own_name(const char* name) { own_name = name != nullptr ? name : ""; }

std::filesystem::path own_path() {
  namespace fs = std::filesystem;
  std::error_code unknown;
  if (fs::path linked = fs::read_symlink("/proc/self/exe", unknown); !unknown) return linked;
  // Without /proc, as on macOS, look where the shell did.
  if (own_name.find('/') != std::string_view::npos) return fs::canonical(own_name, unknown);
  const char* const folders = std::getenv("PATH");
  for (const fs::path folder : split(folders != nullptr ? folders : "", ":")) {
    const fs::path file = folder / own_name;
    if (is_regular_file(file, unknown) && access(file.c_str(), X_OK) == 0)
      return fs::canonical(file, unknown);
  }
  return {};
}

std::optional<std::filesystem::path> state_folder() {
  const char* const state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state == '/') return std::filesystem::path(state) / "reckon";
  const char* const home = std::getenv("HOME");
  if (home != nullptr && *home != '\0') return std::filesystem::path(home) / ".local/state/reckon";
  return std::nullopt;
}

}  // namespace reckon::cli
