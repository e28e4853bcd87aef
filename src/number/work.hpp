#pragma once

#include <cstdint>

// Work is counted, never timed, so that every device gives up at the same point. Costs depend on the values
// alone, not on the machine's word size, and are scaled so that a unit takes roughly a nanosecond on a
// laptop.
namespace reckon::number {

struct OutOfWork {};

/// While an Account lives, this thread's arithmetic is paid for from `balance`. With none, it is free.
class Account {
 public:
  explicit Account(std::int64_t& balance) : outer_(open) { open = &balance; }
  ~Account() { open = outer_; }
  Account(const Account&) = delete;
  Account& operator=(const Account&) = delete;

  /// Throws OutOfWork once the balance is gone.
  static void spend(std::int64_t work) {
    if (open != nullptr && (*open -= work) < 0) throw OutOfWork{};
  }

 private:
  static inline thread_local std::int64_t* open = nullptr;
  std::int64_t* outer_;
};

}  // namespace reckon::number
