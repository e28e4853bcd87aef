#pragma once

#include <cstdint>
#include <vector>

#include "number/integer.hpp"

namespace reckon::number {

/// Factoring tries every prime below this, so a factor below its square is prime.
inline constexpr std::int64_t trial_limit = 1024;

struct Factor {
  Integer base;
  std::int64_t count = 0;
};

/// The prime factors of n ≥ 1 below `trial_limit`, then what is left: perhaps not prime, but not a perfect
/// power.
std::vector<Factor> factorize(Integer n);

/// Whether a base from factorize is sure to be prime.
inline bool is_known_prime(const Integer& base) { return base < trial_limit * trial_limit; }

/// Divides n ≠ 0 by `factor` as often as it goes, and says how often.
std::int64_t divide_out(Integer& n, const Integer& factor);

// The rest take moduli and primes below 2^31, so that products fit a word.
inline constexpr std::int64_t max_modulus = std::int64_t{1} << 31;

bool is_prime(std::int64_t n);

/// The least prime above `after` that is 1 more than a multiple of `step`.
std::int64_t next_prime(std::int64_t after, std::int64_t step = 1);

std::int64_t pow_mod(std::int64_t base, std::int64_t exponent, std::int64_t modulus);

/// Euler's φ, for a modulus below the square of `trial_limit`.
std::int64_t totient(std::int64_t modulus);

/// Whether an `index`th power can leave this residue modulo a prime from next_prime(…, index).
bool is_power_residue(std::int64_t residue, std::int64_t index, std::int64_t prime);

}  // namespace reckon::number
