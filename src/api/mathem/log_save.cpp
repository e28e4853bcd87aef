#include "api/mathem/log_save.hpp"

#include <algorithm>

#include "api/mathem/parts.hpp"
#include "api/saves.hpp"
#include "mathem/edgework_text.hpp"

namespace reckon {

BOOST_DESCRIBE_ENUM(Encoding, unknown, bytes, utf16_little, utf16_big)

constexpr void annotate(json::Notes<Encoding>& notes) {
  notes[Encoding::utf16_little].named("utf-16le");
  notes[Encoding::utf16_big].named("utf-16be");
}

namespace mathem {

/// A piece may end inside a character, so its last bytes cannot travel as a JSON string.
struct LogTextSave {
  Encoding encoding = Encoding::unknown;
  std::vector<std::uint8_t> odd_byte;
  std::vector<std::uint8_t> unfinished_line;
  bool after_carriage_return = false;
  std::uint64_t bytes_read = 0;
  std::uint64_t line = 1;
};
BOOST_DESCRIBE_STRUCT(LogTextSave, (),
                      (encoding, odd_byte, unfinished_line, after_carriage_return, bytes_read, line))

constexpr void annotate(json::Notes<LogTextSave>& notes) {
  notes[&LogTextSave::odd_byte].at_most(3);
  notes[&LogTextSave::unfinished_line].at_most(LogText::longest_line);
  notes[&LogTextSave::bytes_read].within(0, log_limit);
}

BOOST_DESCRIBE_STRUCT(BombInfo, (), (lines_left, tail, serial, modules, time))
BOOST_DESCRIBE_STRUCT(LogBomb, (), (number, edgework, has_module, started, modules, built))
BOOST_DESCRIBE_STRUCT(LogEdgework, (),
                      (bombs, bombs_seen, round_is_marked, bombs_are_marked, complete, strays, since_serial,
                       serials_to_skip, injected_lines, info))
BOOST_DESCRIBE_STRUCT(Instance, (),
                      (id, inputs, bombs, doubt, stage, first_board, first_answer, shuffles, shuffling, carry,
                       line, board, rows, values, answer, reported, held))
BOOST_DESCRIBE_STRUCT(LogProgress, (), (text, edgework, instances, evaluations, holding))

constexpr void annotate(json::Notes<BombInfo>& notes) { notes[&BombInfo::lines_left].within(0, log_limit); }

constexpr void annotate(json::Notes<LogEdgework>& notes) {
  notes[&LogEdgework::bombs].at_most(LogEdgework::most_bombs);
  notes[&LogEdgework::bombs_seen].within(0, log_limit);
  notes[&LogEdgework::serials_to_skip].within(0, log_limit);
}

constexpr void annotate(json::Notes<Instance>& notes) {
  notes[&Instance::stage].within(1, 2);
  notes[&Instance::rows].within(0, side);
  notes[&Instance::first_answer].within(1 - answer_modulus, answer_modulus - 1);
  notes[&Instance::answer].within(1 - answer_modulus, answer_modulus - 1);
  note_values(notes[&Instance::carry], longest_carry);
  note_values(notes[&Instance::values], Values::static_capacity);
}

constexpr void annotate(json::Notes<LogProgress>& notes) {
  notes[&LogProgress::text].required();
  notes[&LogProgress::instances].required().at_most(LogProgress::most_instances);
}

constexpr api::SaveFormat log_format{"reckon-mathem-log", 2};

}  // namespace mathem

template <>
struct json::As<mathem::LogText> {
  using Shape = mathem::LogTextSave;

  static mathem::LogText read(const Value& value) {
    const auto save = json::read<Shape>(value);
    const auto text = [](const std::vector<std::uint8_t>& bytes) {
      return std::string(bytes.begin(), bytes.end());
    };
    return {{save.encoding, text(save.odd_byte)},
            text(save.unfinished_line),
            save.after_carriage_return,
            save.bytes_read,
            save.line};
  }

  static Shape write(const mathem::LogText& log) {
    const auto bytes = [](const std::string& text) {
      return std::vector<std::uint8_t>(text.begin(), text.end());
    };
    return {log.decoder.encoding,      bytes(log.decoder.held), bytes(log.unfinished_line),
            log.after_carriage_return, log.bytes_read,          log.line};
  }
};

namespace mathem {
namespace {

/// The variables count on a serial number's having a digit.
void check_serial(Inputs& inputs) {
  if (inputs.serial) inputs.serial = parse_serial(*inputs.serial);
}

void check_instance(Instance& instance) {
  const auto is_whole = [](const Board& board, std::size_t rows) {
    return std::none_of(board.begin(), board.begin() + rows * side,
                        [](Tile tile) { return tile.kind() == Kind::blank; });
  };
  if (!is_whole(instance.board, instance.rows) ||
      (instance.first_board && !is_whole(*instance.first_board, side)))
    throw InputError("A board in the state lacks some of its tiles.");
  check_serial(instance.inputs);
}

}  // namespace

json::Raw progress_save(const LogProgress& progress) { return write_save(progress, log_format); }

LogProgress load_progress(const json::Value& state) {
  return read_save(state, log_format, [&](int version) {
    auto progress = json::read<LogProgress>(state);
    // Version 1 followed one bomb at a time.
    if (version == 1 && state["edgework"]["bomb"]["batteries"])
      progress.edgework.bombs = {{0, json::read<Inputs>(state["edgework"]["bomb"])}};
    for (LogBomb& bomb : progress.edgework.bombs) check_serial(bomb.edgework);
    for (Instance& instance : progress.instances) check_instance(instance);
    return progress;
  });
}

}  // namespace mathem
}  // namespace reckon
