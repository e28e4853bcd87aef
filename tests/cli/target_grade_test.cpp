#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/data.hpp"
#include "support/program.hpp"

namespace reckon::test {
namespace {

constexpr std::string_view rows_to_grade =
    R"json({"id": "a", "nums": [2, 3, 5, 9], "completion": "<answer>(9-5)*2*3</answer>"}
{"numbers": [2, 3], "target": 6, "completion": [{"role": "assistant", "content": "Answer: 2+3"}]}

{"numbers": [2, 3, 5, 9], "completion": "<answer>(9+3)*2</answer>"}
{"numbers": [2, 3, 5, 9], "completion": null}
)json";

TEST(TwentyFourGrade, SumsUpByKindOfMistake) {
  const Outcome graded = run_reckon({"24", "grade", "-", "--json"}, rows_to_grade);
  EXPECT_EQ(graded.status, 0);
  const auto summary = nlohmann::json::parse(graded.out);
  EXPECT_EQ(summary["correct"], 1);
  EXPECT_EQ(summary["mistakes"], (nlohmann::json{{"missing", 1}, {"unused-number", 1}, {"wrong-value", 1}}));
  EXPECT_THAT(run_reckon({"24", "grade", "-", "--at-most-once", "--preset", "tinyzero"}, rows_to_grade).out,
              testing::StartsWith("4 graded, with a mean reward of 0.5000\n"));
}

TEST(TwentyFourGrade, ListsFirstFalseStepsByNumber) {
  std::string rows;
  for (const int false_step : {10, 2}) {
    std::string working;
    for (int step = 1; step <= 11; ++step)
      working += fmt::format("{} + 1 = {}\n", step, step + (step == false_step ? 2 : 1));
    rows += nlohmann::json{{"numbers", std::vector<int>(12, 1)},
                           {"target", 12},
                           {"completion", working + "Answer: 1+1+1+1+1+1+1+1+1+1+1+1"}}
                .dump() +
            "\n";
  }
  EXPECT_THAT(run_reckon({"24", "grade", "-", "--steps"}, rows).out,
              testing::ContainsRegex("step 2 .*step 10 "));
}

TEST(TwentyFourGrade, NamesABadLineAndGoesOn) {
  const std::string rows = "oops\n{\"numbers\": [4, 6]}\n" + std::string(rows_to_grade);
  const Outcome graded = run_reckon({"24", "grade", "-", "--each"}, rows);
  EXPECT_EQ(graded.status, 2);
  EXPECT_THAT(graded.err, testing::HasSubstr("Line 2: \"completion\" is missing"));
  ASSERT_EQ(graded.lines().size(), 6U);
  const auto row = nlohmann::json::parse(graded.lines()[2]);
  EXPECT_EQ(row["id"], "a");
  EXPECT_EQ(row["line"], 3);
  EXPECT_EQ(row["reward"], 1);
}

TEST(TwentyFourGrade, GivesEveryPublishedCompletionItsLabel) {
  const auto table = public_table("completions.jsonl.gz");
  if (!table) GTEST_SKIP() << "completions.jsonl.gz is not beside this checkout";
  const Outcome rows = run_shell("zcat '" + table->string() + "'");
  const std::vector<std::string> labelled = rows.lines();
  const std::vector<std::string> grades = run_reckon({"24", "grade", "-", "--each"}, rows.out).lines();
  ASSERT_GT(labelled.size(), 1000U);
  ASSERT_EQ(grades.size(), labelled.size());
  for (std::size_t row = 0; row < grades.size(); ++row) {
    const bool is_correct = nlohmann::json::parse(grades[row])["verdict"] == "correct";
    EXPECT_EQ(is_correct, nlohmann::json::parse(labelled[row])["correct"].get<bool>()) << grades[row];
  }
}

}  // namespace
}  // namespace reckon::test
