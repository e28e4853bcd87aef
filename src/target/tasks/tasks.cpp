#include "target/tasks/tasks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/error.hpp"
#include "core/watch.hpp"
#include "target/deal.hpp"
#include "target/graph.hpp"
#include "target/solve.hpp"
#include "target/tasks/backwards.hpp"

namespace reckon::target {
namespace {

/// 4 MiB, which is 32 bits for each of a million tasks.
constexpr int filter_bits = 19;
constexpr std::int64_t most_tries_in_hand = 200'000;
constexpr std::int64_t tries_for_a_task = 300;
/// Without these, the sizes and targets that are easiest to build would crowd out the rest.
constexpr int tries_for_a_target = 100;
constexpr std::uint64_t most_tasks_to_list = 100'000;
/// Up to this size, all the solutions take some tens of microseconds.
constexpr std::size_t largest_size_to_solve = 5;

void validate_range(Range interval, std::string_view name, std::int64_t least, std::int64_t most) {
  if (interval.from < least || interval.to > most || interval.from > interval.to) {
    throw InputError(
        fmt::format(R"("{}" must run upwards, from at least {} to at most {}, not from {} to {}.)", name,
                    least, most, interval.from, interval.to));
  }
}

/// Which tasks are for testing follows from this, so it must never change.
std::uint64_t hash_of_task(const Hand& sorted, std::int64_t target) {
  auto hash = static_cast<std::uint64_t>(target);
  for (const std::int64_t number : sorted)
    hash = derive_seed(Random(hash).next(), static_cast<std::uint64_t>(number));
  return hash;
}

std::vector<Fraction> cards_of(const Hand& hand) {
  std::vector<Fraction> values;
  values.reserve(hand.size());
  for (const std::int64_t number : hand) values.push_back({number});
  return values;
}

std::string in_ascii(std::string text) {
  constexpr std::array<std::pair<Operator, char>, 3> signs{
      {{Operator::subtract, '-'}, {Operator::multiply, '*'}, {Operator::divide, '/'}}};
  for (const auto& [op, sign] : signs) {
    for (std::size_t at = 0; (at = text.find(symbol(op), at)) != std::string::npos;) {
      text.replace(at, symbol(op).size(), 1, sign);
    }
  }
  return text;
}

/// From 0 to 100, on one scale for every size. It grows with the number of steps and with how large and
/// awkward they are, and falls with the count of `solutions` if that is known.
int rating_of(const Solution& solution, std::optional<std::size_t> solutions) {
  constexpr std::array<int, 4> operator_efforts{2, 3, 4, 6};
  constexpr int idle_effort = 2;
  constexpr int two_partial_results_effort = 3;
  constexpr int effort_of_bit_past_target = 3;
  // The effort that is rated 50.
  constexpr int middling_effort = 50;
  const auto bits = [](Fraction value) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value.numerator)));
  };
  const int target_bits = bits(solution.steps.back().result);
  int effort = 0;
  for (const Step& step : solution.steps) {
    if (step.result == step.left.value || step.result == step.right.value) {
      effort += idle_effort;
      continue;
    }
    effort += operator_efforts.at(static_cast<std::size_t>(step.op)) +
              std::max({bits(step.left.value), bits(step.right.value), bits(step.result)}) +
              effort_of_bit_past_target * std::max(bits(step.result) - target_bits, 0) +
              (step.left.step && step.right.step ? two_partial_results_effort : 0);
  }
  if (solutions) {
    // Each doubling takes off 8, and five numbers usually have four times as many as fewer do.
    const int half_doublings = static_cast<int>(std::bit_width(*solutions * *solutions)) - 1;
    effort = std::max(effort - 4 * half_doublings + (solution.steps.size() == 4 ? 16 : 0), 1);
  }
  return 100 * effort / (effort + middling_effort);
}

}  // namespace

TaskStream::TaskStream(const TaskRecipe& recipe, std::uint64_t seed)
    : recipe_(recipe), random_(seed), given_(std::size_t{1} << filter_bits), tries_left_(most_tries_in_hand) {
  validate_range(recipe.size, "size", fewest_numbers, most_numbers_to_check);
  validate_range(recipe.range, "range", 0, largest_number);
  validate_range(recipe.targets, "targets", 0, largest_target);
}

Task TaskStream::next() {
  while (tries_left_ > 0) {
    if (std::optional<Task> task = build()) {
      tries_left_ = std::min(tries_left_ + tries_for_a_task, most_tries_in_hand);
      ++count_;
      return std::move(*task);
    }
  }
  if (!rest_) list_the_rest();
  if (rest_->empty()) {
    const std::string found = count_ == 0 ? "no task" : fmt::format("only {} of the tasks", count_);
    const char* const advice = recipe_.portion ? "Widen them, or leave out the split" : "Widen them";
    throw InputError(listed_all_ ? ErrorCode::impossible : ErrorCode::limit,
                     fmt::format("{} ranges gave {}. {}.",
                                 listed_all_ ? "These" : "Within the work limit, these", found, advice));
  }
  Task task = std::move(rest_->back());
  rest_->pop_back();
  ++count_;
  return task;
}

std::optional<Task> TaskStream::build() {
  const auto size = static_cast<int>(recipe_.size.draw(random_));
  const std::int64_t target = recipe_.targets.draw(random_);
  for (int tries = 0; tries < tries_for_a_target; ++tries, --tries_left_) {
    count_work(std::int64_t{200} * size);
    std::optional<Built> built = build_backwards(size, recipe_.range, target, random_);
    if (!built) continue;
    std::sort(built->hand.begin(), built->hand.end());
    if (!claim(built->hand, target)) continue;
    return finish(std::move(built->hand), target, std::move(built->solution));
  }
  return std::nullopt;
}

/// Building finds the last tasks of a small range only by luck, so the solver goes through it.
void TaskStream::list_the_rest() {
  rest_.emplace();
  const Range range = recipe_.range;
  const auto targets = static_cast<std::uint64_t>(recipe_.targets.size());
  std::uint64_t work = 0;
  listed_all_ = true;
  for (auto size = static_cast<std::size_t>(recipe_.size.from);
       recipe_.size.holds(static_cast<std::int64_t>(size)); ++size) {
    if (size > most_numbers || count_hands(size, range.from, range.to) > most_tasks_to_list / targets) {
      listed_all_ = false;
      break;
    }
    for (const Hand& hand : all_hands(size, range.from, range.to)) {
      const std::vector<Fraction> values = cards_of(hand);
      for (std::int64_t target = recipe_.targets.from; target <= recipe_.targets.to && listed_all_;
           ++target) {
        const Truth solvable = is_solvable(values, {.target = target}, work);
        listed_all_ = solvable != Truth::undecided && work <= search_limit;
        if (solvable != Truth::yes || !claim(hand, target)) continue;
        rest_->push_back(finish(hand, target, {}));
      }
    }
  }
  random_.shuffle(*rest_);
}

/// Whether the task is new and of the right portion. If so, it is new no longer.
bool TaskStream::claim(const Hand& sorted, std::int64_t target) {
  const std::uint64_t hash = hash_of_task(sorted, target);
  if (recipe_.portion && (hash % 5 == 0) != (recipe_.portion == Portion::test)) return false;
  std::uint64_t marks = 0;
  for (int shift = 0; shift < 24; shift += 6) marks |= std::uint64_t{1} << (hash >> shift & 63);
  std::uint64_t& word = given_[static_cast<std::size_t>(hash >> (64 - filter_bits))];
  const bool is_new = (word & marks) != marks;
  word |= marks;
  return is_new;
}

/// Gives the simplest solution where that is cheap, or where none was built.
Task TaskStream::finish(Hand sorted, std::int64_t target, Solution solution) {
  std::optional<std::size_t> solutions;
  if (sorted.size() <= largest_size_to_solve) {
    Solutions found = solve(sorted, {.target = target}, {.limit = 1});
    solution = std::move(found.list.at(0));
    solutions = found.count;
  } else if (solution.steps.empty()) {
    solution = find_solution(cards_of(sorted), {.target = target}).solution.value();
  }
  random_.shuffle(sorted);
  return {std::move(sorted), target, in_ascii(text_of_steps(solution)), rating_of(solution, solutions)};
}

}  // namespace reckon::target
