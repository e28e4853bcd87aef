#include "plate/search/library.hpp"

#include <memory>

namespace reckon::plate::search {

const Library& Library::shared(Tier tier, int operations, Keep keep) {
  using ByOperations = std::array<Lazy<std::unique_ptr<Library>>, operation_bound(Tier::basic) + 1>;
  static const std::array<std::array<ByOperations, all_tiers.size()>, 2> libraries{};
  return *libraries[static_cast<int>(keep)][static_cast<int>(tier)][operations].get([&] {
    return std::make_unique<Library>(Reach{ToolSet::up_to(tier), operations, keep});
  });
}

const Digit& Library::digit(int digit) const {
  return digits_[digit].get([&] { return build_digit(digit, reach_); });
}

const Table<Term>& Library::terms(int left, int right) const {
  return terms_[left][right].get([&] { return build_terms(digit(left), digit(right), reach_); });
}

const Table<Goal>& Library::goals(int side, int known, Gap gap) const {
  return goals_[static_cast<int>(gap)][side][known].get(
      [&] { return build_goals(digit(side), digit(known), gap, reach_); });
}

}  // namespace reckon::plate::search
