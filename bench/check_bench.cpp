// The checker's speed: a typical answer, the slowest of tests/data/hard-equations.tsv, and the worst that any
// input can cost, which is to spend the whole allowance of work. Each is also given as a multiple of a
// baseline that works out 10000! with Boost.
#include <benchmark/benchmark.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "expr/evaluate.hpp"
#include "expr/read.hpp"
#include "timing.hpp"

namespace {

using reckon::bench::least_seconds;
using reckon::bench::processor_seconds;
using reckon::expr::Equation;
using reckon::expr::read_equation;
using reckon::expr::weigh;

double baseline_seconds() {
  static const double seconds = least_seconds(10, [] {
    boost::multiprecision::cpp_int product = 1;
    for (int factor = 2; factor <= 10'000; ++factor) product *= factor;
    benchmark::DoNotOptimize(product);
  });
  return seconds;
}

void add_case(const std::string& name, const Equation& equation) {
  benchmark::RegisterBenchmark(name.c_str(),
                               [equation](benchmark::State& state) {
                                 const double start = processor_seconds();
                                 for ([[maybe_unused]] auto round : state)
                                   benchmark::DoNotOptimize(weigh(equation));
                                 const double seconds = processor_seconds() - start;
                                 state.SetLabel(std::string(reckon::expr::name(weigh(equation).verdict)));
                                 state.counters["baselines"] =
                                     seconds / static_cast<double>(state.iterations()) / baseline_seconds();
                               })
      ->Unit(benchmark::kMicrosecond)
      ->MinTime(0.1);
}

void add_slowest_of_each_topic() {
  std::map<std::string, std::pair<double, Equation>> slowest;
  std::ifstream table(RECKON_SOURCE_DIR "/tests/data/hard-equations.tsv");
  std::string verdict;
  std::string topic;
  std::string text;
  std::getline(table, text);
  while (std::getline(table, verdict, '\t') && std::getline(table, topic, '\t') &&
         std::getline(table, text)) {
    const Equation equation = read_equation(text).value();
    const double seconds = least_seconds(2, [&equation] { weigh(equation); });
    if (seconds >= slowest[topic].first) slowest[topic] = {seconds, equation};
  }
  for (const auto& [name, entry] : slowest) add_case("slowest/" + name, entry.second);
}

std::string repeated(const std::string& part, int count, const std::string& end) {
  return count == 0 ? end : part + repeated(part, count - 1, end);
}

/// No plate has the digits for these. Each spends the allowance on another kind of work.
void add_spent_allowances() {
  const std::map<std::string, std::string> equations{
      {"products", repeated("9^2499×", 70, "1=1")},
      {"fractions", repeated("(7^1999+1)÷(9^1999+2)×", 22, "1=1")},
      {"terms", "(1+√2+√3+√5)×(1+√7+√11+√13)×(1+√17+√19+√23)×(1+√29+√31+√37)×(1+√41+√43+√47)×(1+√53+√59)=1"},
      {"intervals", repeated("√", 230, "(997!)+") + repeated("√", 230, "(1÷996!÷997)=2")},
  };
  for (const auto& [name, text] : equations) add_case("spent/" + name, read_equation(text).value());
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  add_case("typical/whole", read_equation("1=3!−7+2").value());
  add_case("typical/fractions", read_equation("5.2=3!−.8").value());
  add_case("typical/radicals", read_equation("√2×√8=4+0").value());
  add_case("typical/nested radical", read_equation("√(3+√8)=1+√2").value());
  add_slowest_of_each_topic();
  add_spent_allowances();
  benchmark::RunSpecifiedBenchmarks();
}
