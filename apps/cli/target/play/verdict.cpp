#include "cli/target/play/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "api/dispatch.hpp"
#include "cli/terminal.hpp"

namespace reckon::cli {
namespace {

constexpr std::array<std::string_view, 10> infix_signs{"+", "-", "−", "*", "x", "×", "/", "÷", "^", "="};

bool is_working(const std::string& word) {
  return word.find('(') != std::string::npos ||
         std::any_of(infix_signs.begin(), infix_signs.end(),
                     [&](std::string_view sign) { return word.find(sign) != std::string::npos; });
}

/// Text that can be shown on one line of a terminal, with every character still in its place.
std::string without_controls(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return text;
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

std::string marks_under(const api::Json& place) {
  const std::size_t start = place.at("start");
  const std::size_t end = place.at("end");
  return std::string(start, ' ') +
         styled(style::bad, std::string(std::max<std::size_t>(end - start, 1), '^'));
}

Exit report_check(std::string_view method, const api::Json& params, const Arguments& arguments) {
  const api::Json result = api::call(method, params);
  const std::string verdict = result.at("verdict");
  if (arguments.has("json")) {
    fmt::print("{}\n", api::to_line(result));
  } else {
    const std::string_view colour = verdict == "correct" ? style::good : style::bad;
    fmt::print("{}: {}\n", styled(verdict == "undecided" ? style::warning : colour, verdict),
               result.at("message").get<std::string>());
    if (result.contains("place")) {
      fmt::print("  {}\n  {}\n", without_controls(params.at("expression")), marks_under(result["place"]));
    }
  }
  return verdict == "correct" ? Exit::success : Exit::unsolved;
}

}  // namespace reckon::cli
