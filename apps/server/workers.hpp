#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "server/message.hpp"

namespace reckon::server {

/// Runs the engine away from the sockets, so that quick requests never wait for slow ones.
///
/// Nothing is guessed from a request. Each starts in the first of three lanes, and moves to the next when its
/// counted work passes what its lane allows. If that lane has a free place, it runs on. If not, it is
/// stopped, and starts afresh when its turn comes: while it waits it holds no thread and none of its memory,
/// and the work wasted is at most the allowance that it passed. When a lane's queue is full too, the reply is
/// 503.
class Workers {
 public:
  using Task = std::function<void()>;
  /// Has a task run on the thread of the sockets.
  using Post = std::function<void(Task)>;
  /// May be stopped and run again, so it must change nothing. What it gives is then run by `post`.
  using Calculation = std::function<Task()>;

  Workers(int cores, int heavy_at_once, Post post);
  ~Workers();

  /// If the calculation throws, or there is no room for it, the client is told. If the client goes, it stops.
  void run(std::shared_ptr<Client> client, Calculation calculation);

  /// From now on, slow work that is not under way is refused.
  void wind_down();
  /// Slow work that is under way is refused as well.
  void stop();

 private:
  struct Job {
    std::shared_ptr<Client> client;
    Calculation calculation;
    std::size_t lane = 0;
  };

  struct Lane {
    std::int64_t allowance;
    int free_places;
    std::size_t queue_limit;
    std::deque<Job> queue;
  };

  void take_jobs();
  Lane* lane_with_a_turn();
  Task attempt(Job& job);
  bool may_go_on(Job& job, std::int64_t work);
  void wait_for_next_lane(Job job);
  void refuse(Job job, const std::string& reason);

  Post post_;
  std::mutex mutex_;
  std::condition_variable turn_;
  std::array<Lane, 3> lanes_;
  bool winding_down_ = false;
  bool ending_ = false;
  std::atomic<bool> stopped_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace reckon::server
