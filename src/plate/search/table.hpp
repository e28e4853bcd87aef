#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "plate/search/cost.hpp"
#include "plate/search/fingerprint.hpp"

namespace reckon::plate::search {

enum class Keep : std::uint8_t {
  best,  ///< For each value, the parts that no other part beats.
  all,   ///< Every part, since a dearer one may be another idea.
};

/// How far a search goes.
struct Reach {
  ToolSet tools;
  int operations = 0;
  Keep keep = Keep::best;

  constexpr bool allows(Cost cost) const {
    return cost.operations <= operations && tools.contains(cost.tools);
  }
};

template <class Part>
class TableBuilder;

/// Parts of equations, each with a `value` and a `cost`, grouped by value. The groups, and the parts in each,
/// are in order of fewest operations.
template <class Part>
class Table {
 public:
  using Group = std::span<const Part>;

  std::span<const Part> parts() const { return parts_; }
  std::size_t group_count() const { return group_of_.size(); }
  Group group(std::size_t index) const {
    return {&parts_[starts_[index]], starts_[index + 1] - starts_[index]};
  }

  Group find(Fingerprint value) const {
    const auto found = group_of_.find(value.bits());
    return found == group_of_.end() ? Group() : group(found->second);
  }

 private:
  friend class TableBuilder<Part>;

  std::vector<Part> parts_;
  std::vector<std::uint32_t> starts_;
  boost::unordered_flat_map<std::uint64_t, std::uint32_t> group_of_;
};

/// Collects parts in order of operations, and drops those that are beaten or out of reach.
template <class Part>
class TableBuilder {
 public:
  explicit TableBuilder(Reach reach) : reach_(reach) {}

  void offer(const Part& part) {
    if (!reach_.allows(part.cost)) return;
    const auto [place, fresh] = table_.group_of_.try_emplace(part.value.bits(), newest_.size());
    const std::uint32_t group = place->second;
    if (fresh) {
      newest_.push_back(none);
    } else if (reach_.keep == Keep::best && !survives(part.cost, group)) {
      return;
    }
    offers_.push_back({part, group, newest_[group]});
    newest_[group] = static_cast<std::uint32_t>(offers_.size() - 1);
  }

  /// Calls `extend` with each part that has been kept since the last call. It may offer more.
  template <class Extend>
  void extend_latest(Extend extend) {
    for (const std::size_t end = offers_.size(); extended_ < end; ++extended_) {
      if (offers_[extended_].group != none) extend(Part(offers_[extended_].part));
    }
  }

  Table<Part> finish() && {
    std::vector<std::uint32_t>& starts = table_.starts_;
    starts.assign(newest_.size() + 1, 0);
    for (const Offer& kept : offers_) {
      if (kept.group != none) ++starts[kept.group];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    table_.parts_.resize(starts.back());
    for (auto kept = offers_.rbegin(); kept != offers_.rend(); ++kept) {
      if (kept->group != none) table_.parts_[--starts[kept->group]] = kept->part;
    }
    return std::move(table_);
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Offer {
    Part part;
    std::uint32_t group = none;  ///< None, once it has been beaten.
    std::uint32_t older = none;  ///< The one before it with the same value.
  };

  /// Sets a cost against its rivals, and strikes out those that it beats.
  bool survives(Cost cost, std::uint32_t group) {
    for (std::uint32_t at = newest_[group]; at != none; at = offers_[at].older) {
      Offer& rival = offers_[at];
      if (rival.part.cost.beats(cost)) return false;
      if (cost.beats(rival.part.cost)) rival.group = none;
    }
    return true;
  }

  Reach reach_;
  Table<Part> table_;
  std::vector<Offer> offers_;
  std::vector<std::uint32_t> newest_;
  std::size_t extended_ = 0;
};

}  // namespace reckon::plate::search
