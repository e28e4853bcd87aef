#include "api/target/tasks.hpp"

#include <fmt/format.h>

#include "cli/report.hpp"
#include "cli/target/handlers.hpp"
#include "cli/typed_option.hpp"

namespace reckon::cli {

Exit run_24_tasks(const Arguments& arguments) {
  api::TargetTasksRequest request{.seed = *seed_option_for(arguments, std::nullopt),
                                  .split = typed_option<target::Portion>(arguments, "split")};
  request.size = typed_option<Range>(arguments, "size").value_or(request.size);
  request.range = typed_option<Range>(arguments, "range").value_or(request.range);
  request.targets = typed_option<Range>(arguments, "targets").value_or(request.targets);
  const int count = arguments.integer_or("count", 1, 1, target::most_tasks);

  target::TaskStream stream = request.stream();
  std::string line;
  for (int done = 0; done < count; ++done) {
    line.clear();
    json::append(line, stream.next());
    fmt::print("{}\n", line);
  }
  mention_seed(request.seed, arguments);
  return Exit::success;
}

}  // namespace reckon::cli
