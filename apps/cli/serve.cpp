#include "cli/serve.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <cstdio>
#include <filesystem>

#include "server/server.hpp"

namespace reckon::cli {
namespace {

/// Beside the program in a build folder, and beside its bin/ once installed.
std::filesystem::path page_folder() {
  std::error_code unknown;
  const auto home = std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
  return exists(home / "share/reckon") ? home / "share/reckon" : home.parent_path() / "share/reckon";
}

/// Each connection takes one, and the usual soft limit is 1,024.
void allow_all_file_descriptors() {
  if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

}  // namespace

Exit run_serve(const Arguments& arguments) {
  constexpr int default_port = 1372;
  const int port = arguments.integer_or("port", default_port, 0, UINT16_MAX);
  server::Site site(page_folder());
  if (site.empty())
    fmt::print(stderr, "The page is not built, so only /api/ is served. To build it: ./run --build\n");

  allow_all_file_descriptors();
  server::serve(arguments.text("host").value_or("127.0.0.1"), port, std::move(site),
                [](const std::string& address) {
                  fmt::print("Reckon is at {}\n", address);
                  std::fflush(stdout);
                });
  return Exit::success;
}

}  // namespace reckon::cli
