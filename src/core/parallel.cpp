#include "core/parallel.hpp"

#ifndef __EMSCRIPTEN__
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>
#endif

namespace reckon {

void parallel_for(std::size_t count, [[maybe_unused]] int threads,
                  const std::function<void(std::size_t, int)>& work) {
#ifdef __EMSCRIPTEN__
  for (std::size_t index = 0; index < count; ++index) work(index, 0);
#else
  std::atomic<std::size_t> next = 0;
  std::atomic_flag failed;
  std::exception_ptr failure;
  const auto take_work = [&](int worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index, worker);
    } catch (...) {
      if (!failed.test_and_set()) failure = std::current_exception();
      next = count;
    }
  };

  std::vector<std::jthread> others;
  for (int worker = 1; worker < threads && static_cast<std::size_t>(worker) < count; ++worker) {
    try {
      others.emplace_back(take_work, worker);
    } catch (const std::system_error&) {
      break;  // The threads that did start share the work.
    }
  }
  take_work(0);
  others.clear();
  if (failure) std::rethrow_exception(failure);
#endif
}

}  // namespace reckon
