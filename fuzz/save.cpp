// Saved games. The input is {"method", "params", "moves"}: a save in params.state, and moves to play on it.
#include "api/dispatch.hpp"
#include "api/field.hpp"
#include "json_mutator.hpp"

namespace reckon::fuzz {
namespace {

bool play(const api::Json& script) {
  const api::Field field(script);
  const api::Method& method = api::find_method(api::all_methods(), field["method"].string());
  api::Json params = field["params"].json();
  if (!params.is_object()) return false;

  bool state_is_ours = false;
  for (const api::Field& move : field["moves"].items(40)) {
    params["move"] = move.json();
    try {
      params["state"] = api::call(method, params)["state"];
      state_is_ours = true;
    } catch (const InputError& error) {
      require(!state_is_ours || error.code() != ErrorCode::bad_save, "a save that we wrote opens again");
    }
  }
  return true;
}

}  // namespace
}  // namespace reckon::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace reckon;
  fuzz::unless_refused([&] { return fuzz::play(api::parse_json(fuzz::as_text(data, size), "The script")); });
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  return reckon::fuzz::mutate_json(data, size, capacity, seed);
}
