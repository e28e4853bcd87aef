#pragma once

#include <cstdint>

#include "core/random.hpp"

namespace reckon::plate::search {

/// A whole number modulo the prime 2⁶¹ − 1, where halving is a rotation and reducing needs no division.
class Residue {
 public:
  static constexpr int width = 61;
  static constexpr std::uint64_t modulus = (std::uint64_t{1} << width) - 1;

  constexpr Residue() = default;
  /// `number` is less than twice the modulus.
  explicit constexpr Residue(std::uint64_t number) : bits_(number >= modulus ? number - modulus : number) {}

  /// A residue that depends on `seed` and has no relation to any other.
  static constexpr Residue arbitrary(std::uint64_t seed) { return Residue(Random(seed).next() & modulus); }

  constexpr std::uint64_t bits() const { return bits_; }

  /// Halved that many `times`, or doubled if they are negative. After 61 it is back where it began.
  constexpr Residue halved(int times = 1) const {
    const int shift = times < 0 ? times + width : times;
    return Residue(bits_ >> shift | (bits_ << (width - shift) & modulus));
  }

  /// How many halvings give the least of the 61 residues that halving reaches.
  constexpr int halvings_to_least() const {
    int best = 0;
    for (int times = 1; times < width; ++times) {
      if (halved(times).bits_ < halved(best).bits_) best = times;
    }
    return best;
  }

  /// By Fermat's little theorem: slow, and meant for constants.
  constexpr Residue inverse() const {
    Residue result(1);
    for (int bit = width - 1; bit >= 0; --bit) {
      result = result * result;
      if (((modulus - 2) >> bit & 1) != 0) result = result * *this;
    }
    return result;
  }

  friend constexpr Residue operator+(Residue a, Residue b) { return Residue(a.bits_ + b.bits_); }
  friend constexpr Residue operator-(Residue a) { return Residue(modulus - a.bits_); }
  friend constexpr Residue operator-(Residue a, Residue b) { return Residue(a.bits_ + modulus - b.bits_); }
  friend constexpr Residue operator*(Residue a, Residue b) {
    const __uint128_t product = static_cast<__uint128_t>(a.bits_) * b.bits_;
    return Residue(static_cast<std::uint64_t>(product & modulus) +
                   static_cast<std::uint64_t>(product >> width));
  }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace reckon::plate::search
