#include "mathem/evaluate.hpp"

#include <algorithm>
#include <vector>

#include "mathem/departures.hpp"

namespace reckon::mathem {
namespace {

Values manual_values(const Line& line) {
  Values values;
  if (line.leading_operators > 0) values.push_back(line.numbers.back());
  for (const Value value : line.numbers) values.push_back(value);
  if (line.ends_in_operator) values.push_back(line.numbers.front());
  return values;
}

template <typename Apply>
Run run_steps(const Line& line, const Values& values, Apply apply) {
  Run run;
  run.values = values;
  Value left = values.front();
  for (const Operation& operation : line.operations) {
    const Value right = values[run.steps.size() + 1];
    const std::optional<Value> result = apply(operation.rule(), std::max(left, right), std::min(left, right));
    run.steps.push_back({left, operation, right, result});
    if (!result) return run;
    left = *result;
  }
  run.answer = left % answer_modulus;
  return run;
}

/// Every result that the line can come to, given every result that each step can.
std::vector<Value> possible_results(const Line& line, const Values& values) {
  std::vector<Value> results{values.front()};
  for (std::size_t step = 0; step < line.operations.size(); ++step) {
    const Value right = values[step + 1];
    std::vector<Value> next;
    for (const Value left : results) {
      const Values possible =
          possible_module_results(line.operations[step].rule(), std::max(left, right), std::min(left, right));
      next.insert(next.end(), possible.begin(), possible.end());
    }
    results = std::move(next);
  }
  return results;
}

}  // namespace

Run run_manual(const Line& line) {
  return run_steps(line, manual_values(line),
                   [](const Operator& rule, Value hi, Value lo) { return rule.apply(hi, lo); });
}

Run run_module(const Line& line, const Values& carry) {
  return run_steps(line, module_values(line, carry), module_result);
}

Values carry_after(const Run& run) {
  Values carry;
  for (std::size_t index = run.steps.size() + 1; index < run.values.size() && carry.size() < longest_carry;
       ++index) {
    carry.push_back(run.values[index]);
  }
  return carry;
}

Values other_candidates(const Line& line, const Run& run) {
  Values candidates;
  const auto is_mean = [](const Operation& operation) { return operation.rule().spelling == "+/"; };
  if (std::none_of(line.operations.begin(), line.operations.end(), is_mean)) return candidates;
  for (const Value result : possible_results(line, run.values)) {
    const Value answer = result % answer_modulus;
    const bool is_new = answer != run.answer && std::count(candidates.begin(), candidates.end(), answer) == 0;
    if (is_new && candidates.size() < Values::static_capacity) candidates.push_back(answer);
  }
  return candidates;
}

}  // namespace reckon::mathem
