#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "number/rational.hpp"
#include "number/tower.hpp"

namespace reckon::number {

/// Whole powers are written out as fractions up to this length, and stay symbolic beyond it.
inline constexpr std::int64_t max_written_bits = 10'000;

/// Factorials and double factorials of up to these numbers (about 1,000 bits) are always written out.
inline constexpr std::int64_t max_written_factorial = 170;
inline constexpr std::int64_t max_written_double_factorial = 300;

struct Term;

/// A result that is worked out once, and may be "cannot tell".
template <class T>
using Cached = std::optional<std::optional<T>>;

using Enclosures = std::array<Cached<Interval>, precisions.size()>;

/// An exact real number: a sum of terms c × a^x × b^y × …, where c is a fraction, a and b are positive atoms,
/// and x and y are forms again. Terms whose ratio is a fraction of modest length are always gathered, so √8 −
/// 2√2 and 2^(n + 1) − 2 × 2^n vanish by themselves. Still, different forms may be equal: only sign() can
/// tell.
class Form {
 public:
  Form() = default;
  Form(std::int64_t whole) : Form(Rational(whole)) {}
  Form(const Rational& value);
  Form(Term term);

  [[nodiscard]] const std::vector<Term>& terms() const;
  [[nodiscard]] bool is_zero() const { return !body_; }
  /// The value, if it is a plain fraction.
  [[nodiscard]] const Rational* fraction() const;
  /// The only term, if there is just one.
  [[nodiscard]] const Term* single() const;
  [[nodiscard]] std::uint64_t hash() const;
  /// Shared by all copies of a form that is not 0: in a tower of powers, every prime has the same exponent.
  [[nodiscard]] Enclosures& enclosures() const;

  Form operator-() const;
  friend Form operator+(const Form& a, const Form& b);
  friend Form operator*(const Form& a, const Form& b);
  /// Whether they are written the same way.
  friend bool identical(const Form& a, const Form& b);

 private:
  struct Body;
  explicit Form(std::vector<Term> gathered);

  std::shared_ptr<const Body> body_;
};

inline Form operator-(const Form& a, const Form& b) { return a + -b; }

/// A positive real number that forms do not take apart.
struct Atom {
  enum class Kind : std::uint8_t {
    integer,           // a base from factorize()
    factorial,         // of a whole number above max_written_factorial
    double_factorial,  // of a whole number above max_written_double_factorial
    sum,               // a positive form of several terms
    // The rest appear only in proofs about size.
    logarithm,             // |ln x|
    stirling_rest,         // ln n! − (n + ½) ln n + n
    double_stirling_rest,  // ln n!! − ½ (n + 1) ln n + ½ n
    log_rest,              // (ln(1 + x) − x + ½ x²) ÷ x³, for |x| < 1/32
    exp_rest,              // (e^x − 1 − x) ÷ x², for |x| < 1/32
  };

  Kind kind;
  Form argument;
  std::uint64_t hash;
  int nesting;     // how deep atoms are nested, this one included
  int factorials;  // how deep factorials are

  mutable Enclosures log{};
  mutable Cached<Size> size{};
  mutable Cached<bool> odd{};

  [[nodiscard]] bool is_factorial() const {
    return kind == Kind::factorial || kind == Kind::double_factorial;
  }
  [[nodiscard]] bool is_whole() const { return kind == Kind::integer || is_factorial(); }
  /// The value of an `integer`.
  [[nodiscard]] const Integer& integer() const { return argument.fraction()->numerator(); }
};

bool identical(const Atom& a, const Atom& b);

struct Power {
  std::shared_ptr<const Atom> atom;
  Form exponent;
};

/// Never 0. Atoms are positive, so its sign is the coefficient's.
struct Term {
  Rational coefficient = 1;
  std::vector<Power> powers;  // one for each atom, in order of hash

  /// Null if the atom is not a factor.
  [[nodiscard]] const Form* exponent_of(const Atom& atom) const;
  [[nodiscard]] Term without(const Atom& atom) const;
};

Term make_atom(Atom::Kind kind, const Form& argument);

/// n! or n!!, for an n that is whole and either a fraction from 0 up or too large to write out.
Term make_factorial(Atom::Kind kind, const Form& n);

/// A positive form as one term, with a `sum` atom if need be.
Term as_term(const Form& positive);

/// |value| as powers of `integer` atoms.
Term factored(const Rational& value);

Term abs(Term term);
Term operator*(const Term& a, const Term& b);
Term operator/(const Term& a, const Term& b);
/// |term| to any power.
Term pow(const Term& term, const Form& exponent);
/// x^count, multiplied out.
Form expanded_power(const Form& x, std::int64_t count);

}  // namespace reckon::number
