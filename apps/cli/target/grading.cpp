#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <vector>

#include "api/limits.hpp"
#include "api/target/grade.hpp"
#include "cli/line_reader.hpp"
#include "cli/report.hpp"
#include "cli/target/handlers.hpp"
#include "cli/target/options.hpp"
#include "cli/typed_option.hpp"
#include "core/text.hpp"

namespace reckon::cli {

struct GradeSummary {
  std::int64_t graded = 0;
  std::int64_t correct = 0;
  double mean_reward = 0;
  /// By the rule that was broken; or `wrong-value`, `missing` or `undecided`.
  std::map<std::string, std::int64_t> mistakes;
  /// With --steps: by the number of the first false step.
  std::map<std::string, std::int64_t> first_false_steps;
  std::int64_t bad_lines = 0;
};
BOOST_DESCRIBE_STRUCT(GradeSummary, (),
                      (graded, correct, mean_reward, mistakes, first_false_steps, bad_lines))

namespace {

/// A whole completion, even if JSON has escaped its every character.
constexpr std::size_t longest_row = 8 * target::longest_completion;

struct GradedRow : api::TargetGradeResult {
  std::size_t line = 0;
  std::optional<json::Raw> id;
};
BOOST_DESCRIBE_STRUCT(GradedRow, (api::TargetGradeResult), (line, id))
constexpr void annotate(json::Notes<GradedRow>& notes) { notes[&GradedRow::id].omitted_if_empty(); }

/// Text, or chat messages of which the last is the model's.
std::optional<std::string> completion_in(json::Value value) {
  if (value.is_absent()) value.reject("text");
  if (value.is_list()) {
    json::Value last;
    for (const json::Value message : value.items()) last = message["content"];
    value = last;
  }
  return value ? std::optional<std::string>(value.string()) : std::nullopt;
}

GradedRow grade_row(std::string_view line, std::string_view column, api::TargetGradeRequest request) {
  if (line.size() > longest_row) throw api::too_long("The line", longest_row);
  const json::Document document(line, "The line");
  const json::Value row = document.root();
  if (!row.is_object())
    throw InputError("Each line must be one JSON object. `jq -c '.[]'` makes such lines from a list.");
  json::read_into(row, static_cast<api::TargetTerms&>(request));
  request.numbers = json::read<target::TypedHand<target::most_numbers_to_check>>(
      row[row["nums"] && !row["numbers"] ? "nums" : "numbers"]);
  request.completion = completion_in(row[column]);
  GradedRow graded{api::grade_target(request)};
  if (row["id"]) graded.id = json::Raw{row["id"].text()};
  return graded;
}

void count_in(GradeSummary& summary, const api::TargetGradeResult& grade) {
  ++summary.graded;
  summary.mean_reward += (grade.reward - summary.mean_reward) / static_cast<double>(summary.graded);
  if (grade.working && grade.working->first_false) {
    ++summary.first_false_steps[std::to_string(grade.working->first_false->number)];
  }
  if (grade.verdict == target::GradeVerdict::correct) {
    ++summary.correct;
  } else if (grade.verdict == target::GradeVerdict::unbalanced) {
    ++summary.mistakes["wrong-value"];
  } else {
    ++summary.mistakes[std::string(grade.rule ? json::name_of(*grade.rule) : json::name_of(grade.verdict))];
  }
}

void print_summary(std::FILE* out, const GradeSummary& summary) {
  const auto print_row = [&](std::string_view kind, std::int64_t count) {
    const double share = 100.0 * static_cast<double>(count) / static_cast<double>(summary.graded);
    fmt::print(out, "  {:<24}{:>8}{:>7.1f}%\n", kind, count, share);
  };
  fmt::print(out, "{} graded, with a mean reward of {:.4f}\n", summary.graded, summary.mean_reward);
  if (summary.graded == 0) return;
  print_row("correct", summary.correct);
  std::vector<std::pair<std::string, std::int64_t>> mistakes(summary.mistakes.begin(),
                                                             summary.mistakes.end());
  std::stable_sort(mistakes.begin(), mistakes.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  for (const auto& [kind, count] : mistakes) print_row(kind, count);
  if (!summary.first_false_steps.empty()) fmt::print(out, "The first false step of the working was\n");
  // As text, step 10 would come before step 2.
  std::map<std::int64_t, std::int64_t> steps;
  for (const auto& [step, count] : summary.first_false_steps) steps[parse_integer(step).value()] = count;
  for (const auto& [step, count] : steps) print_row(fmt::format("step {}", step), count);
}

}  // namespace

Exit run_24_grade(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  api::TargetGradeRequest defaults{read_terms(arguments)};
  defaults.preset = typed_option<target::Preset>(arguments, "preset").value_or(defaults.preset);
  defaults.steps = arguments.has("steps");
  const std::string column = arguments.text("column").value_or("completion");
  const bool prints_each = arguments.has("each");

  const File input(arguments.operands.front());
  LineReader lines(input, longest_row + 1);
  GradeSummary summary;
  for (std::string line; lines.next(line);) {
    if (lines.line_number() == 1 && line.starts_with("\x1F\x8B")) {
      throw InputError("The file is compressed. Use: zcat FILE | reckon 24 grade -");
    }
    try {
      GradedRow row = grade_row(line, column, defaults);
      row.line = lines.line_number();
      count_in(summary, row);
      if (prints_each) std::puts(json::write(row).c_str());
    } catch (const InputError& error) {
      constexpr int most_complaints = 20;
      if (++summary.bad_lines <= most_complaints)
        fmt::print(stderr, "Line {}: {}\n", lines.line_number(), error.what());
      if (prints_each) {
        fmt::print("{{\"error\":{},\"line\":{}}}\n", json::write(std::string(error.what())),
                   lines.line_number());
      }
    }
  }
  std::FILE* const out = prints_each ? stderr : stdout;
  std::fflush(stdout);
  if (arguments.has("json")) {
    fmt::print(out, "{}\n", json::write(summary));
  } else {
    print_summary(out, summary);
  }
  if (summary.bad_lines == 0) return Exit::success;
  fmt::print(stderr, "Lines that could not be graded: {}\n", summary.bad_lines);
  return Exit::bad_input;
}

}  // namespace reckon::cli
