#pragma once

// Sorts the expressions in a graph into families that count as the same solution.
//
// Seven numbers can have millions of expressions, so none is built. An expression is known by its
// fingerprint, which is the same for all that are algebraically identical, and the sorting goes node by node
// from the cards up. A family of a node holds the fingerprints of its members, and also of what is left of
// them when a factor worth 1 or a term worth 0 is dropped. A step on two families gives one group: every
// fingerprint of the one with every fingerprint of the other. Groups that share a fingerprint merge, in a
// union-find forest, and those that are left when every way to the node has been taken are its families. Each
// keeps only its cheapest form.
//
// Take 2 3 4 6 for 24, and call the cards a, b, c and d. The way (4 × 6) × (3 − 2) gives the fingerprint of
// cd(b − a) and, as 3 − 2 is worth 1, that of cd. The way (4 × 6) ÷ (3 − 2) gives cd ÷ (b − a), and cd again.
// The two groups share cd, so they merge and are listed once. The way 4 × (6 × (3 − 2)) gives cd(b − a) once
// more, and joins them without any rule about brackets.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "target/fingerprint.hpp"
#include "target/form.hpp"
#include "target/graph.hpp"
#include "target/index_table.hpp"

namespace reckon::target {

/// How many fingerprints may be worked out before the families are thinned.
constexpr std::uint64_t fingerprint_limit = 8'000'000;

/// Hands this long have hundreds of solutions, so two more kinds of near twin are merged: see `Likeness`.
constexpr std::size_t long_hand_size = 6;

class Families {
 public:
  struct Range {
    Index begin = 0;
    Index end = 0;

    Index size() const { return end - begin; }
  };

  /// The graph must have a root.
  Families(const Graph& graph, bool dropping);

  /// The families of the root.
  Range solutions() const { return of_node_[graph_.root()].families; }
  /// A family's most natural member. Its operands are families too.
  const Form& form(Index family) const { return families_[family].best; }
  /// If so, each partial result has kept only its simplest families, so some solutions and some merges are
  /// missing.
  bool thinned() const { return breadth_ != no_index; }

 private:
  struct Family {
    Form best;
    Range prints;
  };

  struct Sorted {
    Range families;
    Range prints;
  };

  /// A family of the node in hand, in a union-find forest.
  struct Group {
    Form best;
    Index parent = no_index;
    Index prints = 0;
  };

  /// A fingerprint of the node in hand, and the group that it was first put in.
  struct Member {
    Residue print;
    Index group;
  };

  /// What else a step counts as.
  struct Likeness {
    bool to_left = false;  ///< Its left operand alone.
    bool to_right = false;
    bool to_mirror = false;   ///< The step with its operands swapped, when they are worth the same.
    bool to_product = false;  ///< 0 × x, for 0 ÷ x.
  };

  bool sort_node(Index node);
  void add_card(Index node);
  void invert(Index node);
  void gather(Index node, const Way& way);
  Likeness likeness_of(Index node, const Way& way, const StepStyle& style) const;
  Index group_step(Operator op, Range left, Range right, Likeness likeness);
  Index add_to_group(Residue print, Index group);
  Index leader(Index group);
  Index merge(Index a, Index b);
  void keep_all(Index node);
  void keep_simplest(Index node);

  const Graph& graph_;
  bool dropping_;
  Index breadth_ = no_index;
  std::uint64_t prints_made_ = 0;
  std::vector<Sorted> of_node_;
  std::vector<Family> families_;
  std::vector<fingerprint::Print> prints_;

  std::vector<Group> groups_;
  std::vector<Member> members_;
  IndexTable seen_;
};

}  // namespace reckon::target
