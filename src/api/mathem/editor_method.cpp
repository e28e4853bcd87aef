#include "api/mathem/editor_save.hpp"
#include "api/mathem/handlers.hpp"
#include "api/mathem/read.hpp"
#include "api/mathem/write.hpp"
#include "mathem/board_text.hpp"
#include "mathem/variables.hpp"

namespace reckon::mathem {
namespace {

/// The buttons in the order of edit::Button, then the moves that carry something.
constexpr std::array<std::string_view, 21> editor_moves{
    "view",   "deselect",    "back",      "adopt",   "undo",     "redo",  "clear",
    "save",   "reset-saves", "reset-all", "mute",    "mode",     "click", "stamp",
    "colour", "key",         "board",     "shuffle", "edgework", "time",  "restore"};

edit::Move read_editor_move(const Field& move) {
  constexpr std::array<std::string_view, 4> colours{"W", "B", "S", "G"};
  const std::size_t index = move["type"].choice(editor_moves);
  const std::string_view type = editor_moves[index];
  const bool stay = move["stay"].boolean_or(false);
  if (type == "mode") return edit::SetMode{read_choice<Mode>(move["mode"], mode_names)};
  if (type == "click") return edit::Click{read_spot(move["spot"]), move["reverse"].boolean_or(false)};
  if (type == "stamp") return edit::Stamp{read_face(move["face"])};
  if (type == "colour") return edit::Recolour{read_choice<Colour>(move["colour"], colours), stay};
  if (type == "key") return edit::for_key(move["key"].string(), stay);
  if (type == "board") return edit::SetBoard{parse_unfinished_board(move["text"].string())};
  if (type == "shuffle") return edit::ApplyShuffles{read_shuffles(move["text"], Sheet::most_shuffles)};
  if (type == "time") return edit::SetTime{move["stage"].integer(1, 2), move["text"].string()};
  if (type == "restore")
    return edit::Restore{static_cast<std::size_t>(move["number"].integer(1, Editor::most_saves))};
  if (type == "edgework") {
    const auto field = read_choice<Input>(move["field"], {input_keys.data(), edgework_inputs.size()});
    return edit::SetField{field, read_field_text(move["text"])};
  }
  return static_cast<edit::Button>(index);
}

Json cell_view(Tile tile) {
  return {{"colour", face_text(colour_letters[tile.shade()])},
          {"face", tile.kind() == Kind::blank ? Json() : Json(face_text(tile.face))}};
}

Json field_views(const Editor& editor, const Board& board, const Inputs& edgework) {
  return list_of(edgework_inputs, [&](Input field) {
    const std::vector<Cell> cells = cells_that_need(field, board);
    return Json{{"field", key_of(field)},
                {"text", editor.field(field)},
                {"needed_by", list_of(cells, cell_name)},
                {"missing", !cells.empty() && !edgework.has(field)},
                {"problem", or_null(editor.problem_in(field))}};
  });
}

Json editor_view(const Editor& editor, const Effect& effect) {
  constexpr std::array<std::string_view, 2> sounds{"stamp", "colour"};
  const Desk& desk = editor.desk;
  const Sheet& sheet = desk.sheet;
  const Board board = sheet.board();
  const Inputs edgework = editor.edgework();
  Json view{{"cells", list_of(board, cell_view)},
            {"text", to_grid_text(board)},
            {"mode", name_in(mode_names, desk.mode)},
            {"selected", or_null(desk.selected, spot_json)},
            {"stamp", or_null(desk.stamp, face_text)},
            {"muted", desk.muted},
            {"saves", editor.saves.size()},
            {"current_save", editor.current_save},
            {"can_undo", !editor.past.empty()},
            {"can_redo", !editor.future.empty()},
            {"stage", sheet.stage()},
            {"shuffles", json_of(sheet.shuffles)},
            {"fields", field_views(editor, board, edgework)},
            {"times", list_of(sheet.times, [](const StageTime& time) { return text_or_null(time.moment); })},
            {"time_needed_by", list_of(cells_that_need(Input::time, board), cell_name)},
            {"solution", nullptr},
            {"waiting", nullptr},
            {"sound", effect.sound ? Json(name_in(sounds, *effect.sound)) : Json()},
            {"moved", or_null(effect.moved)}};
  try {
    view["solution"] = json_of(sheet.solution(edgework), sheet.inputs(edgework));
  } catch (const InputError& lack) {
    view["waiting"] = lack.what();
  }
  return view;
}

}  // namespace

Json edit_method(const Field& params) {
  Editor editor = params["state"] ? load_editor(params["state"]) : Editor{};
  const edit::Move move = read_editor_move(params["move"]);
  const Effect effect = apply_move(editor, move, parse_moment(params["now"].string()));
  return {{"state", editor_save(editor)}, {"view", editor_view(editor, effect)}};
}

}  // namespace reckon::mathem
