#include "api/mathem/read.hpp"

#include "core/text.hpp"
#include "mathem/shuffle_text.hpp"

namespace reckon::mathem {

Inputs read_inputs(const api::Field& object) {
  Inputs inputs;
  for (const Input input : all_inputs) {
    const api::Field field = object[key_of(input)];
    if (!field || (field.json().is_string() && trim(field.string()).empty())) continue;
    inputs.read(input, input == Input::indicators ? read_joined(field, most_indicators) : field.word());
  }
  return inputs;
}

std::vector<Shuffle> read_shuffles(const api::Field& field, std::size_t most) {
  std::vector<Shuffle> shuffles;
  if (!field) return shuffles;
  for (const api::Field& item : field.json().is_string() ? std::vector{field} : field.items(most)) {
    for (const Shuffle& shuffle : parse_shuffles(item.string())) shuffles.push_back(shuffle);
  }
  if (shuffles.size() > most) field.reject("at most " + std::to_string(most) + " shuffles");
  return shuffles;
}

Values read_value_list(const api::Field& field, std::size_t most) {
  Values values;
  for (const api::Field& item : field.items(most)) values.push_back(item.wide_integer(0, answer_modulus - 1));
  return values;
}

std::string read_joined(const api::Field& field, std::size_t most) {
  if (!field || !field.json().is_array()) return field.string();
  std::string text;
  for (const api::Field& item : field.items(most)) text.append(item.string()).append(" ");
  return text;
}

}  // namespace reckon::mathem
