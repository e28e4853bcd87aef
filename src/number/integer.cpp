#include "number/integer.hpp"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cstdlib>
#include <numeric>

#include "number/work.hpp"

namespace reckon::number {
namespace {

namespace mp = boost::multiprecision;

// Products of first-try intervals fit 384 bits, and so need no allocation of their own.
using Digits = mp::number<mp::cpp_int_backend<384>, mp::et_off>;

std::int64_t bits_of(const Digits& value) {
  const auto& limbs = value.backend();
  return static_cast<std::int64_t>((limbs.size() - 1) * sizeof(mp::limb_type) * 8) +
         static_cast<std::int64_t>(std::bit_width(limbs.limbs()[limbs.size() - 1]));
}

}  // namespace

struct Integer::Big {
  Digits value;

  static const Digits& of(const Integer& number, Digits& spare) {
    return number.big_ ? number.big_->value : spare = number.word_;
  }
};

bool Integer::is_odd() const { return ((big_ ? big_->value.backend().limbs()[0] : word_) & 1) != 0; }

std::int64_t Integer::bits() const {
  if (big_) return bits_of(big_->value);
  return static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(std::abs(word_))));
}

std::int64_t Integer::cost(Step step, const Integer& a, const Integer& b) {
  constexpr std::int64_t overhead = 70;
  const std::int64_t m = a.bits() / 64 + 1;
  const std::int64_t n = b.bits() / 64 + 1;
  switch (step) {
    case Step::add:
    case Step::subtract: return overhead + 2 * (m + n);
    case Step::multiply: return overhead + 2 * m * n;
    case Step::divide:
    case Step::remainder:
      return overhead + (std::max<std::int64_t>(m - n, 0) + 1) * (n == 1 ? 30 : 40 + 6 * n + m / 2);
    case Step::gcd: return overhead + 40 * (m + n) + std::min(m, n) * (800 + 18 * std::max(m, n));
    case Step::shift: return overhead + 2 * (m + std::max<std::int64_t>(b.word_, 0) / 64);
  }
  return overhead;
}

Integer Integer::in_full(Step step, const Integer& a, const Integer& b) {
  Account::spend(cost(step, a, b));
  Digits spare_a;
  Digits spare_b;
  const Digits& x = Big::of(a, spare_a);
  const Digits& y = Big::of(b, spare_b);
  Digits value;
  switch (step) {
    case Step::add: mp::add(value, x, y); break;
    case Step::subtract: mp::subtract(value, x, y); break;
    case Step::multiply: mp::multiply(value, x, y); break;
    case Step::divide: value = x / y; break;
    case Step::remainder: value = x % y; break;
    case Step::gcd: value = mp::gcd(x, y); break;
    case Step::shift: value = b.word_ >= 0 ? x << b.word_ : x >> -b.word_; break;
  }
  if (bits_of(value) < 64) return static_cast<std::int64_t>(value);
  Integer result(value.sign());
  result.big_ = std::make_shared<const Big>(Big{std::move(value)});
  return result;
}

int Integer::compare_in_full(const Integer& a, const Integer& b) {
  if (a.is_word()) return -b.sign();
  return b.is_word() ? a.sign() : a.big_->value.compare(b.big_->value);
}

Integer abs(const Integer& value) { return value.sign() < 0 ? -value : value; }

Integer gcd(const Integer& a, const Integer& b) {
  if (Integer::words(a, b)) return std::gcd(a.word_, b.word_);
  if (a == 1 || b == 1) return 1;
  if (a == 0 || b == 0) return abs(a + b);
  // Boost's method expects operands of like size, which one step of Euclid's brings about.
  const auto [smaller, larger] = a.bits() < b.bits() ? std::pair(abs(a), abs(b)) : std::pair(abs(b), abs(a));
  const Integer rest = larger % smaller;
  return rest.is_word() ? gcd(rest, rest == 0 ? smaller : smaller % rest)
                        : Integer::in_full(Integer::Step::gcd, smaller, rest);
}

Integer lcm(const Integer& a, const Integer& b) { return a / gcd(a, b) * b; }

Integer shift(const Integer& value, std::int64_t places) {
  if (places == 0 || value.sign() == 0) return value;
  const std::int64_t bits = value.bits() + places;
  if (bits <= 0) return value.sign() < 0 ? -1 : 0;
  if (value.is_word() && bits < 64) return places < 0 ? value.word_ >> -places : value.word_ << places;
  if (places < 0 && value.sign() < 0) return -1 - shift(-1 - value, places);
  return Integer::in_full(Integer::Step::shift, value, places);
}

Integer floor_divide(const Integer& a, const Integer& b) { return (a.sign() < 0 ? a - b + 1 : a) / b; }

std::int64_t modulo(const Integer& value, std::int64_t modulus) {
  const std::int64_t rest = (value % modulus).word();
  return rest < 0 ? rest + modulus : rest;
}

Integer pow(Integer base, std::int64_t exponent) {
  Integer result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 != 0) result = result * base;
    if (exponent > 1) base = base * base;
  }
  return result;
}

Integer floor_root(const Integer& value, std::int64_t index) {
  if (value.bits() <= index) return value.sign();
  // Newton's method falls to the root from above. The root of the leading half of the bits starts it close.
  const std::int64_t dropped = value.bits() / index / 2;
  Integer root = dropped == 0 ? 4 : shift(floor_root(shift(value, -dropped * index), index) + 1, dropped);
  for (;;) {
    Integer next = (root * (index - 1) + value / pow(root, index - 1)) / index;
    if (next >= root) return root;
    root = std::move(next);
  }
}

Integer falling_product(std::int64_t top, std::int64_t step) {
  Integer product = 1;
  std::int64_t run = 1;  // factors gather in a word, so that few products are long ones
  for (; top > 1; top -= step) {
    std::int64_t longer = 0;
    const bool full = __builtin_mul_overflow(run, top, &longer);
    if (full) product = product * run;
    run = full ? top : longer;
  }
  return product * run;
}

}  // namespace reckon::number
