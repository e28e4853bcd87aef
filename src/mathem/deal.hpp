#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "mathem/board.hpp"
#include "mathem/inputs.hpp"
#include "mathem/shuffle.hpp"

/// Boards, bombs and shuffles, drawn as the game draws them. What a seed deals must never change.
namespace reckon::mathem {

struct BatteryHolder {
  int count;
};

struct Indicator {
  std::string_view label;
  bool lit;
};

struct PortPlate {
  std::vector<std::string_view> ports;
};

using Widget = std::variant<BatteryHolder, Indicator, PortPlate>;

struct Bomb {
  std::string serial;
  std::vector<Widget> widgets;

  /// Every input but the time.
  Inputs edgework() const;
};

struct Deal {
  Board board;
  Bomb bomb;
};

constexpr int most_deals = 1000;

/// The `index`th deal of a seed, from 0.
Deal deal(std::uint64_t seed, std::uint64_t index = 0);

/// The five shuffles of the `attempt`th try at stage 2, from 1.
std::vector<Shuffle> deal_shuffles(std::uint64_t seed, std::uint64_t attempt);

}  // namespace reckon::mathem
