#include "number/tower.hpp"

#include <cstdlib>
#include <utility>

namespace reckon::number {
namespace {

constexpr std::int64_t plain_bits = 40;

Round opposite(Round round) { return round == Round::up ? Round::down : Round::up; }

std::int64_t plain_log2(std::int64_t x, Round round) {
  return round == Round::up ? Integer(x - 1).bits() : Integer(x).bits() - 1;
}

}  // namespace

Tower::Tower(const Integer& digits, std::int64_t exponent, Round round) {
  const std::int64_t length = digits.bits() + exponent;
  if (digits.sign() < 0) {
    *this = -Tower(-digits, exponent, opposite(round));
  } else if (digits == 0 || length < plain_bits) {
    top_ = (round == Round::up ? -shift(-digits, exponent) : shift(digits, exponent)).word();
  } else {
    *this = normal(1, round == Round::up ? length : length - 1, round);
  }
}

/// For a positive `top`.
Tower Tower::normal(int height, std::int64_t top, Round round) {
  if (top >> plain_bits != 0) return normal(height + 1, plain_log2(top, round), round);
  if (height > 0 && top < plain_bits) return normal(height - 1, std::int64_t{1} << top, round);
  Tower tower(top);
  tower.height_ = height;
  return tower;
}

Tower Tower::operator-() const {
  Tower negative = *this;
  negative.top_ = -top_;
  return negative;
}

Tower add(Tower a, Tower b, Round round) {
  if (a.is_plain() && b.is_plain()) return {a.top_ + b.top_, 0, round};
  if (std::pair(a.height_, std::abs(a.top_)) < std::pair(b.height_, std::abs(b.top_))) std::swap(a, b);
  if (a.sign() < 0) return -add(-a, -b, opposite(round));
  // Now |b| ≤ a. A step of 1 at the top at least doubles or halves the whole.
  if (round == Round::up) return b.sign() > 0 ? Tower::normal(a.height_, a.top_ + 1, round) : a;
  if (b.sign() >= 0) return a;
  const Tower half = Tower::normal(a.height_, a.top_ - 1, round);
  return -b <= half ? half : 0;
}

Tower exp2(Tower x, Round round) {
  if (x.sign() > 0) return Tower::normal(x.height_ + 1, x.top_, round);
  return round == Round::up || x.sign() == 0 ? 1 : 0;
}

Tower log2(Tower x, Round round) {
  return x.is_plain() ? plain_log2(x.top_, round) : Tower::normal(x.height_ - 1, x.top_, round);
}

std::strong_ordering operator<=>(Tower a, Tower b) {
  const int rank_a = a.sign() * a.height_;
  const int rank_b = b.sign() * b.height_;
  return rank_a != rank_b ? rank_a <=> rank_b : a.top_ <=> b.top_;
}

Size Scale::bounds() const {
  const Size magnitude{exp2(size.low, Round::down), exp2(size.high, Round::up)};
  return sign > 0 ? magnitude : -magnitude;
}

}  // namespace reckon::number
