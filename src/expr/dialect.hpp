#pragma once

#include <cstdint>

namespace reckon::expr {

inline constexpr int max_answer_characters = 500;

/// The games write nearly the same language.
enum class Dialect : std::uint8_t {
  plates,  // spaces mean nothing, a comma is a decimal point, and `3root8` is ³√8
  target,  // a space ends a number; A J Q K, root(3, 8) and log(2, 8) are read
};

}  // namespace reckon::expr
