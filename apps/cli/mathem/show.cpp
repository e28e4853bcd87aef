#include "cli/mathem/show.hpp"

#include <fmt/format.h>

#include "cli/terminal.hpp"
#include "mathem/board_text.hpp"

namespace reckon::cli::math_em {
namespace {

using api::Json;

/// Black on white, bronze, silver and gold.
constexpr std::array<std::string_view, 4> tile_styles{"38;5;16;48;5;231", "38;5;16;48;5;172",
                                                      "38;5;16;48;5;248", "38;5;16;48;5;220"};

std::string number_or(const Json& number, std::string_view otherwise) {
  return number.is_null() ? std::string(otherwise) : number.dump();
}

}  // namespace

std::string grid_text(const std::array<std::string, mathem::cell_count>& labels) {
  std::string text = styled(style::dim, "     A  B  C  D") + "\n";
  for (std::size_t row = 0; row < mathem::side; ++row) {
    const auto* const first = labels.data() + row * mathem::side;
    text += fmt::format("  {}  {}\n", styled(style::dim, std::to_string(row + 1)),
                        fmt::join(first, first + mathem::side, " "));
  }
  return text;
}

std::string board_text(const mathem::Board& board) {
  std::array<std::string, mathem::cell_count> labels;
  for (mathem::Cell cell = 0; cell < labels.size(); ++cell) {
    labels[cell] = styled(tile_styles[board[cell].shade()], to_text(board[cell]));
  }
  return grid_text(labels);
}

std::string answer_text(const Json& solution) {
  const std::string by_module = styled(style::good, number_or(solution.at("module"), "hangs"));
  std::string text = solution.at("agree")
                         ? fmt::format("Answer: {}\n", by_module)
                         : fmt::format("Module: {}\nManual: {}\n", by_module, solution.at("manual").dump());
  for (const Json& note : solution.at("notes")) text += note.get<std::string>() + "\n";
  return text;
}

std::string reading_text(const Json& solution) {
  const Json& working = solution.at("working");
  std::string text = board_text(mathem::parse_board(solution.at("board").get<std::string>())) + "\n";
  for (const Json& variable : working.at("variables")) {
    text += fmt::format("  {} in {} = {}  {}\n", variable.at("tile").get<std::string>(),
                        variable.at("place").get<std::string>(), number_or(variable.at("value"), "?"),
                        styled(style::dim, variable.at("why").get<std::string>()));
  }
  if (!working.at("variables").empty()) text += "\n";
  return text + fmt::format("  {}\n", styled(style::bold, working.at("line").get<std::string>()));
}

std::string steps_text(const Json& run) {
  std::string text;
  for (const Json& step : run.at("steps")) {
    const auto part = [&](const char* key) { return step.at(key).get<std::string>(); };
    text += fmt::format("  {} {} {} {}  {}\n", part("left"), part("operator"), part("right"),
                        step.at("result").is_null() ? "hangs" : "= " + part("result"),
                        styled(style::dim, part("name")));
  }
  return text;
}

std::string working_text(const Json& solution) {
  const Json& working = solution.at("working");
  if (solution.at("agree")) return reading_text(solution) + steps_text(working.at("manual"));
  return fmt::format("{}\nThe module's steps:\n{}\nThe manual's steps:\n{}", reading_text(solution),
                     steps_text(working.at("module")), steps_text(working.at("manual")));
}

}  // namespace reckon::cli::math_em
