#include "plate/search/goals.hpp"

#include <utility>

#include "plate/search/terms.hpp"

namespace reckon::plate::search {
namespace {

using expr::Op;

/// Solves `known op ☐ = target` or `☐ op known = target` for each operator. It leaves out what a cheaper or
/// equal form always covers: 0 ÷ ☐ and 0^☐ (0 × ☐), a negative base, and a minus after + − × ÷.
class GapSolver {
 public:
  GapSolver(const Target& target, const Single& known, Reach reach, TableBuilder<Goal>& table)
      : target_(target), known_(known), reach_(reach), table_(table) {}

  void solve_for_right() {
    offer(Op::add, subtract_operands(target_, known_));
    offer(Op::subtract, subtract_operands(known_, target_));
    offer_factor();
    if (!known_.value.is_zero() && !target_.value.is_zero()) offer(Op::divide, known_.value / target_.value);
    offer_exponent();
    offer_radicand();
  }

  void solve_for_left() {
    if (!known_.value.is_negative()) {
      offer(Op::add, subtract_operands(target_, known_));
      offer(Op::subtract, add_operands(target_, known_));
      offer_factor();
      if (!known_.value.is_zero()) offer(Op::divide, target_.value * known_.value);
      offer_index();
    }
    offer_base();
  }

 private:
  void offer_factor() {
    if (!known_.value.is_zero()) {
      offer(Op::multiply, target_.value / known_.value);
    } else if (target_.value.is_zero()) {
      offer(Op::multiply, Fingerprint::any(Wildcard::whole));
    }
  }

  void offer_exponent() {
    if (!known_.value.is_positive() || !target_.value.is_positive()) return;
    if (known_.value == Fingerprint::one()) {
      if (target_.value == known_.value) offer_power(Fingerprint::any(Wildcard::whole), true);
    } else if (const std::optional<Logarithm> exponent = logarithm(known_, target_)) {
      offer_power(exponent->value, exponent->whole.has_value());
    }
  }

  void offer_base() {
    if (known_.value.is_zero() && target_.value == Fingerprint::one()) {
      offer_power(Fingerprint::any(Wildcard::positive_whole), true);
    }
    if (!known_.exponent || (target_.value.is_zero() && known_.value.is_negative())) return;
    const Exponent& exponent = *known_.exponent;
    const Fingerprint base = target_.value.raised(exponent.divisor);
    if (!target_.value.is_negative()) offer_power(base, exponent.whole);
    const bool negative_base_fits =
        exponent.drops_sign ? target_.value.is_positive() : target_.value.is_negative();
    if (exponent.takes_negative_base && negative_base_fits) offer_power(-base, exponent.whole);
  }

  void offer_radicand() {
    const bool negative = target_.value.is_negative();
    if (!known_.is_root_index() || (negative && known_.digit % 2 == 0)) return;
    const Fingerprint radicand = target_.value.raised(known_.exponent->factor).negated_if(negative);
    offer(Op::root, radicand, Cost::of(Tool::root));
  }

  void offer_index() {
    if (!reach_.tools.has(Tool::root)) return;
    if (target_.value.is_zero() || target_.value == Fingerprint::one()) {
      if (target_.value == known_.value)
        offer(Op::root, Fingerprint::any(Wildcard::index), Cost::of(Tool::root));
    } else if (target_.value.is_positive() && known_.value.is_positive()) {
      const std::optional<Logarithm> index = logarithm(target_, known_);
      if (index && index->whole > 0)
        offer(Op::root, Fingerprint::root_index(*index->whole), Cost::of(Tool::root));
    }
  }

  void offer_power(Fingerprint needed, bool whole) { offer(Op::power, needed, Cost::of_power(whole)); }

  void offer(Op op, std::optional<Fingerprint> needed, Cost own = Cost::basic()) {
    const Cost cost = target_.cost.around(own).around(known_.cost);
    if (needed && can_meet(*needed, cost, reach_)) table_.offer({*needed, cost, op, &target_, &known_});
  }

  const Target& target_;
  const Single& known_;
  Reach reach_;
  TableBuilder<Goal>& table_;
};

}  // namespace

Table<Goal> build_goals(const Digit& side, const Digit& known, Gap gap, Reach reach) {
  TableBuilder<Goal> table(reach);
  const auto solve = gap == Gap::left ? &GapSolver::solve_for_left : &GapSolver::solve_for_right;
  for (int operations = 1; operations <= reach.operations; ++operations) {
    for (int on_side = 0; on_side < operations; ++on_side) {
      for (const Target* target : side.target_layers[on_side]) {
        for (const Single* operand : known.single_layers[operations - 1 - on_side]) {
          (GapSolver(*target, *operand, reach, table).*solve)();
        }
      }
    }
  }
  return std::move(table).finish();
}

}  // namespace reckon::plate::search
