#include "target/graph.hpp"

#include <algorithm>

namespace reckon::target {
namespace {

// Work is counted roughly in proportion to time and memory.
constexpr std::uint64_t small_pair_work = 2;
constexpr std::uint64_t large_pair_work = 30;
constexpr std::uint64_t whole_pair_work = 6;
constexpr std::uint64_t way_work = 6;
constexpr std::uint64_t node_work = 16;

constexpr std::array<Operator, 3> whole_operator_list{Operator::power, Operator::root, Operator::log};

/// With both + and − to hand, a negative step can be turned round without changing the algebra, which halves
/// the search. The sign of a zero cannot be turned so, and it shows in a target of 0 and inside a power, root
/// or log.
bool needs_negatives(std::span<const Fraction> cards, const Rules& rules) {
  const bool dealt =
      std::any_of(cards.begin(), cards.end(), [](Fraction card) { return card.numerator < 0; });
  const bool can_turn = rules.operators.contains(Operator::add) && rules.target != 0 &&
                        !rules.operators.overlaps(whole_operators);
  return rules.fractions && (dealt || !can_turn);
}

/// The size of set up to which a table is cheaper than the searches that it saves.
std::size_t largest_table(std::size_t cards) {
  constexpr std::array<std::size_t, most_numbers + 1> sizes{1, 1, 1, 1, 2, 3, 4, 4};
  return sizes[cards];
}

}  // namespace

Graph::Graph(std::span<const Fraction> cards, const Rules& rules, Extent extent)
    : rules_(rules),
      extent_(extent),
      negatives_(needs_negatives(cards, rules)),
      largest_table_(largest_table(cards.size())),
      subsets_(cards) {
  nodes_.reserve(64);
  ways_.reserve(64);
  index_.reset(511);
  root_ = seek(subsets_.all(), {rules.target, 1});
}

inline std::uint64_t Graph::hash_of(CardSet cards, Quotient value) {
  // Simple values differ only in their top bits, which a product alone would not spread.
  const std::uint64_t key = value.key();
  return ((key ^ (key >> 32U)) + cards) * 0x9E37'79B9'7F4A'7C15U;
}

inline Index& Graph::slot(const Node& wanted) {
  return index_.slot(wanted.hash, [&](Index index) {
    const Node& node = nodes_[index];
    return node.hash == wanted.hash && node.cards == wanted.cards && node.sought == wanted.sought &&
           node.value == wanted.value;
  });
}

inline Index Graph::add(const Node& node) {
  const Index index = next_index(nodes_);
  nodes_.push_back(node);
  slot(node) = index;
  work_ += node_work;
  if (nodes_.size() * 8 > index_.size()) rehash();
  return index;
}

void Graph::rehash() {
  index_.reset(index_.size() * 2 - 1);
  for (Index index = 0; index < nodes_.size(); ++index) {
    index_.slot(nodes_[index].hash, [](Index) { return false; }) = index;
  }
}

inline Index Graph::link(const Way& way) {
  ways_.push_back(way);
  work_ += way_work;
  return next_index(ways_) - 1;
}

inline Combinations Graph::combine(Quotient a, Quotient b) {
  if (combine_cheaply(a, b)) {
    work_ += small_pair_work;
    return combine_small(a, b);
  }
  work_ += large_pair_work;
  return combine_large(a.fraction(), b.fraction());
}

inline bool Graph::is_step(Quotient value) const {
  return value.exists() && (negatives_ || value.top >= 0) && (rules_.fractions || value.is_integer());
}

inline Graph::Table Graph::table(CardSet cards) {
  if (!tabulated_[cards]) tabulate(cards);
  return tables_[cards];
}

void Graph::tabulate(CardSet cards) {
  tabulated_[cards] = true;
  if (size_of(cards) == 1) {
    const Quotient value = to_quotient(subsets_.card(cards));
    const Index index = add({.value = value, .hash = hash_of(cards, value), .cards = cards});
    tables_[cards] = {index, index + 1};
    return;
  }
  for (const Split split : subsets_.splits(cards)) {
    table(split.smaller);
    table(split.larger);
  }
  const Index begin = next_index(nodes_);
  for (const Split split : subsets_.splits(cards)) {
    const Table smaller = tables_[split.smaller];
    const Table larger = tables_[split.larger];
    for (Index a = smaller.begin; a < smaller.end; ++a) {
      for (Index b = split.smaller == split.larger ? a : larger.begin; b < larger.end && !gave_up(); ++b) {
        tabulate_pair(cards, a, b);
      }
    }
  }
  tables_[cards] = {begin, next_index(nodes_)};
}

inline void Graph::tabulate_pair(CardSet cards, Index a, Index b) {
  const Combinations made = combine(nodes_[a].value, nodes_[b].value);
  record(cards, made.sum, {Operator::add, a, b, none});
  record(cards, made.difference, {Operator::subtract, a, b, none});
  record(cards, made.difference.negated(), {Operator::subtract, b, a, none});
  record(cards, made.product, {Operator::multiply, a, b, none});
  record(cards, made.a_over_b, {Operator::divide, a, b, none});
  record(cards, made.b_over_a, {Operator::divide, b, a, none});
  if (rules_.operators.overlaps(whole_operators) && nodes_[a].value.is_integer() &&
      nodes_[b].value.is_integer()) {
    work_ += whole_pair_work;
    const Fraction x = nodes_[a].value.fraction();
    const Fraction y = nodes_[b].value.fraction();
    for (const Operator op : whole_operator_list) {
      record(cards, to_quotient(apply(op, x, y)), {op, a, b, none});
      record(cards, to_quotient(apply(op, y, x)), {op, b, a, none});
    }
  }
}

inline void Graph::record(CardSet cards, Quotient value, Way way) {
  if (!rules_.operators.contains(way.op) || !is_step(value)) return;
  const Node made{.value = value, .hash = hash_of(cards, value), .cards = cards};
  const Index known = slot(made);
  const Index index = known == none ? add(made) : known;
  way.next = nodes_[index].ways;
  if (extent_ == Extent::every_way || way.next == none) nodes_[index].ways = link(way);
}

inline bool Graph::is_over(const Quest& quest) const {
  return gave_up() || (extent_ == Extent::first_way && quest.ways != none);
}

Index Graph::seek(CardSet cards, Quotient goal) {
  if (!is_step(goal)) return none;
  Node node{.value = goal, .hash = hash_of(cards, goal), .cards = cards, .sought = true};
  // A set that lacks one card or none is hardly ever asked for the same value twice.
  const bool remember = size_of(cards) + 2 <= size_of(subsets_.all());
  if (const Index known = remember ? slot(node) : none; known != none) {
    return nodes_[known].ways == none ? none : known;
  }
  node.ways = search(cards, goal);
  const Index index = remember || node.ways != none ? add(node) : none;
  return node.ways == none ? none : index;
}

Index Graph::search(CardSet cards, Quotient goal) {
  Quest quest{goal};
  for (const Split split : subsets_.splits(cards)) {
    const CardSet rest = split.larger;
    if (size_of(rest) <= largest_table_) {
      table(rest);
      try_partners(quest, split, [this, rest](Quotient value) {
        return slot({.value = value, .hash = hash_of(rest, value), .cards = rest});
      });
    } else {
      try_partners(quest, split, [this, rest](Quotient value) { return seek(rest, value); });
    }
  }
  // Last, because it takes a table of the larger half, which a search for one way can mostly do without.
  if (takes_any_partner(goal, goal)) {
    for (const Split split : subsets_.splits(cards)) try_any_partner(quest, split);
  }
  return quest.ways;
}

template <class Reach>
void Graph::try_partners(Quest& quest, Split split, Reach reach) {
  const Table smaller = table(split.smaller);
  for (Index known = smaller.begin; known < smaller.end && !is_over(quest); ++known) {
    const auto attempt = [&](Operator op, Quotient wanted, bool partner_first) {
      const Index partner = rules_.operators.contains(op) && wanted.exists() ? reach(wanted) : none;
      if (partner != none && (split.smaller != split.larger || partner >= known)) {
        quest.ways = link({op, partner_first ? partner : known, partner_first ? known : partner, quest.ways});
      }
    };
    const Quotient value = nodes_[known].value;
    const Combinations undone = combine(quest.goal, value);
    attempt(Operator::add, undone.difference, false);
    attempt(Operator::subtract, undone.difference.negated(), false);
    attempt(Operator::subtract, undone.sum, true);
    if (!value.is_zero()) {
      attempt(Operator::multiply, undone.a_over_b, false);
      attempt(Operator::divide, undone.b_over_a, false);
      attempt(Operator::divide, undone.product, true);
    }
    if (rules_.operators.overlaps(whole_operators)) try_whole_partners(quest, known, reach);
  }
}

template <class Reach>
void Graph::try_whole_partners(Quest& quest, Index known, Reach reach) {
  if (!quest.goal.is_integer() || !nodes_[known].value.is_integer()) return;
  work_ += whole_pair_work;
  const Fraction goal = quest.goal.fraction();
  const Fraction value = nodes_[known].value.fraction();
  const auto attempt = [&](Operator op, std::optional<Fraction> wanted, bool partner_first) {
    if (!wanted || !rules_.operators.contains(op) ||
        (partner_first ? apply(op, *wanted, value) : apply(op, value, *wanted)) != goal) {
      return;
    }
    if (const Index partner = reach(to_quotient(wanted)); partner != none) {
      quest.ways = link({op, partner_first ? partner : known, partner_first ? known : partner, quest.ways});
    }
  };
  attempt(Operator::power, apply(Operator::log, value, goal), false);
  attempt(Operator::power, apply(Operator::root, value, goal), true);
  attempt(Operator::root, apply(Operator::power, goal, value), false);
  attempt(Operator::root, apply(Operator::log, goal, value), true);
  attempt(Operator::log, apply(Operator::power, value, goal), false);
  attempt(Operator::log, apply(Operator::root, goal, value), true);
}

/// Whether a step can make `goal` from `known` and many partners, as in 0 × x, 1^x, x^0, root(x, 1) and
/// log(x, 1).
inline bool Graph::takes_any_partner(Quotient goal, Quotient known) const {
  if (rules_.operators.overlaps(whole_operators)) {
    return (goal.is_zero() || goal.is_one()) && (known.is_zero() || known.is_one());
  }
  return goal.is_zero() && known.is_zero();
}

void Graph::try_any_partner(Quest& quest, Split split) {
  const Table smaller = table(split.smaller);
  const Fraction goal = quest.goal.fraction();
  for (Index known = smaller.begin; known < smaller.end && !is_over(quest); ++known) {
    if (!takes_any_partner(quest.goal, nodes_[known].value)) continue;
    const Table larger = table(split.larger);
    for (Index partner = larger.begin; partner < larger.end && !is_over(quest); ++partner) {
      const auto attempt = [&](Operator op, Index left, Index right) {
        if (rules_.operators.contains(op) &&
            apply(op, nodes_[left].value.fraction(), nodes_[right].value.fraction()) == goal) {
          quest.ways = link({op, left, right, quest.ways});
        }
      };
      work_ += whole_pair_work;
      attempt(Operator::multiply, known, partner);
      attempt(Operator::divide, known, partner);
      for (const Operator op : whole_operator_list) {
        attempt(op, known, partner);
        attempt(op, partner, known);
      }
    }
  }
}

}  // namespace reckon::target
