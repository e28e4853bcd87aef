#include "cli/reply_queue.hpp"

namespace reckon::cli {

std::size_t ReplyQueue::reserve() {
  std::unique_lock lock(mutex_);
  room_.wait(lock, [&] { return has_room(); });
  replies_.emplace_back();
  return first_place_ + replies_.size() - 1;
}

void ReplyQueue::fill(std::size_t place, std::string reply) {
  const std::lock_guard lock(mutex_);
  bytes_ += reply.size();
  replies_[place - first_place_] = std::move(reply);
  if (place == first_place_) ready_.notify_one();
}

void ReplyQueue::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  ready_.notify_one();
}

std::string ReplyQueue::take_ready() {
  std::unique_lock lock(mutex_);
  ready_.wait(lock, [&] { return replies_.empty() ? closed_ : replies_.front().has_value(); });
  std::string lines;
  for (; !replies_.empty() && replies_.front(); replies_.pop_front(), ++first_place_) {
    lines.append(*replies_.front()).push_back('\n');
    bytes_ -= replies_.front()->size();
  }
  room_.notify_all();
  return lines;
}

bool ReplyQueue::is_busy() {
  const std::lock_guard lock(mutex_);
  return !replies_.empty();
}

bool ReplyQueue::has_room() const {
  constexpr std::size_t most_replies = 8192;
  constexpr std::size_t most_bytes = 16 << 20;
  return replies_.size() < most_replies && bytes_ < most_bytes;
}

}  // namespace reckon::cli
