#include "number/form.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

std::uint64_t hash_of(const Integer& n) {
  constexpr std::int64_t large_prime = 2'147'483'629;
  return static_cast<std::uint64_t>(n.is_word() ? n.word() : modulo(n, large_prime));
}

std::uint64_t hash_of(const std::vector<Power>& powers) {
  std::uint64_t hash = 0;
  for (const Power& power : powers) hash = derive_seed(hash + power.atom->hash, power.exponent.hash());
  return hash;
}

/// The whole part of a power of an integer, which could move into the coefficient.
Integer whole_exponent(const Power& power) {
  const Rational* exponent = power.exponent.fraction();
  return power.atom->kind == Atom::Kind::integer && exponent != nullptr ? exponent->floor() : 0;
}

/// 2^(7/2) becomes 8 × 2^(1/2), unless the coefficient would grow too long.
void write_out_whole_powers(Term& term) {
  Integer length = 0;
  for (const Power& power : term.powers) {
    if (const Integer whole = whole_exponent(power); whole != 0)
      length = length + abs(whole) * power.atom->integer().bits();
  }
  if (length == 0 || length > max_written_bits + term.coefficient.bits()) return;
  std::vector<Power> kept;
  for (Power& power : term.powers) {
    if (const std::int64_t whole = whole_exponent(power).word(); whole != 0) {
      term.coefficient = term.coefficient * Rational(power.atom->integer()).pow(whole);
      power.exponent = *power.exponent.fraction() - whole;
    }
    if (!power.exponent.is_zero()) kept.push_back(std::move(power));
  }
  term.powers = std::move(kept);
}

bool may_differ_by_whole(const Form& a, const Form& b) {
  if (a.fraction() == nullptr || b.fraction() == nullptr) return a.fraction() == b.fraction();
  return a.fraction()->denominator() == b.fraction()->denominator();
}

/// The powers of `a` divided by those of `b`, if that is a fraction of modest length.
std::optional<Rational> ratio_of_powers(const Term& a, const Term& b) {
  Term ratio;
  const auto note = [&ratio](const Power& power, const Form& in_a, const Form& in_b) {
    if (identical(in_a, in_b)) return true;
    if (power.atom->kind != Atom::Kind::integer || !may_differ_by_whole(in_a, in_b)) return false;
    const Form excess = in_a - in_b;
    if (!excess.is_zero()) ratio.powers.push_back({power.atom, excess});
    return excess.fraction() != nullptr && excess.fraction()->is_whole();
  };
  for (const Power& power : a.powers) {
    const Form* other = b.exponent_of(*power.atom);
    if (!note(power, power.exponent, other != nullptr ? *other : Form())) return std::nullopt;
  }
  for (const Power& power : b.powers) {
    if (a.exponent_of(*power.atom) == nullptr && !note(power, Form(), power.exponent)) return std::nullopt;
  }
  if (ratio.powers.empty()) return 1;
  // Long coefficients make room for a long ratio, as they may cancel it.
  const Integer room = shift(1, a.coefficient.bits() + b.coefficient.bits());
  ratio.coefficient = room;
  write_out_whole_powers(ratio);
  if (!ratio.powers.empty()) return std::nullopt;
  return ratio.coefficient / room;
}

void gather(std::vector<Term>& terms, const Term& term) {
  Account::spend(60 + 40 * static_cast<std::int64_t>(terms.size() + term.powers.size()));
  for (auto like = terms.begin(); like != terms.end(); ++like) {
    const std::optional<Rational> ratio = ratio_of_powers(term, *like);
    if (!ratio) continue;
    like->coefficient = like->coefficient + term.coefficient * *ratio;
    if (like->coefficient.sign() == 0) terms.erase(like);
    return;
  }
  const std::uint64_t hash = hash_of(term.powers);
  const auto is_later = [hash](const Term& other) { return hash_of(other.powers) > hash; };
  terms.insert(std::find_if(terms.begin(), terms.end(), is_later), term);
}

bool is_plain_sum(const Power& power) {
  return power.atom->kind == Atom::Kind::sum && power.exponent.fraction() != nullptr &&
         *power.exponent.fraction() == 1;
}

}  // namespace

struct Form::Body {
  std::vector<Term> terms;
  std::uint64_t hash = 0;
  mutable std::unique_ptr<Enclosures> enclosures;
};

Form::Form(std::vector<Term> gathered) {
  if (gathered.empty()) return;
  std::uint64_t hash = 0;
  for (const Term& term : gathered) {
    Account::spend(120 + 20 * static_cast<std::int64_t>(term.powers.size()));
    hash = derive_seed(hash + hash_of(term.powers), hash_of(term.coefficient.numerator()));
    hash = derive_seed(hash, hash_of(term.coefficient.denominator()));
  }
  body_ = std::make_shared<const Body>(Body{std::move(gathered), hash});
}

Form::Form(const Rational& value) : Form(std::vector<Term>(value.sign() == 0 ? 0 : 1, Term{value, {}})) {}

Form::Form(Term term) {
  const auto sum = std::find_if(term.powers.begin(), term.powers.end(), is_plain_sum);
  if (sum != term.powers.end()) {
    *this = Form(term.without(*sum->atom)) * sum->atom->argument;
    return;
  }
  write_out_whole_powers(term);
  std::vector<Term> terms;
  terms.push_back(std::move(term));
  *this = Form(std::move(terms));
}

const std::vector<Term>& Form::terms() const {
  static const std::vector<Term> none;
  return body_ ? body_->terms : none;
}

const Term* Form::single() const { return body_ && body_->terms.size() == 1 ? body_->terms.data() : nullptr; }

const Rational* Form::fraction() const {
  static const Rational zero;
  if (!body_) return &zero;
  return single() != nullptr && single()->powers.empty() ? &single()->coefficient : nullptr;
}

std::uint64_t Form::hash() const { return body_ ? body_->hash : 0; }

Enclosures& Form::enclosures() const {
  if (!body_->enclosures) body_->enclosures = std::make_unique<Enclosures>();
  return *body_->enclosures;
}

Form Form::operator-() const {
  std::vector<Term> negated = terms();
  for (Term& term : negated) term.coefficient = -term.coefficient;
  return Form(std::move(negated));
}

Form operator+(const Form& a, const Form& b) {
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
  std::vector<Term> terms = a.terms();
  for (const Term& term : b.terms()) gather(terms, term);
  return Form(std::move(terms));
}

Form operator*(const Form& a, const Form& b) {
  if (a.single() != nullptr && b.single() != nullptr) return *a.single() * *b.single();
  std::vector<Term> terms;
  for (const Term& x : a.terms()) {
    for (const Term& y : b.terms()) {
      const Form product = x * y;
      for (const Term& term : product.terms()) gather(terms, term);
    }
  }
  return Form(std::move(terms));
}

bool identical(const Form& a, const Form& b) {
  if (a.body_ == b.body_) return true;
  if (a.hash() != b.hash()) return false;
  Account::spend(30);
  const auto same_power = [](const Power& x, const Power& y) {
    return identical(*x.atom, *y.atom) && identical(x.exponent, y.exponent);
  };
  const auto same_term = [&](const Term& x, const Term& y) {
    return x.coefficient == y.coefficient &&
           std::equal(x.powers.begin(), x.powers.end(), y.powers.begin(), y.powers.end(), same_power);
  };
  return std::equal(a.terms().begin(), a.terms().end(), b.terms().begin(), b.terms().end(), same_term);
}

Form expanded_power(const Form& x, std::int64_t count) {
  Form product = 1;
  for (; count > 0; --count) product = product * x;
  return product;
}

}  // namespace reckon::number
