#include "digits/puzzle.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "plate/plate.hpp"

namespace reckon::digits {

std::string parse_digits(std::string_view text) {
  return plate::digits_among_letters(text, "A puzzle", fewest_digits, most_digits);
}

void require_range(Range targets) {
  if (targets.from < -largest_target || targets.to > largest_target) {
    throw InputError(ErrorCode::limit, "A target has at most nine digits.");
  }
  if (targets.from > targets.to) {
    throw InputError(fmt::format("There are no targets from {} to {}. Put the smaller number first.",
                                 targets.from, targets.to));
  }
  if (targets.size() > most_targets) {
    throw InputError(ErrorCode::limit, fmt::format("A range holds at most {} targets, but {} to {} has {}.",
                                                   most_targets, targets.from, targets.to, targets.size()));
  }
}

std::string written(Date date, DateOrder order) {
  if (order == DateOrder::ymd) return to_string(date);
  if (order == DateOrder::mdy) std::swap(date.day, date.month);
  return fmt::format("{:02}/{:02}/{:04}", date.day, date.month, date.year);
}

}  // namespace reckon::digits
