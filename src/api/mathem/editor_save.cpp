#include "api/mathem/editor_save.hpp"

#include "api/mathem/read.hpp"
#include "api/mathem/write.hpp"
#include "core/text.hpp"
#include "mathem/board_text.hpp"

namespace reckon::mathem {
namespace {

using api::Field;
using api::Json;

constexpr api::SaveFormat editor_format{"reckon-mathem-editor", 1};
constexpr std::array<std::string_view, 3> spot_kinds{"cell", "row", "column"};
constexpr std::array<std::string_view, 2> time_keys{"time_1", "time_2"};
constexpr std::array<std::string_view, 2> pinned_keys{"pinned_1", "pinned_2"};

/// There may be two hundred of these in a save, so whatever is empty is left out.
Json desk_save(const Desk& desk) {
  const Sheet& sheet = desk.sheet;
  Json json;
  json["board"] = to_text(sheet.first);
  json["mode"] = name_in(mode_names, desk.mode);
  if (!sheet.shuffles.empty()) json["shuffles"] = short_forms(sheet.shuffles);
  for (std::size_t stage = 0; stage < sheet.times.size(); ++stage) {
    if (const auto moment = sheet.times[stage].moment) json[time_keys[stage]] = to_text(*moment);
    if (sheet.times[stage].pinned) json[pinned_keys[stage]] = true;
  }
  if (sheet.carry_after_strike) json["carry"] = json_of(*sheet.carry_after_strike);
  if (desk.selected) json["selected"] = spot_json(*desk.selected);
  if (desk.stamp) json["stamp"] = face_text(*desk.stamp);
  if (desk.muted) json["muted"] = true;
  return json;
}

Sheet load_sheet(const Field& save) {
  Sheet sheet{parse_unfinished_board(save["board"].string()),
              read_shuffles(save["shuffles"], Sheet::most_shuffles)};
  for (std::size_t stage = 0; stage < sheet.times.size(); ++stage) {
    if (const Field time = save[time_keys[stage]]) {
      sheet.times[stage] = {parse_moment(time.string()), save[pinned_keys[stage]].boolean_or(false)};
    }
  }
  if (const Field carry = save["carry"]) sheet.carry_after_strike = read_value_list(carry, longest_carry);
  return sheet;
}

Desk load_desk(const Field& save) {
  Desk desk{load_sheet(save), read_choice<Mode>(save["mode"], mode_names)};
  if (const Field selected = save["selected"]) desk.selected = read_spot(selected);
  if (const Field stamp = save["stamp"]) desk.stamp = read_face(stamp);
  desk.muted = save["muted"].boolean_or(false);
  return desk;
}

std::vector<Desk> load_desks(const Field& list, std::size_t most) {
  std::vector<Desk> desks;
  for (const Field& item : list.items(most)) desks.push_back(load_desk(item));
  return desks;
}

}  // namespace

Json editor_save(const Editor& editor) {
  Json json{{"format", editor_format.name},
            {"version", editor_format.version},
            {"current_save", editor.current_save}};
  json["desk"] = desk_save(editor.desk);
  for (const Input field : edgework_inputs) json["fields"][key_of(field)] = editor.field(field);
  json["past"] = list_of(editor.past, desk_save);
  json["future"] = list_of(editor.future, desk_save);
  json["saves"] = list_of(editor.saves, desk_save);
  return json;
}

Editor load_editor(const Field& state) {
  return read_save(state, editor_format, [](const Field& save) {
    Editor editor{load_desk(save["desk"])};
    for (const Input field : edgework_inputs)
      editor.field(field) = read_field_text(save["fields"][key_of(field)]);
    editor.past = load_desks(save["past"], Editor::most_undos);
    editor.future = load_desks(save["future"], Editor::most_undos - editor.past.size());
    editor.saves = load_desks(save["saves"], Editor::most_saves);
    editor.current_save = save["current_save"].integer(0, static_cast<int>(editor.saves.size()));
    return editor;
  });
}

Json spot_json(Spot spot) { return {{"kind", name_in(spot_kinds, spot.kind)}, {"index", spot.index}}; }

Spot read_spot(const Field& field) {
  const auto kind = read_choice<Spot::Kind>(field["kind"], spot_kinds);
  const int last = (kind == Spot::Kind::cell ? cell_count : side) - 1;
  return {kind, static_cast<std::size_t>(field["index"].integer(0, last))};
}

char read_face(const Field& field) {
  const std::string& text = field.string();
  std::size_t at = 0;
  const auto face = face_of(next_character(text, at).value_or(0));
  if (!face || at != text.size()) field.reject("a face: 0 to 9, A to J, +, -, / or ^");
  return *face;
}

std::string read_field_text(const Field& field) {
  constexpr std::size_t longest = 1000;
  if (field.string().size() > longest) field.reject("at most 1,000 bytes long");
  return field.string();
}

}  // namespace reckon::mathem
