#include "target/countdown/census.hpp"

#include <atomic>

#include "core/parallel.hpp"
#include "target/countdown/groups.hpp"
#include "target/countdown/reach.hpp"

namespace reckon::target::countdown {
namespace {

/// The last step of an answer joins the values of two groups of tiles. So each group of three, four or five
/// tiles is prepared once, and then meets every smaller group that makes it up to six.
class Census {
 public:
  explicit Census(int threads) : reached_(groups_.of_size(tile_count).size()) {
    const auto each_group = [&](std::size_t size, void (Census::*visit)(Group)) {
      const auto groups = groups_.of_size(size);
      parallel_for(groups.size(), threads, [&](std::size_t i, int /*worker*/) { (this->*visit)(groups[i]); });
    };
    for (std::size_t size = 1; size < values_.size(); ++size) {
      values_[size].resize(groups_.of_size(size).size());
      each_group(size, &Census::list_values);
    }
    each_group(3, &Census::meet_smaller_groups);
    each_group(4, &Census::meet_smaller_groups);
    // Last, because it only has to look for the targets that are still missing.
    each_group(5, &Census::meet_single_tiles);
  }

  std::vector<CensusRow> rows(int threads) const {
    const auto sets = groups_.of_size(tile_count);
    std::vector<CensusRow> rows(sets.size());
    parallel_for(sets.size(), threads, [&](std::size_t i, int /*worker*/) {
      rows[i] = {Groups::tiles(sets[i]), count_targets(reached_by(sets[i]))};
    });
    return rows;
  }

 private:
  const Values& values_of(Group group) const { return values_[Groups::size(group)][groups_.index(group)]; }

  /// Passes `take` batches of what a group, or any part of it, can make. Zeros and repeats are among them.
  template <typename Take>
  void each_value(Group group, std::int32_t cap, Take take) const {
    Combiner combiner(cap);
    for (const Group part : Groups::smaller_parts(group)) {
      const Values& rest = values_of(group - part);
      take(between(rest, 1, cap));
      for (const std::int32_t value : values_of(part)) {
        take(combiner.combine(value, rest));
      }
    }
  }

  void list_values(Group group) {
    ValueCollector collector;
    if (Groups::size(group) == 1) {
      collector.add(Values{static_cast<std::int32_t>(Groups::tiles(group).front())});
    }
    each_value(group, Combiner::largest_cap, [&](Batch batch) { collector.add(batch); });
    values_[Groups::size(group)][groups_.index(group)] = collector.sorted();
  }

  void meet_smaller_groups(Group group) {
    ListedValues listed(values_of(group));
    const std::size_t size = Groups::size(group);
    for (const Group partner : groups_.of_size(tile_count - size)) {
      const bool met_already = Groups::size(partner) == size && partner < group;
      if (!met_already && Groups::fits_the_box(group + partner)) {
        record(group + partner, listed.reach(values_of(partner)));
      }
    }
  }

  void meet_single_tiles(Group five) {
    FlaggedValues flagged;
    each_value(five, FlaggedValues::cap, [&](Batch batch) { flagged.add(batch); });
    for (const Group tile : groups_.of_size(1)) {
      if (Groups::fits_the_box(five + tile)) {
        record(five + tile, flagged.reach(values_of(tile).front(), reached_by(five + tile)));
      }
    }
  }

  Targets reached_by(Group set) const {
    const SharedTargets& shared = reached_[groups_.index(set)];
    Targets targets{};
    for (std::size_t word = 0; word < targets.size(); ++word) {
      targets[word] = shared[word].load(std::memory_order_relaxed);
    }
    return targets;
  }

  void record(Group set, const Targets& targets) {
    SharedTargets& shared = reached_[groups_.index(set)];
    for (std::size_t word = 0; word < targets.size(); ++word) {
      if ((targets[word] & ~shared[word].load(std::memory_order_relaxed)) != 0) {
        shared[word].fetch_or(targets[word], std::memory_order_relaxed);
      }
    }
  }

  using SharedTargets = std::array<std::atomic<std::uint64_t>, std::tuple_size_v<Targets>>;

  Groups groups_;
  std::array<std::vector<Values>, 5> values_;  // by the size of the group
  std::vector<SharedTargets> reached_;
};

}  // namespace

std::vector<CensusRow> census(int threads) { return Census(threads).rows(threads); }

}  // namespace reckon::target::countdown
