// Math 'em's readers of boards, shuffles and game logs.
#include <algorithm>
#include <string>

#include "api/json.hpp"
#include "harness.hpp"
#include "mathem/log_reader.hpp"

namespace reckon::fuzz {
namespace {

struct Transcript : mathem::LogListener {
  void on(const mathem::Evaluation& /*evaluation*/) override { events += 'e'; }
  void on(const mathem::Submission& /*submission*/) override { events += 's'; }
  void on(const mathem::LogProblem& /*problem*/) override { events += 'p'; }

  std::string events;
};

std::string events_in(std::string_view log, std::size_t piece_size) {
  Transcript transcript;
  mathem::LogReader reader(transcript);
  for (std::size_t at = 0; at < log.size(); at += piece_size) reader.feed(log.substr(at, piece_size));
  reader.finish();
  return transcript.events;
}

}  // namespace

void board_and_log(std::string_view text) {
  const auto board_end = std::min(text.find(';'), text.size());
  const api::Json params = {{"board", text.substr(0, board_end)},
                            {"moves", {text.substr(board_end)}},
                            {"serial", "AB3DE7"},
                            {"batteries", 3},
                            {"ports", 2},
                            {"indicators", {"FRK"}},
                            {"time", "2026-03-14T15:09"}};
  unless_refused([&] { return api::call("mathem.solve", params); });
  unless_refused([&] { return api::call("mathem.log", {{"text", text}}); });
  require(events_in(text, 7) == events_in(text, text.size()), "a log reads the same however it is cut up");
}

}  // namespace reckon::fuzz
