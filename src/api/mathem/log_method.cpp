#include "api/mathem/handlers.hpp"
#include "api/mathem/log_save.hpp"
#include "api/mathem/read.hpp"
#include "api/mathem/write.hpp"

namespace reckon::mathem {
namespace {

constexpr auto base64_values = [] {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<int, 256> values{};
  for (int& value : values) value = -1;
  for (int value = 0; value < 64; ++value) values[static_cast<unsigned char>(alphabet[value])] = value;
  return values;
}();

std::string read_base64(const Field& field) {
  std::string bytes(field.string().size(), 0);
  std::size_t length = 0;
  unsigned bits = 0;
  int held = 0;
  for (const char letter : field.string()) {
    const int value = base64_values[static_cast<unsigned char>(letter)];
    if (value >= 0) {
      bits = bits << 6 | value;
      held += 6;
      if (held >= 8) bytes[length++] = static_cast<char>(bits >> (held -= 8));
    } else if (letter == '=') {
      held = 0;
    } else if (letter != '\n' && letter != '\r') {
      field.reject("base64");
    }
  }
  bytes.resize(length);
  return bytes;
}

LogHints read_hints(const Field& params) {
  constexpr std::size_t most_times = 1000;
  LogHints hints{read_inputs(params)};
  if (const Field times = params["times"]) {
    for (const Field& time : times.items(most_times)) hints.times.push_back(parse_moment(time.string()));
  }
  return hints;
}

struct EventList : LogListener {
  void on(const Evaluation& evaluation) override { events.push_back(json_of(evaluation)); }
  void on(const Submission& submission) override { events.push_back(json_of(submission)); }
  void on(const LogProblem& problem) override { events.push_back(json_of(problem)); }

  Json events = Json::array();
};

}  // namespace

Json log_method(const Field& params) {
  const Field state = params["state"];
  const Field base64 = params["base64"];
  if (base64 && params["text"]) throw InputError(R"(Give the log as "text" or as "base64", not both.)");
  const bool more = params["more"].boolean_or(false);

  EventList list;
  LogReader reader(list, read_hints(params), state ? load_progress(state) : LogProgress{});
  if (base64) {
    reader.feed(read_base64(base64));
  } else if (params["text"] || !state) {
    reader.feed(params["text"].string());
  }
  if (!more) reader.finish();
  return {{"state", more ? progress_save(reader.progress()) : Json()}, {"events", std::move(list.events)}};
}

}  // namespace reckon::mathem
