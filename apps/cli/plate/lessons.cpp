#include "cli/plate/lessons.hpp"

#include <fmt/format.h>

#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "plate/game/lessons.hpp"

namespace reckon::cli::plates {

void show_trick(std::string_view label, const api::plates::NamedTrick& trick) {
  fmt::print("  {:<12}{}. {} For example, {}\n", label, styled(style::accent, trick.name), trick.sentence,
             trick.example);
}

void show_stars(const api::plates::Today& today, std::size_t index) {
  fmt::print("  {:<12}{} of {}.{}\n", "Stars", today.stars.at(index), plate::Stars::most,
             today.shortfall ? " " + *today.shortfall : "");
}

void show_review(const api::plates::Review& review) {
  std::string working;
  for (const auto* side : {&review.left, &review.right}) {
    for (const std::string& step : *side) working += (working.empty() ? "" : ",  ") + step;
  }
  if (!working.empty()) fmt::print("  {:<12}{}\n", "Working", working);
  if (review.trick)
    fmt::print("  {:<12}{}. {}\n", "Trick", styled(style::accent, review.trick->name),
               review.trick->sentence);
  if (review.praise) fmt::print("  {}\n", *review.praise);
  if (review.ideas_found < review.ideas && review.ideas > 1) {
    fmt::print("  {} of {} ideas found. Type another answer to find another way.\n", review.ideas_found,
               review.ideas);
  }
  if (review.another)
    fmt::print("  {}\n", styled(style::dim, "Type like for another plate with this trick."));
}

void show_trip(const std::vector<api::plates::TripStop>& trip) {
  for (std::size_t number = 1; const api::plates::TripStop& stop : trip) {
    const std::string standing = stop.in_garage ? "in your garage: " + printable(*stop.in_garage)
                                                : fmt::format("{} of {}", stop.finished, stop.plates);
    fmt::print("{} {:>2}  {:<15}{:<28}{}\n", stop.is_next ? "→" : " ", number++, stop.state.name,
               stop.trick.name, standing);
  }
  fmt::print("{}\n", styled(style::dim, "Type chapter for the next one, or add its number."));
}

}  // namespace reckon::cli::plates
