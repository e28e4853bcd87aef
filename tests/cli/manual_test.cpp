#include <gmock/gmock.h>

#include "support/data.hpp"
#include "support/program.hpp"

namespace reckon::test {
namespace {

struct Example {
  std::string command;
  std::string output;
};

/// In a `console` block, each `$ ` line is followed by what it prints. A last line `…` allows more.
std::vector<Example> examples_in(const std::filesystem::path& page) {
  std::vector<Example> examples;
  bool in_block = false;
  for (const std::string& line : read_lines(page)) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      examples.push_back({line.substr(2)});
    } else if (in_block && examples.back().command.ends_with('\\')) {
      examples.back().command += "\n" + line;
    } else if (in_block) {
      examples.back().output += line + "\n";
    }
  }
  return examples;
}

std::vector<std::filesystem::path> manual_pages() {
  std::vector<std::filesystem::path> pages = {source_path("README.md")};
  for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  return pages;
}

TEST(ManualSlow, EveryExamplePrintsWhatThePageShows) {
  constexpr std::string_view and_more = "…\n";
  int count = 0;
  for (const auto& page : manual_pages()) {
    for (auto [command, expected] : examples_in(page)) {
      std::string printed = run_shell("exec 2>&1\n" + command).out;
      if (expected.ends_with("\n" + std::string(and_more))) {
        expected.resize(expected.size() - and_more.size());
        printed = printed.substr(0, expected.size());
      }
      EXPECT_EQ(printed, expected) << page.filename() << ": " << command;
      ++count;
    }
  }
  EXPECT_GT(count, 10);
}

TEST(Manual, EveryLinkLeadsToAFile) {
  for (const auto& page : manual_pages()) {
    const std::string text = read_text(page);
    for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
      const std::string target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
      EXPECT_TRUE(target.starts_with("https:") || exists(page.parent_path() / target))
          << page << ": " << target;
    }
  }
}

}  // namespace
}  // namespace reckon::test
