#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/text.hpp"
#include "mathem/boards.hpp"
#include "mathem/deal.hpp"
#include "mathem/log_reader.hpp"
#include "mathem/log_values.hpp"
#include "support/data.hpp"
#include "support/refusal.hpp"

namespace reckon::mathem {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Transcript : LogListener {
  void on(const Evaluation& evaluation) override {
    const Instance& instance = evaluation.instance;
    const auto answer = evaluation.solution ? evaluation.solution->by_module.answer : std::nullopt;
    lines.push_back(fmt::format("#{} stage {} at {}: {}", instance.id, instance.stage, instance.line,
                                answer                ? std::to_string(*answer)
                                : evaluation.solution ? "hangs"
                                                      : "unknown"));
    lines.insert(lines.end(), evaluation.remarks.begin(), evaluation.remarks.end());
    bombs.push_back(
        fmt::format("{} {}", instance.inputs.serial.value_or("?"), instance.inputs.batteries.value_or(-1)));
  }
  void on(const Submission& submission) override {
    lines.push_back(fmt::format("#{} {}", submission.instance.id, submission.explanation));
  }
  void on(const LogProblem& problem) override {
    lines.push_back(fmt::format("{}: {}", problem.line, problem.message));
  }

  std::vector<std::string> lines;
  std::vector<std::string> bombs;
};

Transcript read_log(std::string_view bytes, std::size_t piece = 4096, LogHints hints = {}) {
  Transcript transcript;
  LogReader reader(transcript, std::move(hints));
  for (std::size_t at = 0; at < bytes.size(); at += piece) reader.feed(bytes.substr(at, piece));
  reader.finish();
  return transcript;
}

std::string sample_log(const std::string& name) {
  return test::read_text(test::data_path("mathem-logs/" + name + ".log"));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  std::size_t at = 0;
  while (const auto character = next_character(text, at)) {
    const auto low = static_cast<char>(*character);
    const auto high = static_cast<char>(*character >> 8);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

/// Lines of module 1, with | between them.
std::string logged(std::string_view messages) {
  std::string log;
  for (const std::string_view message : split(messages, "|"))
    log += fmt::format("[Math 'em #1] {}\n", message);
  return log;
}

std::string arrangement(std::string_view faces, std::string_view rest) {
  return logged(fmt::format("{}|{}|{}", arrangement_heading,
                            replaced(to_grid_text(white_board(faces)), "\n", "|"), rest));
}

TEST(Log, ExplainsStrikesWithNeitherEdgeworkNorClock) {
  EXPECT_THAT(read_log(sample_log("strike_reset")).lines,
              ElementsAre("#1 stage 1 at 1: 7146", StartsWith("#1 The answer was 7146, not 7147."),
                          "#1 The hatch opens.", "#1 stage 2 at 19: 7819",
                          StartsWith("#1 The answer was 7819, not 7826."), "#1 stage 2 at 38: 7777443",
                          "#1 The module is solved."));
}

TEST(Log, ReadsTheSameHoweverItIsSavedOrCut) {
  const std::string log = sample_log("two_modules");
  const auto expected = read_log(log).lines;
  ASSERT_EQ(expected.size(), 8);
  const std::string windows = "\uFEFF" + replaced(log, "\n", "\r\n");
  for (const std::string& bytes :
       {log, windows, replaced(log, "\n", "\r"), log.substr(0, log.size() - 1), replaced(log, "→", "?"),
        replaced(log, "[Math", " INFO 15:09:01 [Math"), replaced(log, "\n", " \n"),
        replaced(log, " ", "\u00A0"), as_utf16(windows, false), as_utf16(windows, true), as_utf16(log, false),
        as_utf16(log, true)}) {
    for (const std::size_t piece : {1, 2, 3, 64, 100'000}) EXPECT_EQ(read_log(bytes, piece).lines, expected);
  }
}

TEST(Log, NeverMisreadsALogThatStopsShort) {
  const std::string log = sample_log("two_modules");
  const auto whole = read_log(log).lines;
  for (std::size_t length = 0; length < log.size(); ++length) {
    for (const std::string& line : read_log(log.substr(0, length)).lines) {
      const auto says = [&](std::string_view words) { return line.find(words) != std::string::npos; };
      if (says("cut off") || says("of its 4 rows") || says("unknown") || says("needs the time")) continue;
      ASSERT_THAT(whole, Contains(line)) << "cut at " << length;
    }
  }
  EXPECT_THAT(read_log(logged("The final answer is 80.") + "[Math 'em #1] Submitted 8").lines,
              ElementsAre("2: The log is cut off in this line, which is left out."));
}

TEST(Log, TellsWhenTheTimeOrAReplayDoesNotFit) {
  const std::string log = sample_log("two_modules");
  EXPECT_THAT(read_log(log, 4096, {.times = {{example_time.date, 17, 0}}}).lines,
              Contains("The log makes BG in D1 worth 5, not 7 (the hour (0 to 23) is 17)."));
  EXPECT_THAT(read_log(replaced(log, "row 4 left", "row 4 right")).lines,
              Contains(StartsWith("Replaying the shuffles gives")));
  EXPECT_THAT(read_log(replaced(log, "is 37.", "is 38.")).lines, Contains(HasSubstr("another version")));
  EXPECT_THAT(read_log(replaced(log, "2665, 68", "2665, 69")).lines,
              Contains(HasSubstr("do not fit this board")));
}

TEST(Log, ReportsAHang) {
  EXPECT_THAT(read_log(arrangement("0000002++0000002", "The arrangement yields the values: 2, 2")).lines,
              ElementsAre("#1 stage 1 at 1: hangs"));
}

TEST(Log, CarriesFromOneEvaluationToTheNext) {
  const std::string first = arrangement("+--+000000000005",
                                        "The arrangement yields the values: 5, 0, 5|The final answer is "
                                        "10.|Shuffle initiated:|r12|r1l|r1l|r1l|r1l");
  for (const char* end : {"The arrangement yields the values: 5, 0, 5|The final answer is 10.", ""}) {
    EXPECT_THAT(read_log(first + arrangement("0000+--+00000005", end)).lines,
                ElementsAre("#1 stage 1 at 1: 10", "#1 stage 2 at 14: 10"));
  }
}

TEST(Log, GivesEachBombItsOwnEdgework) {
  const auto serial = [](std::string_view text) {
    return fmt::format("[SerialNumber] Randomizing Serial Number: {}\n", text);
  };
  const auto cells = [](int count) {
    return fmt::format("[BatteryWidget] Randomizing Battery Widget: {}\n", count);
  };
  const std::string module = arrangement("1234567890123456", "The final answer is 12345678.");
  EXPECT_THAT(read_log(cells(2) + serial("A1") + cells(1) + module + serial("B2") + module).bombs,
              ElementsAre("A1 3", "B2 0"));
  EXPECT_THAT(
      read_log(serial("A1") + cells(2) + serial("B2") + cells(1) + serial("C3") + cells(1) + module).bombs,
      ElementsAre("C3 1"));
  EXPECT_THAT(read_log(cells(2) + serial("A1") + cells(1) + serial("B2") + module).bombs,
              ElementsAre("B2 1"));
  EXPECT_THAT(
      read_log(cells(2) + "[BombGenerator] Generating bomb with seed 4\n" + serial("B2") + module).bombs,
      ElementsAre("B2 0"));
}

TEST(Log, RemembersABoundedAmount) {
  Transcript transcript;
  LogReader reader(transcript);
  for (int id = 1; id < 1000; ++id) reader.feed(fmt::format("[Math 'em #{}] Shuffle initiated:\n", id));
  for (int piece = 0; piece < 100; ++piece) reader.feed(std::string(1000, 'x'));
  EXPECT_EQ(reader.progress().instances.size(), LogProgress::most_instances);
  EXPECT_EQ(reader.progress().text.unfinished_line.size(), LogText::longest_line);

  LogReader full(transcript, {}, {.text = {.bytes_read = log_limit}});
  EXPECT_THAT(test::refusal([&] { full.feed("x"); }), HasSubstr("limit of 256 MiB"));
}

TEST(LogSlow, RecoversBothAnswersFromTheValuesAlone) {
  for (int index = 0; index < 20'000; ++index) {
    const Deal dealt = deal(2, index);
    Inputs inputs = dealt.bomb.edgework();
    inputs.time = example_time;
    const Solution truth = solve(dealt.board, inputs, index % 4 == 0 ? Values{index} : Values{});
    Digits constants = truth.digits;
    for (Cell cell = 0; cell < cell_count; ++cell) {
      if (dealt.board[cell].kind() == Kind::variable) constants[cell].reset();
    }
    const auto recovered = solve_from_values(dealt.board, constants, truth.by_module.values);
    ASSERT_TRUE(recovered) << to_text(dealt.board);
    ASSERT_EQ(recovered->by_module.values, truth.by_module.values);
    ASSERT_EQ(recovered->by_manual.answer, truth.by_manual.answer);
  }
}

}  // namespace
}  // namespace reckon::mathem
