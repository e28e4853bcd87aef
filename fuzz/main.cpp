// One libFuzzer program for all the targets. RECKON_FUZZ names the one to run.
#include "harness.hpp"
#include "json_mutator.hpp"

namespace reckon::fuzz {
namespace {

struct Target {
  std::string_view name;
  void (*run)(std::string_view input);
  bool reads_json = false;
};

constexpr auto targets = std::to_array<Target>({
    {"answer", answer},
    {"board_and_log", board_and_log},
    {"completion", completion},
    {"request", request, true},
    {"result_link", result_link},
    {"room", room, true},
    {"save", save, true},
});

const Target& chosen_target() {
  static const char* const name = std::getenv("RECKON_FUZZ");
  for (const Target& each : targets) {
    if (name != nullptr && each.name == name) return each;
  }
  std::fputs("Set RECKON_FUZZ to the name of a folder in fuzz/seeds.\n", stderr);
  std::_Exit(2);
}

}  // namespace
}  // namespace reckon::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  reckon::fuzz::chosen_target().run(reckon::fuzz::as_text(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  return reckon::fuzz::chosen_target().reads_json ? reckon::fuzz::mutate_json(data, size, capacity, seed)
                                                  : LLVMFuzzerMutate(data, size, capacity);
}
