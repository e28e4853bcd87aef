#include "plate/search/fingerprint.hpp"

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>

namespace reckon::plate::search {
namespace {

constexpr std::array<std::uint32_t, 31> trial_primes = {2,  3,  5,  7,   11,  13,  17,  19,  23, 29, 31,
                                                        37, 41, 43, 47,  53,  59,  61,  67,  71, 73, 79,
                                                        83, 89, 97, 101, 103, 107, 109, 113, 127};

struct SmallWholes {
  using Logs = std::array<Residue, largest_whole + 1>;

  Logs logs{};
  Logs factorial_logs{};
  Logs double_factorial_logs{};
  boost::unordered_flat_map<std::uint64_t, int> by_fingerprint{{Fingerprint().bits(), 0},
                                                               {Fingerprint::one().bits(), 1}};

  SmallWholes() {
    by_fingerprint.reserve(logs.size());
    for (int n = 2; n <= largest_whole; ++n) {
      int factor = 2;
      while (factor * factor <= n && n % factor != 0) ++factor;
      logs[n] = factor * factor > n ? Residue::arbitrary(n) : logs[factor] + logs[n / factor];
      factorial_logs[n] = factorial_logs[n - 1] + logs[n];
      double_factorial_logs[n] = double_factorial_logs[n - 2] + logs[n];
      by_fingerprint.emplace(Fingerprint::positive(logs[n]).bits(), n);
    }
  }
};

const SmallWholes& small_wholes() {
  static const SmallWholes table;
  return table;
}

/// What trial division leaves counts as a prime, unless it is a square. Four digits have no way to reach
/// the same large number twice and show its factors only once.
Residue log_of_whole(std::uint64_t number) {
  const SmallWholes::Logs& logs = small_wholes().logs;
  Residue log;
  for (const std::uint32_t prime : trial_primes) {
    if (number <= largest_whole) break;
    for (; number % prime == 0; number /= prime) log = log + logs[prime];
  }
  if (number <= largest_whole) return log + logs[number];
  if (const auto root = whole_square_root(number)) return log + log_of_whole(*root) * Residue(2);
  return log + Residue::arbitrary(number);
}

std::optional<Fingerprint> step_result(expr::Op step, Fingerprint operand) {
  if (step == expr::Op::negate) return -operand;
  if (step == expr::Op::sqrt) {
    if (!operand.is_positive()) return std::nullopt;
    return Fingerprint::positive(operand.log().halved());
  }
  const std::optional<int> n = operand.as_whole();
  if (!n) return std::nullopt;
  const SmallWholes& table = small_wholes();
  return Fingerprint::positive(
      (step == expr::Op::factorial ? table.factorial_logs : table.double_factorial_logs)[*n]);
}

}  // namespace

Fingerprint Fingerprint::whole(std::uint64_t number) {
  return number == 0 ? Fingerprint() : positive(log_of_whole(number));
}

Fingerprint Fingerprint::fraction(std::uint64_t numerator, std::uint64_t denominator) {
  return whole(numerator) / whole(denominator);
}

Fingerprint Fingerprint::decimal(int digits, int decimals) {
  constexpr std::array scales = {1, 10, 100, 1000};
  return fraction(digits, scales[decimals]);
}

std::optional<int> Fingerprint::as_whole() const {
  const auto& wholes = small_wholes().by_fingerprint;
  const auto found = wholes.find(bits_);
  if (found == wholes.end()) return std::nullopt;
  return found->second;
}

std::optional<Fingerprint> apply_step(expr::Op step, Fingerprint operand) {
  const std::optional<Fingerprint> result = step_result(step, operand);
  return result == operand ? std::nullopt : result;
}

std::optional<std::uint64_t> whole_square_root(std::uint64_t number) {
  // IEEE 754 rounds a square root correctly, so this one is the same on every platform.
  const auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(number)));
  if (root * root != number) return std::nullopt;
  return root;
}

}  // namespace reckon::plate::search
