#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "api/dispatch.hpp"
#include "api/json.hpp"

namespace reckon::api {

/// Plays as a shell does: every move goes through the save.
struct TargetPlayer {
  std::string method;
  Json state;
  Json view;
  std::int64_t now = 1'000'000;
  std::string today = "2026-03-14";

  explicit TargetPlayer(std::string name) : method(std::move(name)) { play("look"); }

  const Json& play(const std::string& type, Json move = Json::object()) {
    move["type"] = type;
    Json result =
        call(method, {{"state", state}, {"move", move}, {"seed", "maple"}, {"now", now}, {"today", today}});
    state = std::move(result["state"]);
    return view = std::move(result["view"]);
  }

  const Json& submit(const Json& text) { return play("submit", {{"text", text}}); }

  /// Whatever one value of the save is changed to, it either plays on or is refused as a bad save.
  void expect_damage_is_caught(const std::vector<std::string>& move_types) const {
    const Json places = state.flatten();
    for (const auto& [place, value] : places.items()) {
      for (const Json& damage :
           {Json(), Json(-1), Json(3), Json(1e30), Json("set"), Json("1+"), Json(true)}) {
        for (const std::string& type : move_types) {
          TargetPlayer damaged = *this;
          damaged.state[Json::json_pointer(place)] = damage;
          try {
            damaged.play(type, {{"confirm", true}});
          } catch (const InputError& error) {
            EXPECT_TRUE(type != "look" || error.code() == ErrorCode::bad_save)
                << place << ": " << error.what();
          }
        }
      }
    }
  }
};

}  // namespace reckon::api
