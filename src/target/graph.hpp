#pragma once

// The search: every way to make the target, as a graph in which equal partial results are one node.
//
// Small sets of cards get a table of all that they make. A larger set is asked for one value: for each value
// of the smaller half of each split, the operator fixes the partner that the other half must make.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "target/index_table.hpp"
#include "target/quotient.hpp"
#include "target/rules.hpp"
#include "target/subsets.hpp"

namespace reckon::target {

/// A value that a set of cards makes.
struct Node {
  Quotient value;
  std::uint64_t hash = 0;
  /// The head of a list; none for a card.
  Index ways = none;
  CardSet cards = 0;
  /// Asked for, rather than tabulated. Without ways, it records a failure.
  bool sought = false;
};

/// A last step that makes a node from two others.
struct Way {
  Operator op;
  Index left;
  Index right;
  Index next;
};

/// The counted work after which a search stops: about a second, and 200 MB.
constexpr std::uint64_t search_limit = 50'000'000;

class Graph {
 public:
  enum class Extent : std::uint8_t { first_way, every_way };

  Graph(std::span<const Fraction> cards, const Rules& rules, Extent extent);

  /// The node of the target, or none.
  Index root() const { return root_; }
  const Node& node(Index index) const { return nodes_[index]; }
  const Way& way(Index index) const { return ways_[index]; }
  std::size_t size() const { return nodes_.size(); }
  std::uint64_t work() const { return work_; }
  /// If so, the ways in the graph are true, but some are missing.
  bool gave_up() const { return work_ > search_limit; }

 private:
  /// The nodes of one set, which lie side by side.
  struct Table {
    Index begin = 0;
    Index end = 0;
  };

  /// A value that is being sought, and the ways found so far.
  struct Quest {
    Quotient goal;
    Index ways = none;
  };

  static std::uint64_t hash_of(CardSet cards, Quotient value);
  Index& slot(const Node& wanted);
  Index add(const Node& node);
  void rehash();
  Index link(const Way& way);
  Combinations combine(Quotient a, Quotient b);
  bool is_step(Quotient value) const;

  Table table(CardSet cards);
  void tabulate(CardSet cards);
  void tabulate_pair(CardSet cards, Index a, Index b);
  void record(CardSet cards, Quotient value, Way way);

  bool is_over(const Quest& quest) const;
  Index seek(CardSet cards, Quotient goal);
  Index search(CardSet cards, Quotient goal);
  template <class Reach>
  void try_partners(Quest& quest, Split split, Reach reach);
  template <class Reach>
  void try_whole_partners(Quest& quest, Index known, Reach reach);
  bool takes_any_partner(Quotient goal, Quotient known) const;
  void try_any_partner(Quest& quest, Split split);

  Rules rules_;
  Extent extent_;
  bool negatives_;
  std::size_t largest_table_;
  Subsets subsets_;
  std::array<Table, card_set_count> tables_{};
  std::array<bool, card_set_count> tabulated_{};
  std::vector<Node> nodes_;
  std::vector<Way> ways_;
  IndexTable index_;
  std::uint64_t work_ = 0;
  Index root_ = none;
};

}  // namespace reckon::target
