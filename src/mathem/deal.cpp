#include "mathem/deal.hpp"

#include "core/random.hpp"

namespace reckon::mathem {
namespace {

constexpr std::size_t widgets_per_bomb = 5;

bool coin(Random& random) { return random.below(2) == 1; }

std::size_t any_line(Random& random) { return static_cast<std::size_t>(random.below(side)); }

std::size_t another_line(Random& random, std::size_t line) {
  return (line + 1 + static_cast<std::size_t>(random.below(side - 1))) % side;
}

Board deal_board(Random& random) {
  Board board;
  for (Cell cell = 0; cell < cell_count; ++cell) {
    const std::string_view faces = cell < dealt_constants                     ? constant_faces
                                   : cell < dealt_constants + dealt_variables ? variable_faces
                                                                              : operator_faces;
    board[cell] = {static_cast<Colour>(random.below(colour_letters.size())), random.pick(faces)};
  }
  random.shuffle(board);
  return board;
}

std::string deal_serial(Random& random) {
  // The game prints no O or Y, and always has digits third and last.
  constexpr std::string_view either = "ABCDEFGHIJKLMNPQRSTUVWXZ0123456789";
  constexpr std::string_view letters = either.substr(0, either.find('0'));
  std::string serial;
  for (const std::string_view choices : {either, either, constant_faces, letters, letters, constant_faces}) {
    serial += random.pick(choices);
  }
  return serial;
}

PortPlate deal_plate(Random& random) {
  constexpr std::array<std::string_view, 6> ports{"Parallel", "Serial", "DVI-D",
                                                  "PS/2",     "RJ-45",  "Stereo RCA"};
  const std::span<const std::string_view> all(ports);
  PortPlate plate;
  for (const std::string_view port : coin(random) ? all.first(2) : all.subspan(2)) {
    if (coin(random)) plate.ports.push_back(port);
  }
  return plate;
}

Bomb deal_bomb(Random& random) {
  std::array<std::string_view, 11> labels{"SND", "CLR", "CAR", "IND", "FRQ", "SIG",
                                          "NSA", "MSA", "TRN", "BOB", "FRK"};
  random.shuffle(labels);
  Bomb bomb{deal_serial(random), {}};
  for (std::size_t slot = 0; slot < widgets_per_bomb; ++slot) {
    switch (random.below(3)) {
      case 0: bomb.widgets.emplace_back(BatteryHolder{random.between(1, 2)}); break;
      case 1: bomb.widgets.emplace_back(Indicator{labels[slot], coin(random)}); break;
      default: bomb.widgets.emplace_back(deal_plate(random)); break;
    }
  }
  return bomb;
}

Shuffle deal_shuffle(Random& random) {
  const std::uint64_t kind = random.below(3);
  const Axis axis = coin(random) ? Axis::row : Axis::column;
  const std::size_t line = any_line(random);
  if (kind == 0) return Shift{axis, line, coin(random)};
  const std::size_t other_line = another_line(random, line);
  if (kind == 1) return Swap{axis, line, other_line};
  const std::size_t column = any_line(random);
  return Cycle{cell_at(line, column), cell_at(other_line, another_line(random, column))};
}

}  // namespace

Inputs Bomb::edgework() const {
  Inputs inputs{serial, 0, 0, std::vector<std::string>{}};
  for (const Widget& widget : widgets) {
    if (const auto* holder = std::get_if<BatteryHolder>(&widget)) *inputs.batteries += holder->count;
    if (const auto* plate = std::get_if<PortPlate>(&widget))
      *inputs.ports += static_cast<int>(plate->ports.size());
    if (const auto* indicator = std::get_if<Indicator>(&widget))
      inputs.indicators->emplace_back(indicator->label);
  }
  return inputs;
}

Deal deal(std::uint64_t seed, std::uint64_t index) {
  Random random(derive_seed(seed, index));
  return {deal_board(random), deal_bomb(random)};
}

std::vector<Shuffle> deal_shuffles(std::uint64_t seed, std::uint64_t attempt) {
  Random random(derive_seed(~seed, attempt));
  std::vector<Shuffle> shuffles(shuffles_per_stage);
  for (Shuffle& shuffle : shuffles) shuffle = deal_shuffle(random);
  return shuffles;
}

}  // namespace reckon::mathem
