#include "cli/target/play/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "api/dispatch.hpp"
#include "cli/point_out.hpp"
#include "cli/terminal.hpp"

namespace reckon::cli {
namespace {

constexpr std::array<std::string_view, 10> infix_signs{"+", "-", "−", "*", "x", "×", "/", "÷", "^", "="};

bool is_working(const std::string& word) {
  return word.find('(') != std::string::npos ||
         std::any_of(infix_signs.begin(), infix_signs.end(),
                     [&](std::string_view sign) { return word.find(sign) != std::string::npos; });
}

std::string verdict_in_words(const api::Json& verdict) {
  if (verdict == "correct") return styled(style::good, "Correct!");
  if (verdict == "undecided") return styled(style::warning, "Undecided:");
  return styled(style::bad, verdict == "illegal" ? "Illegal:" : "Off target:");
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
  const api::Json result = api::call(method, params);
  if (arguments.has("json")) {
    fmt::print("{}\n", api::to_line(result));
  } else {
    fmt::print("{} {}\n", verdict_in_words(result.at("verdict")), result.at("message").get<std::string>());
    if (result.contains("place")) point_out(params.at("expression").get<std::string>(), result["place"]);
  }
  return result.at("verdict") == "correct" ? Exit::success : Exit::unsolved;
}

}  // namespace reckon::cli
