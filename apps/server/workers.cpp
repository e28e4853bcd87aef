#include "server/workers.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/watch.hpp"

namespace reckon::server {
namespace {

constexpr std::int64_t millisecond_of_work = 1'000'000;
constexpr const char* stopping = "The server is stopping.";

}  // namespace

Workers::Workers(int cores, int heavy_at_once, Post post)
    : post_(std::move(post)),
      // The first queue needs no limit of its own, since a connection has one request at a time.
      lanes_{{{2 * millisecond_of_work, cores + 2, SIZE_MAX},
              {64 * millisecond_of_work, std::clamp(cores, 2, 4), 256},
              {std::numeric_limits<std::int64_t>::max(), heavy_at_once, 8}}} {
  int places = 0;
  for (const Lane& lane : lanes_) places += lane.free_places;
  while (places-- > 0) threads_.emplace_back([this] { take_jobs(); });
}

Workers::~Workers() {
  stop();
  {
    const std::lock_guard lock(mutex_);
    ending_ = true;
  }
  turn_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::run(std::shared_ptr<Client> client, Calculation calculation) {
  {
    const std::lock_guard lock(mutex_);
    lanes_.front().queue.push_back({std::move(client), std::move(calculation)});
  }
  turn_.notify_one();
}

void Workers::wind_down() {
  const std::lock_guard lock(mutex_);
  winding_down_ = true;
  for (Job& job : std::exchange(lanes_.back().queue, {})) refuse(std::move(job), stopping);
}

void Workers::stop() {
  stopped_ = true;
  wind_down();
}

void Workers::take_jobs() {
  std::unique_lock lock(mutex_);
  for (;;) {
    turn_.wait(lock, [&] { return ending_ || lane_with_a_turn() != nullptr; });
    if (ending_) return;
    Lane& lane = *lane_with_a_turn();
    Job job = std::move(lane.queue.front());
    lane.queue.pop_front();
    --lane.free_places;
    if (lane_with_a_turn() != nullptr) turn_.notify_one();

    lock.unlock();
    Task outcome = attempt(job);
    const bool is_done = outcome != nullptr;
    if (is_done) post_(std::move(outcome));
    lock.lock();

    ++lanes_[job.lane].free_places;
    if (!is_done) wait_for_next_lane(std::move(job));
  }
}

Workers::Lane* Workers::lane_with_a_turn() {
  for (Lane& lane : lanes_) {
    if (lane.free_places > 0 && !lane.queue.empty()) return &lane;
  }
  return nullptr;
}

/// Nothing, if the calculation was stopped.
Workers::Task Workers::attempt(Job& job) {
  if (job.client->has_gone()) return {};
  try {
    const Watch watch([&](std::int64_t work) {
      if (!may_go_on(job, work)) throw Cancelled{};
    });
    return job.calculation();
  } catch (const Cancelled&) {
    return {};
  } catch (const std::exception& error) {
    return [client = job.client, response = failure(error)] { client->reply(response); };
  }
}

bool Workers::may_go_on(Job& job, std::int64_t work) {
  if (stopped_ || job.client->has_gone()) return false;
  while (work > lanes_[job.lane].allowance) {
    const std::lock_guard lock(mutex_);
    Lane& next = lanes_[job.lane + 1];
    if (next.free_places == 0 || !next.queue.empty()) return false;
    --next.free_places;
    ++lanes_[job.lane++].free_places;
    turn_.notify_one();
  }
  return true;
}

void Workers::wait_for_next_lane(Job job) {
  if (job.client->has_gone()) return;
  if (stopped_) return refuse(std::move(job), stopping);
  Lane& next = lanes_[++job.lane];
  if (winding_down_ && &next == &lanes_.back()) return refuse(std::move(job), stopping);
  std::erase_if(next.queue, [](const Job& waiting) { return waiting.client->has_gone(); });
  if (next.queue.size() >= next.queue_limit)
    return refuse(std::move(job), "The server is busy with other slow requests.");
  next.queue.push_back(std::move(job));
}

void Workers::refuse(Job job, const std::string& reason) {
  post_([client = std::move(job.client), reason] { client->reply(unavailable(reason)); });
}

}  // namespace reckon::server
