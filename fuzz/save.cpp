// Saved games. The input is {"method", "params", "moves"}: a save in params.state, and moves to play on it.
#include "api/json.hpp"
#include "harness.hpp"

namespace reckon::fuzz {
namespace {

struct Script {
  std::string method;
  json::Raw params;
  std::vector<json::Raw> moves;
};
BOOST_DESCRIBE_STRUCT(Script, (), (method, params, moves))
constexpr void annotate(json::Notes<Script>& notes) { notes[&Script::moves].at_most(40); }

bool play_script(const Script& script) {
  const api::Method& method = api::find_method(api::all_methods(), script.method);
  api::Json params = api::Json::parse(script.params.text, nullptr, false);
  if (!params.is_object()) return false;

  bool state_is_ours = false;
  for (const json::Raw& move : script.moves) {
    params["move"] = api::Json::parse(move.text, nullptr, false);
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

void save(std::string_view input) {
  unless_refused([&] { return play_script(json::read<Script>(input)); });
}

}  // namespace reckon::fuzz
