#pragma once

#include <string_view>
#include <vector>

#include "api/plate/lessons.hpp"

namespace reckon::cli::plates {

void show_trick(std::string_view label, const api::plates::NamedTrick& trick);
void show_stars(const api::plates::Today& today, std::size_t index);
void show_review(const api::plates::Review& review);
void show_trip(const std::vector<api::plates::TripStop>& trip);

}  // namespace reckon::cli::plates
