#pragma once

// Solvable tasks in bulk, for training and testing models.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/described.hpp"
#include "core/random.hpp"
#include "core/range.hpp"
#include "target/solution.hpp"

namespace reckon::target {

constexpr std::size_t most_tasks = 1'000'000;

/// A task belongs to one of these by its numbers and target alone, so that no seed or range can put it in
/// both. One in five is for testing.
enum class Portion : std::uint8_t { train, test };
BOOST_DESCRIBE_ENUM(Portion, train, test)

struct TaskRecipe {
  Range size{4, 6};
  Range range{1, 100};
  Range targets{100, 999};
  std::optional<Portion> portion = std::nullopt;
};

struct Task {
  /// In random order.
  Hand nums;
  std::int64_t target = 0;
  /// In ASCII. It uses each number once, with + - * / and brackets, and every step is a whole number from 0
  /// up.
  std::string solution;
  /// From 0 to 100. Unlike that of a hand of four, it is on one scale for every size, and not fitted to
  /// people.
  int difficulty = 0;
};
BOOST_DESCRIBE_STRUCT(Task, (), (nums, target, solution, difficulty))

/// Different tasks, one at a time, in memory that does not grow. Two are the same if they have the same
/// target and the same numbers in any order.
class TaskStream {
 public:
  /// Throws an InputError that names what is out of range.
  TaskStream(const TaskRecipe& recipe, std::uint64_t seed);

  /// Throws an InputError when it can find no more.
  Task next();

 private:
  std::optional<Task> build();
  void list_the_rest();
  bool claim(const Hand& sorted, std::int64_t target);
  Task finish(Hand sorted, std::int64_t target, Solution solution);

  TaskRecipe recipe_;
  Random random_;
  /// A Bloom filter of the tasks so far. It passes over about one new task in a thousand when it is full, and
  /// never lets one through twice.
  std::vector<std::uint64_t> given_;
  std::size_t count_ = 0;
  /// Tries that may still be spent on building. Each task earns more.
  std::int64_t tries_left_;
  /// What building missed, once it has given up.
  std::optional<std::vector<Task>> rest_;
  bool listed_all_ = false;
};

}  // namespace reckon::target
