#include "plate/search/reference_solver.hpp"

#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "plate/check.hpp"

namespace reckon::test {
namespace {

struct Written {
  std::string text;
  double value = 0;
};

bool are_close(double a, double b) {
  return std::abs(a - b) <= 1e-9 * std::max(std::abs(a), std::abs(b)) + 1e-13;
}

double float_factorial(double n, int step) {
  if (!are_close(n, std::round(n)) || n < -0.5 || n > 300) return NAN;
  double product = 1;
  for (int factor = static_cast<int>(std::round(n)); factor > 1; factor -= step) product *= factor;
  return product;
}

double rough_power(double base, double exponent) {
  if (base >= 0) return std::pow(base, exponent);
  for (int odd = 1; odd < 100; odd += 2) {
    const double numerator = std::round(exponent * odd);
    if (are_close(exponent * odd, numerator)) return std::pow(-base, exponent) * std::pow(-1, numerator);
  }
  return NAN;
}

class Writer {
 public:
  /// Every expression of these digits with exactly that many operations.
  const std::vector<Written>& all(const std::string& digits, int operations) {
    const auto [place, fresh] = written_.try_emplace({digits, operations});
    std::vector<Written>& found = place->second;
    if (!fresh) return found;
    add_numerals(digits, operations, found);
    if (operations > 0) add_unary(digits, operations - 1, found);
    for (std::size_t cut = 1; cut < digits.size(); ++cut) {
      for (int on_left = 0; on_left < operations; ++on_left) {
        for (const Written& a : all(digits.substr(0, cut), on_left)) {
          for (const Written& b : all(digits.substr(cut), operations - 1 - on_left)) add_binary(a, b, found);
        }
      }
    }
    std::erase_if(found, [](const Written& each) { return !std::isfinite(each.value); });
    return found;
  }

 private:
  /// Leading zeros and the like are left for the checker to refuse.
  static void add_numerals(const std::string& digits, int operations, std::vector<Written>& found) {
    if (operations == 0) found.push_back({digits, std::stod(digits)});
    for (std::size_t point = 0; operations == 1 && point < digits.size(); ++point) {
      const std::string text = digits.substr(0, point) + "." + digits.substr(point);
      found.push_back({text, std::stod(text)});
    }
  }

  void add_unary(const std::string& digits, int operations, std::vector<Written>& found) {
    for (const Written& a : all(digits, operations)) {
      found.push_back({"(-" + a.text + ")", -a.value});
      found.push_back({"(sqrt" + a.text + ")", std::sqrt(a.value)});
      found.push_back({"(" + a.text + "!)", float_factorial(a.value, 1)});
      found.push_back({"(" + a.text + "!!)", float_factorial(a.value, 2)});
    }
  }

  static void add_binary(const Written& a, const Written& b, std::vector<Written>& found) {
    const auto add = [&](const char* op, double value) {
      found.push_back({"(" + a.text + op + b.text + ")", value});
    };
    add("+", a.value + b.value);
    add("-", a.value - b.value);
    add("*", a.value * b.value);
    add("/", a.value / b.value);
    add("^", rough_power(a.value, b.value));
    if (a.text.find_first_of("(.") == std::string::npos) add("root", rough_power(b.value, 1 / a.value));
  }

  std::map<std::pair<std::string, int>, std::vector<Written>> written_;
};

void add_true_pairs(plate::Plate plate, const std::vector<Written>& lefts, const std::vector<Written>& rights,
                    std::vector<plate::Measure>& measures) {
  for (const Written& left : lefts) {
    for (const Written& right : rights) {
      if (!are_close(left.value, right.value)) continue;
      const plate::Check result = check(plate, left.text + "=" + right.text);
      if (result.verdict == expr::Verdict::correct) measures.push_back(result.measure);
    }
  }
}

}  // namespace

std::vector<plate::Measure> measures_of_every_answer(plate::Plate plate, int operations) {
  const std::string digits = to_string(plate);
  Writer writer;
  std::vector<plate::Measure> measures;
  for (std::size_t cut = 1; cut < digits.size(); ++cut) {
    for (int on_left = 0; on_left <= operations; ++on_left) {
      for (int on_right = 0; on_left + on_right <= operations; ++on_right) {
        add_true_pairs(plate, writer.all(digits.substr(0, cut), on_left),
                       writer.all(digits.substr(cut), on_right), measures);
      }
    }
  }
  return measures;
}

}  // namespace reckon::test
