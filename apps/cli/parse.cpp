#include "cli/parse.hpp"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "core/error.hpp"
#include "core/text.hpp"
#include "reckon/reckon.hpp"

namespace reckon::cli {
namespace {

// CLI11 would take `-1+3` for an option and `[1+2]` for a list, so values travel behind a mark.
constexpr char value_mark = '\x1F';

std::string unmarked(std::string text) {
  std::erase(text, value_mark);
  return text;
}

InputError value_missing(const Option& option) {
  return InputError(fmt::format("--{} needs a value: {}.", option.name, option.value));
}

bool is_option_name(std::string_view word) {
  const bool is_long = word.size() > 3 && word.starts_with("--") && word[2] != '-' &&
                       word.find_first_not_of("-abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
  return is_long || word == "-h";
}

/// Refuses the slips that would otherwise join an answer, or that CLI11 would word its own way.
void check_option_word(std::string_view word, bool is_last, const Command& command) {
  const std::string_view name = word.substr(0, word.find('='));
  const bool has_value = name.size() < word.size();
  for (const Option& option : command.options) {
    const std::string flag = fmt::format("--{}", option.name);
    if (lower_case(name) != flag && lower_case(name) != flag.substr(1)) continue;
    if (name != flag)
      throw InputError(fmt::format("There is no option {}. Did you mean {}?", quote(name), flag));
    if (option.value.empty() && has_value) throw InputError(flag + " takes no value.");
    if (!option.value.empty() && !has_value && is_last) throw value_missing(option);
  }
}

/// Leaves the command's own name and the names of options bare, and marks the rest.
std::vector<std::string> mark_values(const std::vector<std::string>& words, const Command& command) {
  const std::size_t name_length = command.group.empty() ? 1 : 2;
  std::vector<std::string> marked;
  bool options_ended = false;
  for (const std::string& word : words) {
    if (!options_ended) check_option_word(word, &word == &words.back(), command);
    const auto equals = word.find('=');
    if (marked.size() < name_length) {
      marked.push_back(word);
    } else if (!options_ended && word == "--") {
      options_ended = true;
    } else if (!options_ended && is_option_name(std::string_view(word).substr(0, equals))) {
      marked.push_back(equals == std::string::npos ? word
                                                   : std::string(word).insert(equals + 1, 1, value_mark));
    } else {
      marked.push_back(value_mark + word);
    }
  }
  return marked;
}

std::string full_name(const Command& command) {
  return fmt::format("reckon {}{}{}", command.group, command.group.empty() ? "" : " ", command.name);
}

CLI::App* add_command(CLI::App& program, const Command& command) {
  CLI::App* parent = command.group.empty() ? &program : program.get_subcommand(std::string(command.group));
  CLI::App* parser = parent->add_subcommand(std::string(command.name), std::string(command.summary));
  parser->allow_extras();
  for (const Option& option : command.options) {
    const std::string flag = fmt::format("--{}", option.name);
    const std::string summary(option.summary);
    if (option.value.empty()) {
      parser->add_flag(flag, summary);
    } else {
      parser->add_option(flag, summary)->type_name(std::string(option.value))->take_all();
    }
  }
  return parser;
}

Arguments collect(const Command& command, const CLI::App& parser) {
  Arguments arguments{usage(command)};
  for (const std::string& word : parser.remaining()) {
    if (!word.starts_with(value_mark)) {
      throw InputError(fmt::format("There is no option {}. See \"{} --help\".", quote(unmarked(word)),
                                   full_name(command)));
    }
    arguments.operands.push_back(word.substr(1));
  }
  for (const Option& option : command.options) {
    const auto& values = parser.get_option(fmt::format("--{}", option.name))->results();
    if (values.empty()) continue;
    if (!option.value.empty() && values.size() > 1) {
      throw InputError(fmt::format("--{} is given more than once.", option.name));
    }
    if (!option.value.empty() && !values.back().starts_with(value_mark)) throw value_missing(option);
    arguments.options.emplace(option.name, unmarked(values.back()));
  }
  if (command.operands.empty()) arguments.expect_operands(0, 0);
  return arguments;
}

/// The command that the first words name.
const Command* find_command(const std::vector<std::string>& words) {
  for (const Command& command : all_commands()) {
    const bool matches = command.group.empty()
                             ? !words.empty() && words[0] == command.name
                             : words.size() > 1 && words[0] == command.group && words[1] == command.name;
    if (matches) return &command;
  }
  return nullptr;
}

InputError no_such_command(const std::vector<std::string>& words) {
  std::vector<std::string> choices;
  for (const Command& command : all_commands()) {
    if (!command.group.empty() && command.group == words[0]) choices.emplace_back(command.name);
  }
  if (choices.empty())
    return InputError("There is no command " + quote(words[0]) + ". See \"reckon --help\".");
  const std::string expected = fmt::format("After \"{}\" comes {}", words[0], list_in_words(choices, "or"));
  return InputError(expected + (words.size() > 1 ? ", not " + quote(words[1]) + "." : "."));
}

class HelpFormatter : public CLI::Formatter {
 public:
  explicit HelpFormatter(const Command* command) : command_(command) { column_width(34); }

  std::string make_usage(const CLI::App* app, std::string name) const override {
    return command_ == nullptr ? Formatter::make_usage(app, name) : "Usage: " + usage(*command_) + "\n";
  }

 private:
  const Command* command_;
};

}  // namespace

std::string usage(const Command& command) {
  return fmt::format("{}{}{}{}", full_name(command), command.operands.empty() ? "" : " ", command.operands,
                     command.options.empty() ? "" : " [OPTIONS]");
}

std::optional<Invocation> parse_command_line(const std::vector<std::string>& words) {
  for (std::size_t i = 0; i < words.size(); ++i) require_utf8(words[i], fmt::format("Argument {}", i + 1));
  const Command* const command = find_command(words);

  CLI::App program("Three arithmetic puzzles on one exact engine.", "reckon");
  program.formatter(std::make_shared<HelpFormatter>(command));
  program.set_version_flag("--version", fmt::format("reckon {}", version()));
  for (const Group& group : all_groups()) {
    program.add_subcommand(std::string(group.name), std::string(group.summary));
  }
  const CLI::App* chosen = nullptr;
  for (const Command& each : all_commands()) {
    const CLI::App* parser = add_command(program, each);
    if (&each == command) chosen = parser;
  }
  if (words.empty()) throw InputError("Name a command.\n\n" + std::string(trim(program.help())));

  auto marked = command == nullptr ? words : mark_values(words, *command);
  std::reverse(marked.begin(), marked.end());
  try {
    program.parse(marked);
  } catch (const CLI::Success& request) {
    program.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    if (command != nullptr) throw InputError(unmarked(error.what()) + ". Usage: " + usage(*command));
  }
  if (command == nullptr) throw no_such_command(words);
  return Invocation{command, collect(*command, *chosen)};
}

}  // namespace reckon::cli
