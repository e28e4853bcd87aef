#include "api/target/tasks.hpp"

#include <fmt/format.h>

namespace reckon::api {

TargetTasksResult deal_tasks(const TargetTasksRequest& request) {
  // A reply is held whole, at about 60 bytes a number.
  constexpr std::uint64_t most_numbers_in_a_reply = 6'000'000;
  target::TaskStream stream = request.stream();
  if (request.count * static_cast<std::uint64_t>(request.size.to) > most_numbers_in_a_reply) {
    throw InputError(
        ErrorCode::limit,
        fmt::format("One reply holds at most 6,000,000 numbers, which is {} tasks of {}. "
                    "For more, stream them with reckon 24 tasks.",
                    most_numbers_in_a_reply / static_cast<std::uint64_t>(request.size.to), request.size.to));
  }
  TargetTasksResult result;
  result.tasks.reserve(request.count);
  while (result.tasks.size() < request.count) result.tasks.push_back(stream.next());
  return result;
}

}  // namespace reckon::api
