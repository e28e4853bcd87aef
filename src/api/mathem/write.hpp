#pragma once

#include <optional>

#include "api/values.hpp"
#include "mathem/deal.hpp"
#include "mathem/log_events.hpp"

/// The parts of results and saves that several Math 'em methods write.
namespace reckon::mathem {

using api::list_of;
using api::name_in;
using api::or_null;

/// Only the inputs that are known.
api::Json json_of(const Inputs& inputs);
api::Json json_of(const Bomb& bomb);
api::Json json_of(const Values& values);
api::Json json_of(const Solution& solution, const Inputs& inputs);
api::Json json_of(const Evaluation& evaluation);
api::Json json_of(const Submission& submission);
api::Json json_of(const LogProblem& problem);

/// The solution of a board after these shuffles, with no carry.
api::Json stage_json(const Board& first, std::span<const Shuffle> shuffles, const Inputs& inputs);

/// Each shuffle with its sentence, its short form and where it sends the tiles.
api::Json json_of(std::span<const Shuffle> shuffles);
/// The short forms in one string, as saves keep them.
std::string short_forms(std::span<const Shuffle> shuffles);

/// A board or a moment as its text.
template <class T>
api::Json text_or_null(const std::optional<T>& value) {
  return or_null(value, [](const T& present) { return to_text(present); });
}

inline std::string face_text(char face) { return {face}; }

}  // namespace reckon::mathem
