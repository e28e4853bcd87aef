#pragma once

#include "json/seed.hpp"
#include "target/tasks/tasks.hpp"

namespace reckon::api {

struct TargetTasksRequest {
  json::Seed seed;
  std::size_t count = 1;
  std::optional<target::Portion> split;
  Range size = target::TaskRecipe().size;
  Range range = target::TaskRecipe().range;
  Range targets = target::TaskRecipe().targets;

  target::TaskStream stream() const { return {{size, range, targets, split}, seed.number()}; }
};
BOOST_DESCRIBE_STRUCT(TargetTasksRequest, (), (seed, count, split, size, range, targets))
constexpr void annotate(json::Notes<TargetTasksRequest>& notes) {
  notes[&TargetTasksRequest::seed].required();
  notes[&TargetTasksRequest::count].within(1, target::most_tasks).summary("How many tasks (default: 1)");
  notes[&TargetTasksRequest::split].summary("Train and test never share a task (default: tasks of both)");
  notes[&TargetTasksRequest::size].summary("Numbers in a task, from 2 to 20 (default: 4 to 6)");
  notes[&TargetTasksRequest::range].summary("Their values (default: 1 to 100)");
  notes[&TargetTasksRequest::targets].summary("By default 100 to 999");
}

struct TargetTasksResult {
  std::vector<target::Task> tasks;
};
BOOST_DESCRIBE_STRUCT(TargetTasksResult, (), (tasks))

TargetTasksResult deal_tasks(const TargetTasksRequest& request);

}  // namespace reckon::api
