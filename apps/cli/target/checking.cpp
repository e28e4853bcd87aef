#include "cli/target/checking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "api/dispatch.hpp"
#include "api/target/params.hpp"
#include "cli/report.hpp"
#include "cli/target/handlers.hpp"
#include "cli/target/options.hpp"
#include "core/text.hpp"

namespace reckon::cli {
namespace {

constexpr std::array<std::string_view, 10> infix_signs{"+", "-", "−", "*", "x", "×", "/", "÷", "^", "="};

/// Whether a word belongs to the answer. A negative number does not, so that it is refused as a number.
bool is_part_of_answer(const std::string& word) {
  if (parse_integer(word)) return false;
  return word.find('(') != std::string::npos ||
         std::any_of(infix_signs.begin(), infix_signs.end(),
                     [&](std::string_view sign) { return word.find(sign) != std::string::npos; });
}

}  // namespace

api::Json numbers_and_answer(const Arguments& arguments, std::size_t first) {
  arguments.expect_operands(first + 2);
  const auto numbers = arguments.operands.begin() + static_cast<std::ptrdiff_t>(first);
  auto answer = std::find_if(numbers + 1, arguments.operands.end() - 1, is_part_of_answer);
  const bool is_lone_sign = std::find(infix_signs.begin(), infix_signs.end(), *answer) != infix_signs.end();
  if (is_lone_sign && answer > numbers + 1) --answer;
  return {{"numbers", fmt::format("{}", fmt::join(numbers, answer, " "))},
          {"expression", fmt::format("{}", fmt::join(answer, arguments.operands.end(), " "))}};
}

Exit report_check(std::string_view method, const api::Json& params, const Arguments& arguments) {
  return report_verdict(api::call(method, params), text_of(params.at("expression")), arguments);
}

Exit run_24_check(const Arguments& arguments) {
  api::Json params = numbers_and_answer(arguments, 0);
  params.update(api::to_json(read_rules(arguments)));
  return report_check("target.check", params, arguments);
}

}  // namespace reckon::cli
