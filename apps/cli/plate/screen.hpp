#pragma once

#include <cstddef>

#include "api/json.hpp"

// Prints what the Plates methods return.
namespace reckon::cli::plates {

/// The plate, what it is worth, and any hints already taken.
void show_puzzle(const api::Json& view);
void show_status(const api::Json& view);
void show_hints(const api::Json& view, std::size_t first);
void show_feedback(const api::Json& view);
void show_answers(const api::Json& view);
void show_statistics(const api::Json& view);
void show_help();

}  // namespace reckon::cli::plates
