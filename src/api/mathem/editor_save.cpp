#include "api/mathem/editor_save.hpp"

#include "api/saves.hpp"
#include "core/text.hpp"
#include "mathem/board_text.hpp"

namespace reckon::mathem {

/// There may be two hundred of these in a save, so whatever is empty is left out.
struct DeskSave {
  Board board;
  Mode mode = Mode::place;
  std::vector<Shuffle> shuffles;
  std::optional<Moment> time_1;
  std::optional<Moment> time_2;
  bool pinned_1 = false;
  bool pinned_2 = false;
  std::optional<Values> carry;
  std::optional<Cells> overstamped;
  std::optional<Fields> fields;
  std::optional<Spot> selected;
  std::string stamp;
};
BOOST_DESCRIBE_STRUCT(DeskSave, (),
                      (board, mode, shuffles, time_1, time_2, pinned_1, pinned_2, carry, overstamped, fields,
                       selected, stamp))

constexpr void annotate(json::Notes<DeskSave>& notes) {
  for (json::Note& note : notes.parts) note.omitted_if_empty();
  notes[&DeskSave::board].required();
  note_values(notes[&DeskSave::carry], longest_carry);
}

BOOST_DESCRIBE_ENUM(Activity, serial, batteries, ports, indicators, board, last_tile, none)
BOOST_DESCRIBE_STRUCT(Editor, (), (desk, muted, activity, past, future, saves, current_save))

constexpr void annotate(json::Notes<Editor>& notes) {
  notes[&Editor::desk].required();
  notes[&Editor::past].required().at_most(Editor::most_undos);
  notes[&Editor::future].required().at_most(Editor::most_undos);
  notes[&Editor::saves].required().at_most(Editor::most_saves);
}

constexpr api::SaveFormat editor_format{"reckon-mathem-editor", 2};

}  // namespace reckon::mathem

template <>
struct reckon::json::As<reckon::mathem::Desk> {
  using Shape = mathem::DeskSave;

  static mathem::Desk read(const Value& value) {
    const auto save = json::read<Shape>(value);
    if (save.shuffles.size() > mathem::Sheet::most_shuffles) value["shuffles"].reject("at most 99 shuffles");
    mathem::Desk desk{
        {save.board,
         save.shuffles,
         {{{save.time_1, save.pinned_1 && save.time_1}, {save.time_2, save.pinned_2 && save.time_2}}},
         save.carry,
         save.overstamped.value_or(0)},
        save.fields.value_or(mathem::Fields{}),
        save.mode};
    if (save.selected) desk.selected = checked(*save.selected);
    if (!save.stamp.empty()) desk.stamp = mathem::face_in(save.stamp);
    return desk;
  }

  static Shape write(const mathem::Desk& desk) {
    const mathem::Sheet& sheet = desk.sheet;
    return {sheet.first,
            desk.mode,
            sheet.shuffles,
            sheet.times[0].moment,
            sheet.times[1].moment,
            sheet.times[0].pinned,
            sheet.times[1].pinned,
            sheet.carry_after_strike,
            sheet.overstamped == 0 ? std::nullopt : std::optional(sheet.overstamped),
            desk.fields == mathem::Fields{} ? std::nullopt : std::optional(desk.fields),
            desk.selected,
            desk.stamp ? std::string{*desk.stamp} : ""};
  }
};

namespace reckon::mathem {
namespace {

/// Version 1 had one set of edgework, which stayed through every undo and restore, and kept Mute on the desk.
void migrate_editor_1(Editor& editor, const json::Value& state) {
  for (const Input input : edgework_inputs) editor.field(input) = state["fields"][key_of(input)].string();
  for (std::vector<Desk>* desks : {&editor.past, &editor.future, &editor.saves}) {
    for (Desk& desk : *desks) desk.fields = editor.desk.fields;
  }
  if (const json::Value muted = state["desk"]["muted"]) editor.muted = muted.boolean();
}

}  // namespace

json::Raw editor_save(Editor editor) { return write_save(std::move(editor), editor_format); }

Editor load_editor(const json::Value& state) {
  return read_save(state, editor_format, [&](int version) {
    auto editor = json::read<Editor>(state);
    if (version == 1) migrate_editor_1(editor, state);
    if (editor.current_save > editor.saves.size()) state["current_save"].reject("the number of a save");
    if (editor.past.size() + editor.future.size() > Editor::most_undos) state["future"].reject("shorter");
    return editor;
  });
}

Spot checked(Spot spot) {
  if (spot.kind != SpotKind::cell && spot.index >= side)
    throw InputError("A row or a column is from 0 to 3.");
  return spot;
}

char face_in(std::string_view text) {
  std::size_t at = 0;
  const auto face = face_of(next_character(text, at).value_or(0));
  if (!face || at != text.size())
    throw InputError(quote(text) + " is not a face: 0 to 9, A to J, +, -, / or ^.");
  return *face;
}

}  // namespace reckon::mathem
