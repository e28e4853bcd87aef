#include "number/classify.hpp"

#include <algorithm>

#include "number/enclose.hpp"
#include "number/primes.hpp"
#include "number/rewrite.hpp"
#include "number/sign.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

/// `x` less a whole number.
Form without_whole_terms(const Form& x) {
  Form rest;
  for (const Term& term : x.terms()) {
    if (term.powers.empty()) {
      rest = rest + (term.coefficient - term.coefficient.floor());
    } else if (!is_evidently_whole(term)) {
      rest = rest + term;
    }
  }
  return rest;
}

bool lies_between_whole_numbers(const Form& x) {
  for (const Precision precision : precisions) {
    const std::optional<Interval> value = enclose(x, precision);
    if (!value || value->top() > bits(Precision::fine) || value->sign() == 0) break;
    if (value->first_whole() > value->last_whole()) return true;
  }
  const int side = sign(x).value_or(0);
  return side != 0 && sign(x * side - 1) == -1;
}

/// Whether some prime is in the denominator of one term of a rational number, and of no other.
bool has_lone_denominator(const Form& x) {
  for (const Term& term : x.terms()) {
    for (const std::int64_t prime : telling_primes(term)) {
      const auto may_have_it = [prime](const Term& other) {
        return valuation_sign(other, prime).value_or(-1) < 0;
      };
      if (valuation_sign(term, prime) == -1 &&
          std::count_if(x.terms().begin(), x.terms().end(), may_have_it) == 1) {
        return true;
      }
    }
  }
  return false;
}

/// For a whole number over a small denominator.
Truth is_whole_by_remainder(const Form& x) {
  Integer denominator = 1;
  for (const Term& term : x.terms()) denominator = lcm(denominator, term.coefficient.denominator());
  if (denominator >= max_modulus) return Truth::undecided;
  const Form numerator = x * Rational(denominator);
  const auto rest = is_evidently_whole(numerator) ? residue(numerator, denominator.word()) : std::nullopt;
  return rest ? truth(*rest == 0) : Truth::undecided;
}

}  // namespace

Truth is_whole(const Form& x) {
  if (x.fraction() != nullptr) return truth(x.fraction()->is_whole());
  if (is_evidently_whole(x)) return Truth::yes;
  const Descent descent;
  const Form rest = without_whole_terms(relate(without_whole_terms(x)));
  if (rest.fraction() != nullptr) return is_whole(rest);
  if (is_proved_irrational(rest)) return Truth::no;
  if (const Form settled = settle(rest); settled.fraction() != nullptr) return is_whole(settled);
  if (lies_between_whole_numbers(rest)) return Truth::no;
  if (!is_evidently_rational(rest)) return Truth::undecided;
  return has_lone_denominator(rest) ? Truth::no : is_whole_by_remainder(rest);
}

std::optional<Parity> parity(const Form& x) {
  const Form related = relate(x);
  if (is_evidently_rational(related)) return parity_of_rational(related);
  return is_proved_irrational(related) ? std::optional(Parity::none) : std::nullopt;
}

}  // namespace reckon::number
