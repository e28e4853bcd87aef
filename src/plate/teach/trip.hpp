#pragma once

// The road trip: one chapter for each state, and one trick for each chapter.

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "plate/plate.hpp"
#include "plate/teach/tricks.hpp"
#include "plate/tools.hpp"

namespace reckon::plate {

struct Chapter {
  /// The id of the state that issues its plates.
  std::string_view issuer;
  Trick trick;
  /// The switches whose keys are on, besides the digits, = and + − × ÷. A key that has come in stays.
  ToolSet keys;
  bool has_brackets = true;
};

constexpr ToolSet advanced_keys = ToolSet::up_to(Tier::advanced);

/// Roughly in the order of their plates' difficulty.
inline constexpr std::array<Chapter, 14> chapters{{
    {"arithmezona", Trick::join, {}, false},
    {"evenmont", Trick::move_equals, {}, false},
    {"nullaska", Trick::times_zero, {}, false},
    {"pencilvania", Trick::brackets, {}},
    {"coloradix", Trick::square_root, {Tool::sqrt}},
    {"fourida", Trick::power, {Tool::sqrt, Tool::power}},
    {"oddaho", Trick::power_of_zero_or_one, {Tool::sqrt, Tool::power}},
    {"hexas", Trick::three_factorial, advanced_keys},
    {"new-mathico", Trick::zero_factorial, advanced_keys},
    {"minusota", Trick::negative, advanced_keys},
    {"calcufornia", Trick::factorial, advanced_keys},
    {"piwaii", Trick::root_of_square, advanced_keys},
    {"new-halfshire", Trick::divide_by_decimal, advanced_keys | ToolSet{Tool::decimal}},
    {"octagon", Trick::double_factorial, advanced_keys | ToolSet{Tool::decimal, Tool::double_factorial}},
}};

constexpr std::size_t plates_in_a_chapter = 8;

/// The guided plate of a first visit: 56 = 7 × 8. No chapter has it.
constexpr Plate first_plate{5678};

/// In rising difficulty. On each, the chapter's trick is the natural way in, and no later one is needed. They
/// may change from one release to the next, so a save holds the plates and not their places.
std::array<Plate, plates_in_a_chapter> plates_of_chapter(std::size_t chapter);

/// Up to 32 plates on which the trick is the natural way in, those of its chapter first.
std::vector<Plate> plates_for(Trick trick);

/// The one of those that is nearest in difficulty to `plate`, is not `plate` or among `seen`, and takes that
/// trick with `tools`. It serves "another like it", and brings back a trick that was missed.
std::optional<Plate> another_like(Plate plate, Trick trick, std::span<const Plate> seen = {},
                                  ToolSet tools = ToolSet::all());

}  // namespace reckon::plate
