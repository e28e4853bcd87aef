#pragma once

#include <string>

#include "api/json.hpp"

// A view of `target.play`, printed.
namespace reckon::cli {

bool is_another_hand(const api::Json& before, const api::Json& view);

/// Prints what a move changed. `before` is null for the first.
void show_24(const api::Json& before, const api::Json& move, const api::Json& view);

void show_24_statistics(const api::Json& view);
void show_24_help();

/// In a sprint, it has the time that is left.
std::string prompt_24(const api::Json& view);

bool is_sprinting(const api::Json& view);

}  // namespace reckon::cli
