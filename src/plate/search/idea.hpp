#pragma once

#include <cstdint>

#include "plate/search/meeting.hpp"

namespace reckon::plate::search {

/// The same number for two answers of a plate exactly when they are one idea.
///
/// Without its = sign and its minus signs, an equation is two junctions, where three quantities meet in a
/// sum, a product or a power, with one quantity shared between them. Moving a term or factor, flipping signs
/// and idle steps all leave the junctions as they were; regrouping is undone by merging two of a kind.
std::uint64_t idea_of(const Meeting& meeting);

}  // namespace reckon::plate::search
