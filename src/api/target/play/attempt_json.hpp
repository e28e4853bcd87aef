#pragma once

#include <string>
#include <string_view>

#include "api/field.hpp"
#include "target/play/attempt.hpp"

// What `target.play` and `countdown.play` have in common: the table, in moves, saves and views.
namespace reckon::api {

inline constexpr target::Time latest_time = target::Time{1} << 53;

/// `params.now`, which only a move that a clock bears on must have.
target::Time read_now(const Field& params);
target::Join read_join(const Field& join);

/// Everything but the dealt numbers and the rules.
Json attempt_save(const target::Attempt& attempt);
/// Plays the saved steps on a fresh table.
target::Attempt read_attempt(const Field& save, target::Table fresh);

/// `TableView` in protocol.ts, but for `target` and `feedback`.
Json attempt_view(const target::Attempt& attempt, std::string_view hint_when_stuck);
Json feedback_json(const target::Reply& reply, const Field& move);

}  // namespace reckon::api
