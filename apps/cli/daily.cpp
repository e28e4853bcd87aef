#include "cli/daily.hpp"

#include "cli/system.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace reckon::cli {

std::string todays_date() { return to_string(local_time().date); }

std::string read_day(std::string_view text) {
  return lower_case(plain(text)) == "today" ? todays_date() : to_string(parse_date(text));
}

std::optional<std::string> daily_date(const Arguments& arguments) {
  const auto date = arguments.text("date");
  if (!arguments.has("daily")) return date ? std::optional(read_day(*date)) : std::nullopt;
  if (date) throw InputError("Choose one of --daily and --date.");
  return todays_date();
}

}  // namespace reckon::cli
