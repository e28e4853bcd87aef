#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <tuple>

#include "cli/handlers.hpp"
#include "cli/qr_code.hpp"
#include "cli/system.hpp"
#include "core/text.hpp"
#include "server/rooms/secrets.hpp"
#include "server/server.hpp"

namespace reckon::cli {
namespace {

/// Beside the program in a build folder, and beside its bin/ once installed.
std::filesystem::path page_folder() {
  const auto home = own_path().parent_path();
  return exists(home / "share/reckon") ? home / "share/reckon" : home.parent_path() / "share/reckon";
}

/// Each connection takes one, and the usual soft limit is 1,024.
void allow_all_file_descriptors() {
  if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    // macOS refuses an infinite one.
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 20'000));
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

std::vector<std::string> read_origins(const std::string& list) {
  std::vector<std::string> origins;
  for (std::string_view origin : split(list, ", ")) {
    if (origin.ends_with('/')) origin.remove_suffix(1);
    const std::size_t scheme_end = origin.find("://");
    if (origin != "*" && (scheme_end == std::string_view::npos || origin.rfind('/') != scheme_end + 2)) {
      throw InputError("--cors takes origins such as https://example.org, or *, but not " + quote(origin) +
                       ".");
    }
    origins.push_back(lower_case(origin));
  }
  return origins;
}

std::optional<room::Settings> read_room_settings(const Arguments& arguments) {
  if (arguments.has("no-rooms")) return std::nullopt;
  const std::string initials = upper_case(arguments.text("codes").value_or(""));
  if (initials.find_first_not_of(room::code_letters) != std::string::npos)
    throw InputError(fmt::format("--codes takes some of {}, not {}.", room::code_letters, quote(initials)));
  return room::Settings{arguments.text("data").value_or(state_folder().value_or("").string()), initials};
}

/// In one write, since a script may read only the first line.
void announce(const server::Addresses& addresses, bool has_rooms) {
  std::string text = fmt::format("Reckon is at {}\n", addresses.bound);
  if (!addresses.others.empty()) {
    const std::string page = has_rooms ? "#/room" : "";
    text += "Others on this network can scan this code, or open:\n";
    for (const std::string& address : addresses.others) text += fmt::format("  {}{}\n", address, page);
    text += qr_code(addresses.others.front() + page, isatty(STDOUT_FILENO) != 0);
  }
  std::ignore = write(STDOUT_FILENO, text.data(), text.size());
}

}  // namespace

Exit run_serve(const Arguments& arguments) {
  constexpr int default_port = 1372;
  const server::Settings settings{
      .host = arguments.text("host").value_or("127.0.0.1"),
      .port = static_cast<std::uint16_t>(arguments.integer_or("port", default_port, 0, UINT16_MAX)),
      .origins = read_origins(arguments.text("cors").value_or("")),
      .cores = core_count(),
      .heavy_at_once = arguments.integer_or("heavy", 2, 1, 256),
      .rooms = read_room_settings(arguments),
      .is_behind_proxy = arguments.has("behind-proxy")};
  server::Site site(page_folder());
  if (site.empty())
    fmt::print(stderr, "The page is not built, so only /api/ is served. To build it: ./run --build\n");

  allow_all_file_descriptors();
  steady_the_heap();
  // Whoever read the address may have closed the pipe.
  std::signal(SIGPIPE, SIG_IGN);
  const int second_signal = server::serve(settings, std::move(site), [&](const server::Addresses& addresses) {
    announce(addresses, settings.rooms.has_value());
  });
  // As a shell reports a program that a signal ended.
  return second_signal == 0 ? Exit::success : static_cast<Exit>(128 + second_signal);
}

}  // namespace reckon::cli
