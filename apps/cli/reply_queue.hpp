#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

namespace reckon::cli {

/// Puts replies that several threads finish in any order back into the order of their requests.
class ReplyQueue {
 public:
  /// The next place in the order. Waits while too much is unwritten, which keeps memory flat.
  std::size_t reserve();
  void fill(std::size_t place, std::string reply);
  /// No more places will be reserved.
  void close();

  /// Waits for the next reply, and returns it with all that are ready behind it, a line each.
  /// Empty once the queue is closed and drained.
  std::string take_ready();

  /// Whether more replies are on their way.
  bool is_busy();

 private:
  bool has_room() const;

  std::mutex mutex_;
  std::condition_variable room_;
  std::condition_variable ready_;
  std::deque<std::optional<std::string>> replies_;
  std::size_t first_place_ = 0;
  std::size_t bytes_ = 0;
  bool closed_ = false;
};

}  // namespace reckon::cli
