#pragma once

#include <cstdint>

namespace reckon::number {

/// `yes` and `no` are both proved.
enum class Truth : std::uint8_t { no, yes, undecided };

constexpr Truth truth(bool proved) { return proved ? Truth::yes : Truth::no; }

}  // namespace reckon::number
