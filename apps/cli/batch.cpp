#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <mutex>
#include <thread>

#include "api/dispatch.hpp"
#include "cli/handlers.hpp"
#include "cli/line_reader.hpp"
#include "cli/reply_queue.hpp"
#include "core/parallel.hpp"

namespace reckon::cli {
namespace {

void answer_all(int threads, ReplyQueue& replies) {
  const File input("-");
  // One byte past the limit is enough for the line to be refused.
  LineReader lines(input, api::request_limit + 1);
  std::mutex reading;
  parallel_for(threads, threads, [&](std::size_t, int) {
    for (std::string line;;) {
      std::unique_lock turn(reading);
      if (!lines.next(line)) return;
      const std::size_t number = lines.line_number();
      const std::size_t place = replies.reserve();
      turn.unlock();
      replies.fill(place, api::answer_line(api::all_methods(), line, "Line " + std::to_string(number),
                                           api::request_limit, api::Framing::json_lines));
    }
  });
}

/// The other threads may be waiting for input that never comes, so there is no orderly way out.
[[noreturn]] void abandon_batch() {
  const bool reader_has_seen_enough = errno == EPIPE;
  if (!reader_has_seen_enough) std::perror("reckon: Cannot write the output");
  std::_Exit(static_cast<int>(reader_has_seen_enough ? Exit::success : Exit::bad_input));
}

void write_all(ReplyQueue& replies) {
  for (std::string text; !(text = replies.take_ready()).empty();) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) < text.size() || std::fflush(stdout) != 0)
      abandon_batch();
    // In a stream of quick requests, let replies gather: waking for each would cost more than answering it.
    if (replies.is_busy()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace

Exit run_batch(const Arguments& arguments) {
  const int threads = arguments.threads();
  std::signal(SIGPIPE, SIG_IGN);
  ReplyQueue replies;
  const std::jthread writer(write_all, std::ref(replies));
  try {
    answer_all(threads, replies);
  } catch (...) {
    replies.close();
    throw;
  }
  replies.close();
  return Exit::success;
}

}  // namespace reckon::cli
