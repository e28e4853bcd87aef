#pragma once

#include "api/field.hpp"
#include "mathem/editor.hpp"

/// The editor's stored form.
namespace reckon::mathem {

constexpr std::array<std::string_view, 4> mode_names{"place", "swap", "shift", "rotate"};

api::Json editor_save(const Editor& editor);
Editor load_editor(const api::Field& state);

api::Json spot_json(Spot spot);
Spot read_spot(const api::Field& field);
char read_face(const api::Field& field);

/// What was typed into an edgework field, which is refused only for its length.
std::string read_field_text(const api::Field& field);

}  // namespace reckon::mathem
