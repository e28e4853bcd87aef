#include "cli/conversation.hpp"

#include <fmt/format.h>

#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::cli {

void converse(const std::function<std::string()>& prompt, const std::function<void(const TypedLine&)>& obey) {
  while (const auto text = read_line(prompt())) {
    const TypedLine line{*text, lower_case(plain(*text))};
    if (line.command == "quit" || line.command == "q" || line.command == "exit") return;
    try {
      require_utf8(line.text, "That line");
      obey(line);
    } catch (const InputError& error) {
      fmt::print("{}\n", styled(style::warning, error.what()));
    }
  }
}

}  // namespace reckon::cli
