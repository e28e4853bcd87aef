#include "cli/target/play/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "api/dispatch.hpp"
#include "cli/report.hpp"
#include "core/text.hpp"

namespace reckon::cli {
namespace {

constexpr std::array<std::string_view, 10> infix_signs{"+", "-", "−", "*", "x", "×", "/", "÷", "^", "="};

/// A negative number is not: among the numbers, it should be refused as one of them.
bool is_working(const std::string& word) {
  if (parse_integer(word)) return false;
  return word.find('(') != std::string::npos ||
         std::any_of(infix_signs.begin(), infix_signs.end(),
                     [&](std::string_view sign) { return word.find(sign) != std::string::npos; });
}

}  // namespace

api::Json numbers_and_answer(const Arguments& arguments, std::size_t first) {
  arguments.expect_operands(first + 2);
  const auto numbers = arguments.operands.begin() + static_cast<std::ptrdiff_t>(first);
  auto answer = std::find_if(numbers + 1, arguments.operands.end() - 1, is_working);
  const bool is_lone_sign = std::find(infix_signs.begin(), infix_signs.end(), *answer) != infix_signs.end();
  if (is_lone_sign && answer > numbers + 1) --answer;
  return {{"numbers", fmt::format("{}", fmt::join(numbers, answer, " "))},
          {"expression", fmt::format("{}", fmt::join(answer, arguments.operands.end(), " "))}};
}

Exit report_check(std::string_view method, const api::Json& params, const Arguments& arguments) {
  return report_verdict(api::call(method, params), params.at("expression").get<std::string>(), arguments);
}

}  // namespace reckon::cli
