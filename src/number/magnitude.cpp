#include "number/magnitude.hpp"

#include <algorithm>

#include "number/enclose.hpp"
#include "number/rewrite.hpp"
#include "number/work.hpp"

namespace reckon::number {
namespace {

/// A term this many bits below another cannot matter at any precision.
constexpr std::int64_t negligible_bits = 2048;

Size size_from_log(const Interval& ln) {
  // 1 ÷ ln 2, to 56 bits.
  const Interval per_ln_2{103'957'133'576'908'769, 103'957'133'576'908'770, -56};
  const Interval log2 = multiply(ln, per_ln_2, Precision::coarse);
  return {Tower(log2.low, log2.exponent, Round::down), Tower(log2.high, log2.exponent, Round::up)};
}

/// `x` must not hold 0.
Size size_of(const Interval& x) { return {Tower(x.bottom(), 0, Round::down), Tower(x.top(), 0, Round::up)}; }

Size size_of(const Rational& x) {
  const std::int64_t excess = x.numerator().bits() - x.denominator().bits();
  return abs(x) == 1 ? Size{} : Size{excess - 1, excess + 1};
}

/// The scale of any number between the bounds, unless 0 is one of them.
std::optional<Scale> scale_within(const Size& bounds) {
  const Size distance = bounds.low > 0 ? bounds : -bounds;
  if (distance.low <= 0) return std::nullopt;
  return Scale{bounds.low.sign(), {log2(distance.low, Round::down), log2(distance.high, Round::up)}};
}

bool is_negligible(const Size& size) { return size.high < -negligible_bits; }

bool is_sharp(const Size& size) {
  if (is_negligible(size) || is_negligible(-size)) return true;
  return size.low.is_plain() && size.high.is_plain() && size.high.plain() - size.low.plain() <= 8;
}

}  // namespace

bool has_ordinary_atom(const Term& term) {
  const auto is_ordinary = [](const Power& power) { return power.atom->kind <= Atom::Kind::sum; };
  return std::any_of(term.powers.begin(), term.powers.end(), is_ordinary);
}

std::optional<Interval> enclose_log(const Form& x, Precision precision) {
  const Lead lead = Magnitudes().lead(x, precision);
  const std::optional<Interval> ln = lead.sign() != 0 ? enclose_log(lead.term, precision) : std::nullopt;
  if (!ln) return std::nullopt;
  return add(*ln, *log(abs(*lead.factor), precision), precision);
}

Lead Magnitudes::lead(const Form& x, Precision precision) {
  if (x.single() != nullptr) return {*x.single(), Interval{1, 1}};
  const Descent descent;
  const std::vector<Term>& terms = x.terms();
  std::vector<std::optional<Size>> sizes;
  std::size_t leader = 0;
  for (const Term& term : terms) {
    sizes.push_back(rough_size(term));
    if (sizes.back() && (!sizes[leader] || sizes.back()->high > sizes[leader]->high))
      leader = sizes.size() - 1;
  }

  std::optional<Interval> factor = Interval{1, 1};
  for (std::size_t next = 0; next < terms.size();) {
    const std::size_t i = next++;
    if (i == leader) continue;
    std::optional<Interval> part = Interval{-1, 1, -negligible_bits};
    if (!sizes[i] || !sizes[leader] || !is_negligible(*sizes[i] + -*sizes[leader])) {
      const Term ratio = terms[i] / terms[leader];
      const std::optional<Size> ratio_size = size(ratio);
      if (ratio_size && ratio_size->low > 0) {  // a larger term: start again from it
        leader = i;
        next = 0;
        factor = Interval{1, 1};
        continue;
      }
      part = share(ratio, ratio_size, precision);
    }
    factor = factor && part ? std::optional(add(*factor, *part, precision)) : std::nullopt;
  }
  return {terms[leader], factor};
}

std::optional<Interval> Magnitudes::share(const Term& ratio, const std::optional<Size>& size,
                                          Precision precision) {
  if (size && size->high < -bits(precision)) return Interval{-1, 1, -bits(precision)};
  if (std::optional<Interval> value = enclose(ratio, precision)) return value;
  if (!size || size->high > negligible_bits) return std::nullopt;
  const Interval bound{0, 1, size->high.plain()};
  return ratio.coefficient.sign() > 0 ? bound : -bound;
}

std::optional<Scale> Magnitudes::scale(const Form& x) {
  if (x.is_zero()) return std::nullopt;
  for (const Precision precision : precisions) {
    const Lead leading = lead(x, precision);
    if (!leading.factor) break;
    if (leading.sign() == 0) continue;
    const std::optional<Size> term_size = size(leading.term);
    if (!term_size) break;
    return Scale{leading.sign(), x.single() != nullptr ? *term_size : *term_size + size_of(*leading.factor)};
  }
  return std::nullopt;
}

bool Magnitudes::is_tiny(const Form& x) {
  const std::optional<Scale> found = scale(x);
  return found && found->size.high < -64;
}

std::optional<Size> Magnitudes::size(const Term& term) {
  const std::optional<Size> rough = rough_size(term);
  if ((rough && is_sharp(*rough)) || !has_ordinary_atom(term)) return rough;
  const Form key = abs(term);
  Account::spend(4 * static_cast<std::int64_t>(close_calls_.size()));
  for (const auto& [seen, known] : close_calls_) {
    if (identical(seen, key)) return known;
  }
  std::optional<Size> close = size_by_arguments(term);
  if (!close) close = size_by_logarithm(term);
  close_calls_.emplace_back(key, close ? close : rough);
  return close_calls_.back().second;
}

/// For one factorial over another, the step that takes two tall towers down quickly. Both ln n! and ln n!!
/// are between 0.4 n ln n and n ln n, so a far larger argument leaves at least half of its factorial's
/// logarithm.
std::optional<Size> Magnitudes::size_by_arguments(const Term& term) {
  const auto is_simple = [](const Power& power) {
    return power.atom->is_factorial() && power.atom->argument.single() != nullptr &&
           power.exponent.fraction() != nullptr;
  };
  if (term.powers.size() != 2 || !is_simple(term.powers[0]) || !is_simple(term.powers[1]))
    return std::nullopt;
  const Descent descent;
  const Power& a = term.powers[0];
  const Power& b = term.powers[1];
  const std::optional<Size> gap = size(*a.atom->argument.single() / *b.atom->argument.single());
  const std::int64_t margin = a.exponent.fraction()->bits() + b.exponent.fraction()->bits() + 4;
  if (!gap || (gap->low <= margin && gap->high >= -margin)) return std::nullopt;
  const std::optional<Size> larger = rough_size(gap->low > margin ? a : b);
  const std::optional<Scale> logarithm = larger ? scale_within(*larger) : std::nullopt;
  if (!logarithm) return std::nullopt;
  return size_of(term.coefficient) + Scale{logarithm->sign, logarithm->size + Size{-1, 1}}.bounds();
}

std::optional<Size> Magnitudes::size_by_logarithm(const Term& term) {
  const Descent descent;
  for (const int further : {0, 1}) {
    const std::optional<Form> ln = logarithm(term, further);
    if (!ln) break;
    const Form related = relate(*ln, 0);
    if (related.is_zero()) return Size{};
    // log₂ is between ln and twice that.
    if (const std::optional<Scale> found = scale(related))
      return Scale{found->sign, found->size + Size{0, 1}}.bounds();
  }
  return std::nullopt;
}

std::optional<Size> Magnitudes::rough_size(const Term& term) {
  Account::spend(200);
  Interval ln;  // what intervals can hold is summed in them, where it may cancel
  Size total = size_of(term.coefficient);
  for (const Power& power : term.powers) {
    if (const std::optional<Interval> part = enclose_log(power, Precision::coarse)) {
      ln = add(ln, *part, Precision::coarse);
      continue;
    }
    const std::optional<Size> part = rough_size(power);
    if (!part) return std::nullopt;
    total = total + *part;
  }
  return total + size_from_log(ln);
}

std::optional<Size> Magnitudes::rough_size(const Power& power) {
  if (const Rational* plain = power.exponent.fraction(); plain != nullptr && abs(*plain) == 1) {
    const std::optional<Size> base = rough_size(*power.atom);
    return base && plain->sign() < 0 ? -*base : base;
  }
  const std::optional<Scale> base = log_scale(*power.atom);
  const std::optional<Scale> exponent = base ? scale(power.exponent) : std::nullopt;
  if (!exponent) return std::nullopt;
  return Scale{base->sign * exponent->sign, base->size + exponent->size}.bounds();
}

std::optional<Size> Magnitudes::rough_size(const Atom& atom) {
  if (!atom.size) {
    const std::optional<Interval> ln = enclose_log(atom, Precision::coarse);
    atom.size.emplace(ln ? size_from_log(*ln) : size_beyond_intervals(atom));
  }
  return *atom.size;
}

std::optional<Size> Magnitudes::size_beyond_intervals(const Atom& atom) {
  const std::optional<Scale> inner = scale(atom.argument);
  if (!inner) return std::nullopt;
  const Size size = inner->size;
  if (atom.kind == Atom::Kind::sum) return size;
  // 2^n < n!! < n! < 2^(n²) for the numbers whose factorials are atoms.
  if (atom.is_factorial()) return Scale{1, {size.low, (size + size).high}}.bounds();
  // What is left is |ln x|, which is between half of |log₂ x| and all of it.
  const std::optional<Scale> log2 = scale_within(size);
  return log2 ? std::optional(log2->size + Size{-1, 0}) : std::nullopt;
}

/// The scale of log₂ of the atom.
std::optional<Scale> Magnitudes::log_scale(const Atom& atom) {
  const std::optional<Interval> ln = enclose_log(atom, Precision::coarse);
  if (ln && ln->sign() != 0) return Scale{ln->sign(), size_of(*ln) + Size{0, 1}};
  const std::optional<Size> size = rough_size(atom);
  return size ? scale_within(*size) : std::nullopt;
}

}  // namespace reckon::number
