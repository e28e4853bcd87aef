#pragma once

#include "plate/search/meeting.hpp"

namespace reckon::plate::search {

enum class Aim : std::uint8_t { most_basic, shortest };

/// Whether `a` is the better answer: by the rules for that aim, then by which a person would sooner write.
/// It never depends on the order in which they were found.
bool is_better(const Meeting& a, const Meeting& b, Aim aim);

}  // namespace reckon::plate::search
