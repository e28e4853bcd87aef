#include "number/primes.hpp"

#include <array>

#include "number/work.hpp"

namespace reckon::number {
namespace {

constexpr bool has_no_divisor(std::int64_t n) {
  for (std::int64_t divisor = 2; divisor * divisor <= n; ++divisor) {
    if (n % divisor == 0) return false;
  }
  return true;
}

constexpr auto trial_primes = [] {
  std::array<std::int16_t, 172> primes{};
  std::size_t count = 0;
  for (std::int16_t n = 2; n < trial_limit; ++n) {
    if (has_no_divisor(n)) primes.at(count++) = n;
  }
  return primes;
}();
static_assert(trial_primes.back() == 1021);

/// Remainders rule out nearly every index, for far less than a root costs.
bool may_be_power(const Integer& n, std::int64_t index) {
  std::int64_t prime = 1;
  for (int tries = 0; tries < 4; ++tries) {
    prime = next_prime(prime, index);
    if (!is_power_residue(modulo(n, prime), index, prime)) return false;
  }
  return true;
}

/// For n with no factor below 2^10, whose index is therefore at most a tenth of its length.
Factor as_highest_power(const Integer& n) {
  for (std::int64_t index = 2; index * 10 <= n.bits(); index = next_prime(index)) {
    if (!may_be_power(n, index)) continue;
    const Integer root = floor_root(n, index);
    if (pow(root, index) != n) continue;
    const Factor inner = as_highest_power(root);
    return {inner.base, inner.count * index};
  }
  return {n, 1};
}

}  // namespace

std::vector<Factor> factorize(Integer n) {
  std::vector<Factor> factors;
  for (const std::int64_t prime : trial_primes) {
    if (n < prime * prime) break;
    Account::spend(20);
    if (const std::int64_t count = divide_out(n, prime); count > 0) factors.push_back({prime, count});
  }
  if (n > 1) factors.push_back(as_highest_power(n));
  return factors;
}

std::int64_t divide_out(Integer& n, const Integer& factor) {
  if (n % factor != 0) return 0;
  n = n / factor;
  const std::int64_t pairs = divide_out(n, factor * factor);
  if (n % factor != 0) return 2 * pairs + 1;
  n = n / factor;
  return 2 * pairs + 2;
}

bool is_prime(std::int64_t n) {
  for (std::int64_t divisor = 2; divisor * divisor <= n; ++divisor) {
    Account::spend(10);
    if (n % divisor == 0) return false;
  }
  return n > 1;
}

std::int64_t next_prime(std::int64_t after, std::int64_t step) {
  std::int64_t candidate = (after + step - 1) / step * step + 1;
  while (!is_prime(candidate)) candidate += step;
  return candidate;
}

std::int64_t pow_mod(std::int64_t base, std::int64_t exponent, std::int64_t modulus) {
  std::int64_t result = 1 % modulus;
  for (; exponent > 0; exponent /= 2, base = base * base % modulus) {
    Account::spend(20);
    if (exponent % 2 != 0) result = result * base % modulus;
  }
  return result;
}

std::int64_t totient(std::int64_t modulus) {
  std::int64_t count = modulus;
  for (const Factor& factor : factorize(modulus)) count -= count / factor.base.word();
  return count;
}

bool is_power_residue(std::int64_t residue, std::int64_t index, std::int64_t prime) {
  return residue == 0 || pow_mod(residue, (prime - 1) / index, prime) == 1;
}

}  // namespace reckon::number
