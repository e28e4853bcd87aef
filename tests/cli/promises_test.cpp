// What earlier releases promised. Add lines to tests/data/promises/; never change or remove one.
#include <gmock/gmock.h>

#include "api/json.hpp"
#include "core/text.hpp"
#include "support/data.hpp"
#include "support/program.hpp"

namespace reckon::test {
namespace {

using api::Json;

/// A reply may gain fields. Where the promise holds "(text)", any wording will do.
void expect_kept(const Json& promised, const Json& actual, const std::string& place) {
  if (promised == "(text)") {
    EXPECT_TRUE(actual.is_string()) << place;
  } else if (promised.is_object() && actual.is_object()) {
    for (const auto& field : promised.items()) {
      ASSERT_TRUE(actual.contains(field.key())) << place << " lost " << field.key();
      expect_kept(field.value(), actual[field.key()], place + "." + field.key());
    }
  } else if (promised.is_array() && actual.is_array() && promised.size() == actual.size()) {
    for (std::size_t i = 0; i < promised.size(); ++i) expect_kept(promised[i], actual[i], place + "[]");
  } else {
    EXPECT_EQ(actual, promised) << place;
  }
}

TEST(Promises, MethodsKeepTheirFieldsAndSeedsTheirDeals) {
  const auto path = data_path("promises/methods.jsonl");
  const auto promises = read_lines(path);
  const auto replies = run_reckon({"batch"}, read_text(path)).lines();
  ASSERT_EQ(replies.size(), promises.size());
  for (std::size_t i = 0; i < promises.size(); ++i) {
    expect_kept(Json::parse(promises[i]).at("reply"), Json::parse(replies[i]),
                "line " + std::to_string(i + 1));
  }
}

TEST(Promises, CommandsKeepTheirOptions) {
  for (const std::string& line : read_lines(data_path("promises/commands.txt"))) {
    const auto first_option = std::min(line.find(" --"), line.size());
    const Outcome help = run_shell(line.substr(0, first_option) + " --help");
    EXPECT_THAT(help.out, testing::HasSubstr("Usage: " + line.substr(0, first_option)));
    for (const auto option : split(std::string_view(line).substr(first_option), " ")) {
      EXPECT_THAT(help.out, testing::ContainsRegex(" " + std::string(option) + "[ \n]")) << line;
    }
  }
}

}  // namespace
}  // namespace reckon::test
