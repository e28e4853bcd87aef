#include "expr/evaluate.hpp"

#include <gtest/gtest.h>

#include <string>

#include "expr/print.hpp"
#include "expr/read.hpp"
#include "support/data.hpp"

namespace reckon::expr {
namespace {

using number::Fault;

Verdict verdict_on(std::string_view text) { return weigh(read_equation(text).value()).verdict; }

std::string total(std::string_view text, Dialect dialect = Dialect::plates) {
  number::Calculator calculator;
  const Evaluation evaluation = evaluate(read_expression(text, dialect).value(), calculator, dialect);
  return evaluation.value ? display(*evaluation.value) : "no value";
}

/// The fault, and the part of the expression that it is in.
std::pair<Fault, std::string> fault_in(std::string_view text, Dialect dialect = Dialect::plates) {
  number::Calculator calculator;
  const Tree tree = read_expression(text, dialect).value();
  const Evaluation evaluation = evaluate(tree, calculator, dialect);
  if (evaluation.value) return {Fault::undecided, "has a value"};
  const Span span = tree[evaluation.value.error().node].span;
  return {evaluation.value.error().fault, std::string(text.substr(span.begin, span.end - span.begin))};
}

std::pair<Fault, std::string> at(Fault fault, std::string part) { return {fault, std::move(part)}; }

std::size_t fractional_powers_in(std::string_view text) {
  number::Calculator calculator;
  return evaluate(read_expression(text).value(), calculator).fractional_powers.size();
}

TEST(Evaluate, GivesEveryHardEquationItsVerdictEitherWayRound) {
  const auto rows = test::read_rows(test::data_path("hard-equations.tsv"));
  ASSERT_GT(rows.size(), 300U);
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    const Equation equation = read_equation(row->at(2)).value();
    EXPECT_EQ(name(weigh(equation).verdict), row->at(0)) << row->at(2);
    EXPECT_EQ(name(weigh({equation.right, equation.left}).verdict), row->at(0)) << "mirrored " << row->at(2);
  }
}

TEST(Evaluate, ProvesEveryReferenceAnswer) {
  const auto rows = test::read_rows(test::data_path("plates.tsv"));
  ASSERT_EQ(rows.size(), 10'001U);
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    for (const int column : {3, 5})
      EXPECT_EQ(verdict_on(row->at(column)), Verdict::correct) << row->at(column);
  }
}

TEST(Evaluate, NamesTheStepThatHasNoValue) {
  EXPECT_EQ(fault_in("1+2÷(3−3)"), at(Fault::division_by_zero, "2÷(3−3)"));
  EXPECT_EQ(fault_in("1+0^0"), at(Fault::zero_power, "0^0"));
  EXPECT_EQ(fault_in("0^−√2×3"), at(Fault::zero_power, "0^−√2"));
  EXPECT_EQ(fault_in("√√√(1−√2)"), at(Fault::even_root, "√(1−√2)"));
  EXPECT_EQ(fault_in("1+⁴√−2"), at(Fault::even_root, "⁴√−2"));
  EXPECT_EQ(fault_in("1+(−2)^.5"), at(Fault::negative_base, "(−2)^.5"));
  EXPECT_EQ(fault_in("1+(−2)!"), at(Fault::negative_factorial, "(−2)!"));
  EXPECT_EQ(fault_in("1+√2!!"), at(Fault::broken_factorial, "√2!!"));
  EXPECT_EQ(fault_in(".5!+1÷0"), at(Fault::broken_factorial, ".5!"));
}

TEST(Evaluate, PrefersAProvedFaultToAnUndecidedStep) {
  EXPECT_EQ(fault_in("√((99!)!+1)!+2"), at(Fault::undecided, "√((99!)!+1)!"));
  EXPECT_EQ(fault_in("√((99!)!+1)!+2÷0"), at(Fault::division_by_zero, "2÷0"));
}

TEST(Evaluate, CallsAPowerFractionalByItsExponentsValue) {
  EXPECT_EQ(fractional_powers_in("3^(4÷2)"), 0U);
  EXPECT_EQ(fractional_powers_in("3^(√2×√8)"), 0U);
  EXPECT_EQ(fractional_powers_in("3^((99!)!÷7)"), 0U);
  EXPECT_EQ(fractional_powers_in("8^(1÷3)"), 1U);
  EXPECT_EQ(fractional_powers_in("(2^√2)^√2"), 2U);
  EXPECT_EQ(fractional_powers_in("1^√((9!)!)"), 1U);
}

TEST(Evaluate, KeepsPowersRootsAndLogsWholeIn24) {
  const Dialect target = Dialect::target;
  EXPECT_EQ(total("root(3, 64) + log(10, 1000) + 2^3", target), "15");
  EXPECT_EQ(total("log(7, 1)", target), "0");
  EXPECT_EQ(total("log(1000, 1000000^1000000)", target), "2000000");
  EXPECT_EQ(total("root(1000000, 24^1000000)", target), "24");
  for (const char* text : {"4^(1÷2)", "root(2, 8)", "log(2, 9)", "log(1, 1)", "log(2, 0)", "2^(1−2)",
                           "log(2, 2^999999+1)", "root(7, 10^1000000)"}) {
    EXPECT_EQ(fault_in(text, target), at(Fault::not_whole, text));
  }
  EXPECT_EQ(fault_in("root(0, 1)", target), at(Fault::zeroth_root, "root(0, 1)"));
}

TEST(Display, ShowsShortNumbersExactly) {
  EXPECT_EQ(total("3+4"), "7");
  EXPECT_EQ(total("−8÷3"), "−8/3");
  EXPECT_EQ(total("3!−.8"), "5.2");
  EXPECT_EQ(total(".07"), "0.07");
  EXPECT_EQ(total("15!"), "1307674368000");
  EXPECT_EQ(total("√(3+√8)−√2"), "1");
  EXPECT_EQ(total("(9!)!÷(9!−1)!"), "362880");
  EXPECT_EQ(total("√8−2×√2"), "0");
}

TEST(Display, MarksEverythingElseAsApproximate) {
  EXPECT_EQ(total("√2"), "≈ 1.41421");
  EXPECT_EQ(total("1−√2"), "≈ −0.414214");
  EXPECT_EQ(total("1+9^−9!"), "≈ 1");
  EXPECT_EQ(total("1−9^−9!"), "≈ 1");
  EXPECT_EQ(total("√(15!)"), "≈ 1143536");
  EXPECT_EQ(total("(4!)!"), "≈ 6.2 × 10^23");
  EXPECT_EQ(total(".1^99"), "≈ 1 × 10^−99");
  EXPECT_EQ(total("9^9^9"), "≈ 4.3 × 10^369693099");
  EXPECT_EQ(total("(9!)!"), "≈ 1.6 × 10^1859933");
  EXPECT_EQ(total("(99!)!"), "≈ 10^(1.5 × 10^158)");
  EXPECT_EQ(total("−((99!)!)!"), "< −10^10^10^9");
  EXPECT_EQ(total("1÷((99!)!)!"), "≈ 0");
}

}  // namespace
}  // namespace reckon::expr
