#include "mathem/editor.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "mathem/board_text.hpp"

namespace reckon::mathem {
namespace {

bool is_cell(const std::optional<Spot>& spot) { return spot && spot->kind == Spot::Kind::cell; }

Axis axis_of(Spot header) { return header.kind == Spot::Kind::row ? Axis::row : Axis::column; }

/// Makes one move, and gathers its effect.
struct Hand {
  Editor& editor;
  Moment now;
  Desk& desk = editor.desk;
  Sheet& sheet = editor.desk.sheet;
  Effect effect;

  void operator()(edit::SetMode move) {
    desk.mode = move.mode;
    deselect();
  }

  void operator()(edit::Click click) {
    switch (desk.mode) {
      case Mode::place: return click_to_place(click.spot);
      case Mode::swap: return click_to_swap(click.spot);
      case Mode::shift: return click_to_shift(click);
      case Mode::rotate: return click_to_rotate(click);
    }
  }

  void operator()(edit::Stamp move) {
    if (desk.mode != Mode::place) (*this)(edit::SetMode{Mode::place});
    if (is_cell(desk.selected)) {
      sheet.tile_in(desk.selected->index).face = move.face;
      play(Sound::stamp);
      move_on();
    } else {
      desk.stamp = desk.stamp == move.face ? std::nullopt : std::optional(move.face);
    }
  }

  void operator()(edit::Recolour move) {
    if (desk.mode != Mode::place || !is_cell(desk.selected)) return;
    sheet.tile_in(desk.selected->index).colour = move.colour;
    play(Sound::colour);
    if (!move.stay) move_on();
  }

  void operator()(const edit::SetBoard& move) { sheet.rewrite(move.board); }

  void operator()(const edit::ApplyShuffles& move) {
    for (const Shuffle& each : move.shuffles) sheet.shuffle(each, now);
    effect.moved = permutation_of(move.shuffles);
  }

  void operator()(const edit::SetField& move) { editor.field(move.field) = move.text; }

  void operator()(const edit::SetTime& move) {
    StageTime& time = sheet.times.at(move.stage - 1);
    const bool pinned = !plain(move.text).empty();
    time = {pinned ? parse_moment(move.text, time.moment.value_or(now).date) : now, pinned};
  }

  void operator()(edit::Restore move) {
    if (move.number < 1 || move.number > editor.saves.size()) {
      throw InputError(fmt::format("There is no save {}.", move.number));
    }
    desk = editor.saves[move.number - 1];
    editor.current_save = move.number;
  }

  void operator()(edit::Button button) {
    switch (button) {
      case edit::Button::none: break;
      case edit::Button::deselect: deselect(); break;
      case edit::Button::back: go_back(); break;
      case edit::Button::adopt: sheet.adopt(); break;
      case edit::Button::undo: travel(editor.past, editor.future); break;
      case edit::Button::redo: travel(editor.future, editor.past); break;
      case edit::Button::clear: sheet = {}; break;
      case edit::Button::save: save(); break;
      case edit::Button::reset_saves: reset_saves(); break;
      case edit::Button::reset_all: reset_all(); break;
      case edit::Button::mute: desk.muted = !desk.muted; break;
    }
  }

  void deselect() {
    desk.selected.reset();
    desk.stamp.reset();
  }

  void move_on() { desk.selected->index = (desk.selected->index + 1) % cell_count; }

  void play(Sound sound) {
    if (!desk.muted) effect.sound = sound;
  }

  void shuffle(const Shuffle& move) { (*this)(edit::ApplyShuffles{{move}}); }

  void click_to_place(Spot spot) {
    if (!is_cell(spot)) return;
    if (desk.stamp) {
      sheet.tile_in(spot.index).face = *desk.stamp;
    } else {
      desk.selected = spot;
    }
  }

  void click_to_swap(Spot spot) {
    const std::optional<Spot> first = std::exchange(desk.selected, std::nullopt);
    if (!first) {
      desk.selected = spot;
    } else if (first->kind == spot.kind && first->index != spot.index) {
      is_cell(spot) ? swap_cells(first->index, spot.index)
                    : shuffle(Swap{axis_of(spot), first->index, spot.index});
    }
  }

  /// The module never swaps two tiles, so this mends the board and is no shuffle.
  void swap_cells(Cell one, Cell other) {
    std::swap(sheet.tile_in(one), sheet.tile_in(other));
    Permutation moved = unmoved();
    std::swap(moved[one], moved[other]);
    effect.moved = moved;
  }

  void click_to_shift(edit::Click click) {
    if (!is_cell(click.spot)) shuffle(Shift{axis_of(click.spot), click.spot.index, !click.reverse});
  }

  void click_to_rotate(edit::Click click) {
    if (!is_cell(click.spot)) return;
    if (!is_cell(desk.selected)) {
      desk.selected = click.spot;
    } else if (are_opposite_corners(desk.selected->index, click.spot.index)) {
      shuffle(rotation(desk.selected->index, click.spot.index, !click.reverse));
    }
  }

  void go_back() {
    if (sheet.shuffles.empty()) return;
    effect.moved = inverse(permutation_of(sheet.shuffles));
    sheet.go_back(editor.edgework());
  }

  /// Undo and redo leave the mode alone, and bring the selection back only where it makes sense.
  void travel(std::vector<Desk>& from, std::vector<Desk>& to) {
    if (from.empty()) return;
    to.push_back(desk);
    sheet = from.back().sheet;
    if (from.back().mode == Mode::place && desk.mode == Mode::place && !desk.stamp)
      desk.selected = from.back().selected;
    from.pop_back();
  }

  void save() {
    if (editor.current_save == Editor::most_saves) {
      throw InputError(ErrorCode::limit, fmt::format("The limit is {} saves.", Editor::most_saves));
    }
    editor.saves.resize(editor.current_save++);
    editor.saves.push_back(desk);
  }

  void reset_saves() {
    editor.saves.clear();
    editor.current_save = 0;
  }

  void reset_all() {
    reset_saves();
    desk = {.muted = desk.muted};
    editor.fields = {};
  }
};

bool travels_in_time(const edit::Move& move) {
  const auto* button = std::get_if<edit::Button>(&move);
  return button != nullptr && (*button == edit::Button::undo || *button == edit::Button::redo);
}

void remember(Editor& editor, Desk before) {
  if (editor.past.size() >= Editor::most_undos) editor.past.erase(editor.past.begin());
  editor.past.push_back(std::move(before));
  editor.future.clear();
}

}  // namespace

Inputs Editor::edgework() const {
  Inputs inputs;
  for (const Input input : edgework_inputs) {
    if (!plain(field(input)).empty() && !problem_in(input)) inputs.read(input, field(input));
  }
  return inputs;
}

std::optional<std::string> Editor::problem_in(Input input) const {
  try {
    if (!plain(field(input)).empty()) Inputs().read(input, field(input));
  } catch (const InputError& error) {
    return error.what();
  }
  return std::nullopt;
}

edit::Move edit::for_key(std::string_view key, bool stay) {
  if (key == " " || key == "Enter") return Recolour{Colour::white, stay};
  if (key == "Escape") return Button::deselect;
  if (key.size() != 1) return Button::none;
  if (key[0] >= '1' && key[0] <= '4') return SetMode{static_cast<Mode>(key[0] - '1')};
  if (const auto colour = colour_of(key[0])) return Recolour{*colour, stay};
  return Button::none;
}

Effect apply_move(Editor& editor, const edit::Move& move, Moment now) {
  Desk before = editor.desk;
  Hand hand{editor, now};
  std::visit(hand, move);
  Sheet& sheet = editor.desk.sheet;
  if (travels_in_time(move) || sheet == before.sheet) return hand.effect;
  if (!sheet.times[0].moment && count_of(Kind::blank, sheet.first) < cell_count) sheet.times[0].capture(now);
  remember(editor, std::move(before));
  return hand.effect;
}

}  // namespace reckon::mathem
