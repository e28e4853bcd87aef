#pragma once

#include <cstddef>
#include <string>

#include "target/deal.hpp"
#include "target/play/puzzle.hpp"

namespace reckon::target {

/// A place in an endless series of deals, which anyone with the same three fields gets too.
struct Run {
  static constexpr std::size_t longest = 1'000;

  Dealing dealing;
  std::string seed;
  std::size_t index = 0;

  /// Throws an InputError, with the reason, if the hand cannot be dealt.
  Puzzle puzzle() const;

  /// Goes on to the next hand, and returns it. When a seed has dealt its share, another takes over.
  Puzzle advance();
};

}  // namespace reckon::target
