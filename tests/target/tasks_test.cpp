#include "target/tasks/tasks.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/refusal.hpp"
#include "target/check/check.hpp"

namespace reckon::target {
namespace {

using testing::HasSubstr;
using TaskKeys = std::set<std::pair<Hand, std::int64_t>>;

constexpr TaskRecipe card_tasks{{4, 4}, {1, 13}, {24, 24}};

std::vector<Task> tasks_of(const TaskRecipe& recipe, std::size_t count, std::uint64_t seed = 1) {
  TaskStream stream(recipe, seed);
  std::vector<Task> tasks(count);
  for (Task& task : tasks) task = stream.next();
  return tasks;
}

TaskKeys keys_of(const std::vector<Task>& tasks) {
  TaskKeys keys;
  for (Task task : tasks) {
    std::sort(task.nums.begin(), task.nums.end());
    keys.emplace(task.nums, task.target);
  }
  return keys;
}

void expect_sound(const Task& task, const TaskRecipe& recipe) {
  SCOPED_TRACE(task.solution);
  ASSERT_TRUE(recipe.size.holds(std::ssize(task.nums)) && recipe.targets.holds(task.target));
  for (const std::int64_t number : task.nums) ASSERT_TRUE(recipe.range.holds(number));
  ASSERT_EQ(task.solution.find_first_not_of("0123456789+-*/() "), std::string::npos);
  ASSERT_EQ(check(task.nums, {.target = task.target}, task.solution).verdict, expr::Verdict::correct);
  ASSERT_TRUE(task.difficulty >= 0 && task.difficulty <= 100);
}

TEST(TasksSlow, AreDifferentAndSolvedInEveryKindOfRange) {
  const std::vector<TaskRecipe> recipes{{},
                                        card_tasks,
                                        {{2, 20}, {1, 100}, {1, 1000}},
                                        {{20, 20}, {1, 13}, {24, 24}},
                                        {{3, 5}, {0, 9}, {0, 0}},
                                        {{4, 20}, {1, 1}, {1, 30}},
                                        {{4, 4}, {500'000, largest_number}, {24, 24}},
                                        {{8, 20}, {1, 100}, {900'000'000, largest_target}},
                                        {{20, 20}, {0, largest_number}, {0, largest_target}}};
  for (const TaskRecipe& recipe : recipes) {
    const std::vector<Task> tasks = tasks_of(recipe, 200);
    EXPECT_EQ(keys_of(tasks).size(), tasks.size());
    for (const Task& task : tasks) expect_sound(task, recipe);
  }
}

TEST(Tasks, SpreadOverSizesAndOrdersAndGrowHarderWithSize) {
  std::map<std::size_t, std::vector<int>> by_size;
  int sorted = 0;
  for (const Task& task : tasks_of({.size = {3, 20}}, 3600)) {
    by_size[task.nums.size()].push_back(task.difficulty);
    sorted += std::is_sorted(task.nums.begin(), task.nums.end()) ? 1 : 0;
  }
  EXPECT_LT(sorted, 100);
  ASSERT_EQ(by_size.size(), 18);
  int last = 0;
  for (auto& [size, ratings] : by_size) {
    EXPECT_GT(ratings.size(), 150) << size;
    std::sort(ratings.begin(), ratings.end());
    EXPECT_LT(ratings.front(), ratings.back()) << size;
    EXPECT_GE(ratings[ratings.size() / 2], last) << size;
    last = ratings[ratings.size() / 2];
  }
}

TaskKeys all_of(const TaskRecipe& recipe, std::uint64_t seed) {
  TaskStream stream(recipe, seed);
  std::vector<Task> tasks;
  EXPECT_THAT(test::refusal([&] {
                while (tasks.size() < 2000) expect_sound(tasks.emplace_back(stream.next()), recipe);
              }),
              HasSubstr("These ranges gave only"));
  EXPECT_EQ(keys_of(tasks).size(), tasks.size());
  return keys_of(tasks);
}

TEST(TasksSlow, TrainAndTestShareNothingAndTogetherHoldEveryTask) {
  TaskRecipe recipe = card_tasks;
  recipe.portion = Portion::train;
  TaskKeys both = all_of(recipe, 1);
  const std::size_t for_training = both.size();
  recipe.portion = Portion::test;
  const TaskKeys for_testing = all_of(recipe, 2);
  both.insert(for_testing.begin(), for_testing.end());
  EXPECT_EQ(both.size(), 1346);
  EXPECT_EQ(for_training + for_testing.size(), 1346);
  // If this changes, so has the split, and tasks that a model was trained on will turn up in its tests.
  EXPECT_EQ(for_testing.size(), 267);
}

TEST(Tasks, FollowFromTheSeed) {
  const auto solutions = [](std::size_t count, std::uint64_t seed) {
    std::string text;
    for (const Task& task : tasks_of({}, count, seed))
      text += to_string(task.nums) + " " + std::to_string(task.target) + ";";
    return text;
  };
  EXPECT_THAT(solutions(50, 7), testing::StartsWith(solutions(20, 7)));
  EXPECT_NE(solutions(20, 7), solutions(20, 8));
  EXPECT_EQ(seed_from(solutions(1000, 7)), 15035901026920841111U);
}

TEST(Tasks, RefuseWhatCannotBe) {
  const auto reason = [](const TaskRecipe& recipe) { return test::refusal([&] { tasks_of(recipe, 1); }); };
  EXPECT_THAT(reason({.size = {4, 21}}), HasSubstr("at most 20"));
  EXPECT_THAT(reason({.range = {9, 8}}), HasSubstr("not from 9 to 8"));
  EXPECT_THAT(reason({{2, 2}, {1, 3}, {50, 60}}), HasSubstr("These ranges gave no task"));
  EXPECT_THAT(reason({{8, 8}, {1, 2}, {5000, 6000}}), HasSubstr("Within the work limit"));
}

}  // namespace
}  // namespace reckon::target
