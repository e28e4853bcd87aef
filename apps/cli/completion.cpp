#include <fmt/format.h>

#include <algorithm>

#include "cli/handlers.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::cli {
namespace {

/// The words of `easy|hard`; none for a placeholder such as `N`.
std::string choices_in(std::string_view value) {
  if (value.find('|') == std::string_view::npos || value.find(' ') != std::string_view::npos) return {};
  std::string words(value);
  std::replace(words.begin(), words.end(), '|', ' ');
  return words;
}

std::string commands_of(std::string_view group) {
  std::string words;
  for (const Command& command : all_commands()) {
    if (command.group == group) words += fmt::format("{} ", command.name);
  }
  return words;
}

void print_bash() {
  fmt::print("_reckon() {{\n  local words\n  case \"${{COMP_WORDS[*]:1:COMP_CWORD-1}}\" in\n");
  const auto offer = [](const std::string& pattern, const std::string& words) {
    fmt::print("    {}) words='{}' ;;\n", pattern, words);
  };
  std::string first_words = commands_of("");
  for (const Group& group : all_groups()) {
    first_words += fmt::format("{} ", group.name);
    offer(std::string(group.name), commands_of(group.name) + "--help");
  }
  offer("''", first_words + "--help --version");
  for (const Command& command : all_commands()) {
    const std::string start = fmt::format("'{}'*", trim(fmt::format("{} {}", command.group, command.name)));
    std::string words = choices_in(command.operands);
    for (const Option& option : command.options) {
      words += fmt::format(" --{}", option.name);
      if (!option.value.empty()) offer(fmt::format("{}--{}", start, option.name), choices_in(option.value));
    }
    offer(start, words + " --help");
  }
  fmt::print(
      "  esac\n  COMPREPLY=($(compgen -W \"$words\" -- \"${{COMP_WORDS[COMP_CWORD]}}\"))\n}}\n"
      "complete -o default -F _reckon reckon\n");
}

void print_zsh() {
  fmt::print("#compdef reckon\nautoload -U +X bashcompinit && bashcompinit\n");
  print_bash();
}

std::string fish_string(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return quoted + "'";
}

void print_fish() {
  const auto offer = [](const std::string& condition, const std::string& what, std::string_view summary) {
    fmt::print("complete -c reckon -n '{}' {} -d {}\n", condition, what, fish_string(summary));
  };
  const auto after = [](std::string_view word) {
    return fmt::format("__fish_seen_subcommand_from {}", word);
  };
  for (const Group& group : all_groups()) {
    offer("__fish_use_subcommand", fmt::format("-f -a {}", group.name), group.summary);
  }
  for (const Command& command : all_commands()) {
    const std::string in_group = command.group.empty() ? "" : after(command.group) + "; and ";
    offer(command.group.empty() ? "__fish_use_subcommand"
                                : in_group + "not " + after(commands_of(command.group)),
          fmt::format("-f -a {}", command.name), command.summary);
    for (const Option& option : command.options) {
      const std::string values =
          option.value.empty() ? "" : " -r -a " + fish_string(choices_in(option.value));
      offer(in_group + after(command.name), fmt::format("-l {}{}", option.name, values), option.summary);
    }
  }
}

}  // namespace

Exit run_completion(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  const std::string& shell = arguments.operands[0];
  if (shell == "bash") {
    print_bash();
  } else if (shell == "zsh") {
    print_zsh();
  } else if (shell == "fish") {
    print_fish();
  } else {
    throw InputError("The shell must be bash, zsh or fish, not " + quote(shell) + ".");
  }
  return Exit::success;
}

}  // namespace reckon::cli
