#include "target/tasks/backwards.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace reckon::target {
namespace {

class BackwardBuilder {
 public:
  BackwardBuilder(Range range, std::int64_t target, Random& random)
      : range_(range), ceiling_(std::max({range.to * range.to, target, least_ceiling})), random_(random) {}

  std::optional<Built> build(int size, std::int64_t target) && {
    built_.hand.reserve(size);
    built_.solution.steps.reserve(size);
    if (!make(target, size)) return std::nullopt;
    return std::move(built_);
  }

 private:
  static constexpr std::int64_t least_ceiling = 100;
  static constexpr std::int64_t out_of_all_reach = 1'000'000'000'000;

  /// A last step, and the goal that it leaves.
  struct LastStep {
    Operator op = Operator::add;
    std::int64_t rest = 0;
    bool rest_first = true;
  };

  Operand card(std::int64_t number) {
    built_.hand.push_back(number);
    return {{number}};
  }

  Operand join(Operand left, Operator op, Operand right) {
    std::vector<Step>& steps = built_.solution.steps;
    steps.push_back({left, op, right, *apply(op, left.value, right.value)});
    return {steps.back().result, static_cast<std::uint8_t>(steps.size() - 1)};
  }

  bool stays_low(std::int64_t a, std::int64_t b) const { return a > 0 && b > 0 && a <= ceiling_ / b; }

  Operand any_value(int size) {
    if (size == 1) return card(range_.draw(random_));
    const int on_left = random_.between(1, size - 1);
    Operand larger = any_value(on_left);
    Operand smaller = any_value(size - on_left);
    if (larger.value.numerator < smaller.value.numerator) std::swap(larger, smaller);
    const std::int64_t a = larger.value.numerator;
    const std::int64_t b = smaller.value.numerator;
    auto op = static_cast<Operator>(random_.below(4));
    if (op == Operator::divide && (b == 0 || a % b != 0)) op = Operator::subtract;
    if (op == Operator::multiply && !stays_low(a, b)) op = Operator::add;
    return join(larger, op, smaller);
  }

  /// A product of the largest numbers, or a sum where they are 1.
  bool is_in_reach(std::int64_t goal, int size) const {
    if (size == 1) return range_.holds(goal);
    std::int64_t reach = 1;
    for (; size > 0 && reach < out_of_all_reach; --size) reach *= std::max<std::int64_t>(range_.to, 2);
    return goal >= 0 && goal <= reach;
  }

  /// A number in range that divides the goal if one is near, since a random one seldom does.
  std::int64_t likely_divisor(std::int64_t goal, int rest_size) {
    constexpr int most_steps = 40;
    const Range divisors{std::max<std::int64_t>(range_.from, 2), std::min(range_.to, goal)};
    if (divisors.size() <= 0) return range_.draw(random_);
    std::int64_t number = divisors.draw(random_);
    for (int step = 0; step < most_steps && (goal % number != 0 || !is_in_reach(goal / number, rest_size));
         ++step) {
      number = number == divisors.from ? divisors.to : number - 1;
    }
    return number;
  }

  std::optional<LastStep> choose_way(std::int64_t goal, std::int64_t known, int rest_size,
                                     bool wants_product) {
    std::array<LastStep, 6> ways;
    std::size_t count = 0;
    const auto offer = [&](LastStep way) {
      if (is_in_reach(way.rest, rest_size)) ways[count++] = way;
    };
    if (known > 0 && goal % known == 0) offer({Operator::multiply, goal / known});
    if (wants_product && count > 0) return ways[0];
    offer({Operator::add, goal - known});
    offer({Operator::subtract, goal + known});
    offer({Operator::subtract, known - goal, false});
    if (stays_low(goal, known)) offer({Operator::divide, goal * known});
    if (goal > 0 && known > 0 && known % goal == 0) offer({Operator::divide, known / goal, false});
    return count == 0 ? std::nullopt : std::optional(ways[random_.below(count)]);
  }

  /// ☐ × d ± r, with an r that leaves a multiple of d. It brings any goal down, at the price of two numbers.
  std::optional<Operand> make_with_remainder(std::int64_t goal, int size) {
    const std::int64_t divisor = std::max({range_.draw(random_), range_.draw(random_), std::int64_t{2}});
    const std::int64_t sign = random_.below(2) == 0 ? 1 : -1;
    std::int64_t remainder = range_.draw(random_);
    remainder -= (remainder - sign * goal) % divisor;
    if (!range_.holds(remainder)) remainder += remainder < range_.from ? divisor : -divisor;
    const std::int64_t quotient = (goal - sign * remainder) / divisor;
    if (!range_.holds(divisor) || !range_.holds(remainder) || !is_in_reach(quotient, size - 2))
      return std::nullopt;
    const std::optional<Operand> rest = make(quotient, size - 2);
    if (!rest) return std::nullopt;
    const Operand product = join(*rest, Operator::multiply, card(divisor));
    return join(product, sign > 0 ? Operator::add : Operator::subtract, card(remainder));
  }

  std::optional<Operand> try_to_make(std::int64_t goal, int size) {
    const bool is_beyond_sums = goal > range_.to * size;
    if (is_beyond_sums && size >= 3 && random_.below(3) == 0) return make_with_remainder(goal, size);
    const int known_size = size >= 4 && random_.below(3) == 0 ? random_.between(2, size / 2) : 1;
    const int rest_size = size - known_size;
    const bool wants_product = random_.below(is_beyond_sums ? 2 : 6) == 0;
    const Operand known =
        known_size == 1 && wants_product ? card(likely_divisor(goal, rest_size)) : any_value(known_size);
    const std::optional<LastStep> way = choose_way(goal, known.value.numerator, rest_size, wants_product);
    const std::optional<Operand> rest = way ? make(way->rest, rest_size) : std::nullopt;
    if (!rest) return std::nullopt;
    return way->rest_first ? join(*rest, way->op, known) : join(known, way->op, *rest);
  }

  /// Nearly every failure is in the last steps, so they are tried again before all that went before is lost.
  std::optional<Operand> make(std::int64_t goal, int size) {
    if (size == 1) return card(goal);
    const std::size_t numbers = built_.hand.size();
    const std::size_t steps = built_.solution.steps.size();
    for (int tries = size <= 3 ? 2 : 1; tries > 0; --tries) {
      if (const std::optional<Operand> made = try_to_make(goal, size)) return made;
      built_.hand.resize(numbers);
      built_.solution.steps.resize(steps);
    }
    return std::nullopt;
  }

  Range range_;
  /// No product on the way is larger.
  std::int64_t ceiling_;
  Random& random_;
  Built built_;
};

}  // namespace

std::optional<Built> build_backwards(int size, Range range, std::int64_t target, Random& random) {
  return BackwardBuilder(range, target, random).build(size, target);
}

}  // namespace reckon::target
