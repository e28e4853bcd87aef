#include "plate/teach/tricks.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "expr/binding.hpp"
#include "expr/print.hpp"

namespace reckon::plate {
namespace {

using expr::Op;

bool is_product(const Part& part) { return part.is(Op::multiply) || part.is(Op::divide); }
bool is_sum(const Part& part) { return part.is(Op::add) || part.is(Op::subtract); }
bool has_point(const Part& part) { return part.is(Op::number) && part.literal.decimals > 0; }
bool are_worth_the_same(const Part& a, const Part& b) { return a.value && a.value == b.value; }

bool are_written_alike(const Part& a, const Part& b) {
  if (a.op != b.op) return false;
  if (a.is(Op::number)) return a.literal == b.literal;
  return are_written_alike(*a.left, *b.left) && (a.right == nullptr || are_written_alike(*a.right, *b.right));
}

bool is_mirror(const Part& part, const Reading& answer) {
  return &part == &answer.left() && are_written_alike(part, answer.right());
}

bool moves_equals(const Part& part, const Reading& answer) {
  return &part == &answer.left() && std::abs(digit_count(part) - digit_count(answer.right())) > 1;
}

bool cancels(const Part& part, const Reading& /*answer*/) {
  return (part.is(Op::subtract) || part.is(Op::divide)) && are_worth_the_same(*part.left, *part.right) &&
         !part.left->is_worth(0);
}

bool joins(const Part& part, const Reading& answer) {
  return part.is(Op::number) && digit_count(part) > 1 && !is_mirror(answer.left(), answer);
}

bool is_bracketed(const Part& part, const Reading& /*answer*/) {
  const Part* const outer = part.parent;
  if (outer == nullptr || part.right == nullptr) return false;
  if (outer->right == nullptr) return !outer->is(Op::negate) || is_sum(part);
  const bool is_undone = outer->right == &part && (outer->is(Op::subtract) || outer->is(Op::divide));
  return is_undone ? binding(part.op) <= binding(outer->op) : binding(part.op) < binding(outer->op);
}

/// People add before they take away, so 5 − 6 + 2 never goes below zero for them.
bool is_negative(const Part& part, const Reading& /*answer*/) {
  const bool is_passing = part.parent != nullptr && part.parent->is(Op::add) && is_sum(part);
  return part.is(Op::negate) || (part.value && part.value->sign() < 0 && !is_passing);
}

bool is_times_zero(const Part& part, const Reading& /*answer*/) {
  return is_product(part) && part.wipes_out() != nullptr;
}

bool is_irrational_root(const Part& part) { return part.is(Op::sqrt) && !part.value; }

/// √(7 × 7), √(7^2), √7^2 or √7 × √7.
bool undoes_square(const Part& part, const Reading& /*answer*/) {
  if (!part.value || part.wipes_out() != nullptr) return false;
  if (part.is(Op::power)) return is_irrational_root(*part.left);
  if (is_product(part)) return is_irrational_root(*part.left) && is_irrational_root(*part.right);
  if (!part.is(Op::sqrt) || part.is_worth(0) || part.is_worth(1)) return false;
  const Part& square = *part.left;
  return (square.is(Op::multiply) && are_worth_the_same(*square.left, *square.right)) ||
         (square.is(Op::power) && square.right->is_worth(2));
}

bool is_square_root(const Part& part, const Reading& answer) {
  return part.is(Op::sqrt) && !undoes_square(part, answer) &&
         (part.parent == nullptr || !undoes_square(*part.parent, answer));
}

bool is_three_factorial(const Part& part, const Reading& /*answer*/) {
  return part.is(Op::factorial) && part.left->is_worth(3);
}

bool is_zero_factorial(const Part& part, const Reading& /*answer*/) {
  return (part.is(Op::factorial) || part.is(Op::double_factorial)) && part.left->is_worth(0);
}

bool is_power_of_zero_or_one(const Part& part, const Reading& /*answer*/) {
  return part.is(Op::power) && (part.wipes_out() != nullptr || part.right->is_worth(1));
}

bool is_whole_power(const Part& part, const Reading& answer) {
  return part.is(Op::power) && part.right->is_whole() && !is_power_of_zero_or_one(part, answer) &&
         !undoes_square(part, answer);
}

bool is_fractional_power(const Part& part, const Reading& /*answer*/) {
  // An exponent with no value to show is irrational or huge, and only a factorial or a power can be huge.
  const auto is_huge = [](const Part& exponent) {
    return !exponent.value && !exponent.is(Op::sqrt) && exponent.left->is_whole();
  };
  return part.is(Op::power) && part.wipes_out() == nullptr && !part.right->is_whole() &&
         !is_huge(*part.right);
}

bool is_large_factorial(const Part& part) {
  return part.is(Op::factorial) && !part.wiped_out && (!part.left->value || *part.left->value >= 4);
}

/// The step that takes the product of which `part` is a factor. The two sides count as one product.
const Part* above_product(const Part& part) {
  const Part* above = part.parent;
  while (above != nullptr && is_product(*above)) above = above->parent;
  return above;
}

bool is_factorial_ratio(const Part& part, const Reading& answer) {
  return is_large_factorial(part) &&
         std::any_of(answer.parts().begin(), answer.parts().end(), [&](const Part& other) {
           return is_large_factorial(other) && other.left->value != part.left->value &&
                  above_product(other) == above_product(part);
         });
}

bool is_factorial(const Part& part, const Reading& answer) {
  return is_large_factorial(part) && !is_factorial_ratio(part, answer);
}

bool divides_by_decimal(const Part& part, const Reading& /*answer*/) {
  return part.is(Op::divide) && part.wipes_out() == nullptr && has_point(*part.right) &&
         *part.right->value < 1;
}

bool is_decimal(const Part& part, const Reading& answer) {
  return has_point(part) &&
         !(part.parent != nullptr && part.parent->right == &part && divides_by_decimal(*part.parent, answer));
}

bool is_double_factorial(const Part& part, const Reading& /*answer*/) {
  return part.is(Op::double_factorial) && !part.left->is_worth(0);
}

bool is_nth_root(const Part& part, const Reading& /*answer*/) { return part.is(Op::root); }

constexpr std::array<TrickRow, 20> trick_rows{{
    {Trick::mirror, "Mirror", "When both halves are the same, the = is all that you need.", "47 = 47", -10,
     is_mirror},
    {Trick::move_equals, "Move the =", "The = can go after the first digit, or before the last.",
     "9 = 2 + 3 + 4", 3, moves_equals},
    {Trick::cancel, "Cancel a pair", "A number minus itself is 0, and a number divided by itself is 1.",
     "5 ÷ 5 = 4 − 3", 0, cancels},
    {Trick::join, "Join digits", "Digits that stand side by side can be read as one number.", "56 = 7 × 8", 4,
     joins},
    {Trick::brackets, "Brackets first", "Brackets let you add or take away before you do anything else.",
     "9 = (1 + 2) × 3", 8, is_bracketed},
    {Trick::negative, "Below zero", "A side can start with a minus, or come out below zero.", "1 − 2 = 3 − 4",
     10, is_negative},
    {Trick::times_zero, "Times zero", "Anything times 0 is 0, so a 0 gets rid of digits that you don't want.",
     "7 = 7 + 0 × 4", 7, is_times_zero},
    {Trick::square_root, "Square root", "√9 is 3 and √49 is 7, because 3 × 3 is 9 and 7 × 7 is 49.",
     "√9 + 5 = 2 × 4", 8, is_square_root},
    {Trick::three_factorial, "3! is 6", "3! means 3 × 2 × 1, so any 3 can be a 6.", "3! + 5 = 4 + 7", 12,
     is_three_factorial},
    {Trick::zero_factorial, "0! is 1", "0! is 1, so any 0 can be a 1.", "7 + 0! = 3 + 5", 14,
     is_zero_factorial},
    {Trick::power, "Powers", "2^3 means 2 × 2 × 2: the second number says how many to multiply.", "7^2 = 49",
     12, is_whole_power},
    {Trick::power_of_zero_or_one, "Powers with 0 and 1",
     "1 to any power is 1, and so is any number but 0 to the power 0.", "8^0 + 4 = 5", 17,
     is_power_of_zero_or_one},
    {Trick::factorial, "Big factorials", "4! is 24, 5! is 120 and 6! is 720.", "4! = 17 + 7", 20,
     is_factorial},
    {Trick::root_of_square, "A root undoes a square", "√7 times itself is 7, and so is the root of 7 × 7.",
     "√(7 × 7) = 2 + 5", 18, undoes_square},
    {Trick::factorial_ratio, "Factorials cancel", "8! is 8 × 7!, so 8! ÷ 7! is just 8.", "8! ÷ 7! = 3 + 5",
     25, is_factorial_ratio},
    {Trick::decimal, "Decimal point", "A point makes a digit into tenths: .5 is a half.", "6 × .5 = 8 − 5",
     30, is_decimal},
    {Trick::divide_by_decimal, "Divide by a half",
     "Dividing by .5 doubles a number, and dividing by .2 makes it five times as big.", "4 + 8 = 6 ÷ .5", 32,
     divides_by_decimal},
    {Trick::double_factorial, "Double factorial",
     "!! multiplies every other number, so 4!! is 8 and 5!! is 15.", "45 = 3 × 5!!", 38, is_double_factorial},
    {Trick::nth_root, "Other roots", "A digit can say which root to take: ³√8 is 2, because 2 × 2 × 2 is 8.",
     "³√8 = 5 − 3", 36, is_nth_root},
    {Trick::fractional_power, "A fraction as a power",
     "The power 1 ÷ 3 takes a cube root, and the power .5 a square root.", "8^(1 ÷ 3) = 2", 45,
     is_fractional_power},
}};

}  // namespace

std::span<const TrickRow> trick_table() { return trick_rows; }

std::vector<Trick> tricks_of(const Reading& answer) {
  std::vector<Trick> tricks;
  for (auto row = trick_rows.rbegin(); row != trick_rows.rend(); ++row) {
    const auto shows = [&](const Part& part) { return !part.wiped_out && row->shows(part, answer); };
    if (std::any_of(answer.parts().begin(), answer.parts().end(), shows)) tricks.push_back(row->trick);
  }
  return tricks;
}

std::string digits_in(Trick trick, const Reading& answer) {
  std::string digits;
  for (const Part& part : answer.parts()) {
    if (part.is(Op::number)) digits += expr::to_text(part.literal);
    std::erase(digits, '.');
    if (!part.wiped_out && row_of(trick).shows(part, answer))
      return digits.substr(digits.size() - digit_count(part));
  }
  return {};
}

std::vector<Trick> tricks_of(const expr::Equation& answer) { return tricks_of(Reading(answer)); }

}  // namespace reckon::plate
