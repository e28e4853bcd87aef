#include "api/mathem/log_save.hpp"

#include <algorithm>
#include <limits>

#include "api/mathem/read.hpp"
#include "api/mathem/write.hpp"
#include "mathem/board_text.hpp"

namespace reckon::mathem {
namespace {

using api::Field;
using api::Json;

constexpr api::SaveFormat progress_format{"reckon-mathem-log", 1};
constexpr std::array<std::string_view, 4> encoding_names{"unknown", "bytes", "utf-16le", "utf-16be"};

/// A piece may end inside a character, so its last bytes cannot travel as a JSON string.
Json bytes_save(std::string_view bytes) {
  return list_of(bytes, [](char byte) { return static_cast<unsigned char>(byte); });
}

std::string load_bytes(const Field& list, std::size_t most) {
  std::string bytes;
  for (const Field& item : list.items(most)) bytes += static_cast<char>(item.integer(0, 255));
  return bytes;
}

std::uint64_t load_count(const Field& field) { return field.wide_integer(0, log_limit + 1); }

std::optional<Value> load_answer(const Field& field) {
  return field ? std::optional(field.wide_integer(1 - answer_modulus, answer_modulus - 1)) : std::nullopt;
}

Json text_save(const LogText& text) {
  return {{"encoding", name_in(encoding_names, text.encoding)},
          {"odd_byte", bytes_save(text.odd_byte)},
          {"unfinished_line", bytes_save(text.unfinished_line)},
          {"after_carriage_return", text.after_carriage_return},
          {"bytes_read", text.bytes_read},
          {"line", text.line}};
}

LogText load_text(const Field& save) {
  return {.encoding = read_choice<Encoding>(save["encoding"], encoding_names),
          .odd_byte = load_bytes(save["odd_byte"], 1),
          .unfinished_line = load_bytes(save["unfinished_line"], LogText::longest_line),
          .after_carriage_return = save["after_carriage_return"].boolean(),
          .bytes_read = load_count(save["bytes_read"]),
          .line = load_count(save["line"])};
}

Json edgework_save(const LogEdgework& edgework) {
  return {{"bomb", json_of(edgework.bomb)},
          {"since_serial", json_of(edgework.since_serial)},
          {"serial_came_last", edgework.serial_came_last},
          {"complete", edgework.complete}};
}

LogEdgework load_edgework(const Field& save) {
  return {read_inputs(save["bomb"]), read_inputs(save["since_serial"]), save["serial_came_last"].boolean(),
          save["complete"].boolean()};
}

Json instance_save(const Instance& instance) {
  return {{"id", instance.id},
          {"inputs", json_of(instance.inputs)},
          {"stage", instance.stage},
          {"first_board", text_or_null(instance.first_board)},
          {"first_answer", or_null(instance.first_answer)},
          {"shuffles", short_forms(instance.shuffles)},
          {"shuffling", instance.shuffling},
          {"carry", json_of(instance.carry)},
          {"line", instance.line},
          {"board", to_text(instance.board)},
          {"rows", instance.rows},
          {"values", or_null(instance.values, [](const Values& values) { return json_of(values); })},
          {"answer", or_null(instance.answer)},
          {"reported", instance.reported}};
}

Instance load_instance(const Field& save) {
  Instance instance{.id = save["id"].integer(0, std::numeric_limits<int>::max()),
                    .inputs = read_inputs(save["inputs"]),
                    .stage = save["stage"].integer(1, 2),
                    .first_answer = load_answer(save["first_answer"]),
                    .shuffles = read_shuffles(save["shuffles"], LogProgress::most_shuffles),
                    .shuffling = save["shuffling"].boolean(),
                    .carry = read_value_list(save["carry"], longest_carry),
                    .line = load_count(save["line"]),
                    .board = parse_unfinished_board(save["board"].string()),
                    .answer = load_answer(save["answer"]),
                    .reported = save["reported"].boolean()};
  const std::size_t tiles = std::find_if(instance.board.begin(), instance.board.end(),
                                         [](Tile tile) { return tile.kind() == Kind::blank; }) -
                            instance.board.begin();
  instance.rows = save["rows"].integer(0, static_cast<int>(tiles / side));
  if (const Field first = save["first_board"]) instance.first_board = parse_board(first.string());
  if (const Field values = save["values"]) instance.values = read_value_list(values, Values::static_capacity);
  return instance;
}

}  // namespace

Json progress_save(const LogProgress& progress) {
  return {{"format", progress_format.name},
          {"version", progress_format.version},
          {"text", text_save(progress.text)},
          {"edgework", edgework_save(progress.edgework)},
          {"instances", list_of(progress.instances, instance_save)},
          {"evaluations", progress.evaluations}};
}

LogProgress load_progress(const Field& state) {
  return read_save(state, progress_format, [](const Field& save) {
    LogProgress progress{
        load_text(save["text"]), load_edgework(save["edgework"]), {}, load_count(save["evaluations"])};
    for (const Field& item : save["instances"].items(LogProgress::most_instances)) {
      progress.instances.push_back(load_instance(item));
    }
    return progress;
  });
}

}  // namespace reckon::mathem
