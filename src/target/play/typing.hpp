#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "expr/read.hpp"
#include "target/play/table.hpp"

// What typed text means at a table.
namespace reckon::target {

/// Plays text as steps on the cards that are left, such as `8 − 4` or `3 × 8/3`, and gives the table
/// afterwards or the reason that a step is refused. Nothing if the text does not combine those cards.
std::optional<expr::Reading<Table>> play_typed_steps(const Table& table, std::string_view text);

struct Typing {
  std::optional<std::string> total;
  std::vector<bool> spent;  ///< For each dealt number.
};

/// What a half-typed answer amounts to so far.
Typing follow_draft(const Table& table, std::string_view draft);

}  // namespace reckon::target
