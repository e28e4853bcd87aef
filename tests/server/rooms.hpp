#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <deque>
#include <optional>

#include "server/rooms/desk.hpp"
#include "support/program.hpp"

namespace reckon::test {

using Json = nlohmann::json;

struct Exchange final : server::Client {
  int status = 0;
  server::Response response;
  bool hung_up = false;

  void reply(server::Response given) override {
    EXPECT_EQ(status, 0) << "A second reply: " << given.body;
    status = static_cast<int>(given.status);
    response = std::move(given);
  }
  void push(std::string_view bytes) override { response.body += bytes; }
  void hang_up() override { hung_up = true; }

  const std::string& text() const { return response.body; }
  Json json() const { return Json::parse(text()); }
  /// The data of each event so far.
  std::vector<Json> events() const;
  std::string last_event_id() const;
};
using Reply = std::shared_ptr<Exchange>;

/// The rooms of a server, with a clock and workers that the test runs.
class RoomTest : public testing::Test {
 protected:
  RoomTest() { restart(); }

  void restart();
  void wait(play::Time time);
  void run_workers();

  /// A null body makes it a GET.
  Reply ask(const std::string& path, const std::string& key, const Json& body = nullptr,
            const std::string& last_event_id = "");

  /// Sets `code` and `host`.
  void open(Json order);
  Reply try_to_join(const std::string& name) { return ask("/" + code + "/players", "", {{"name", name}}); }
  std::string join(const std::string& name) { return try_to_join(name)->json().at("key"); }
  Reply get(const std::string& key, const std::string& leaf) { return ask("/" + code + leaf, key); }
  Json view(const std::string& key) { return get(key, "")->json(); }
  Reply move(const std::string& key, const Json& made) { return ask("/" + code + "/moves", key, made); }
  Reply lead(const std::string& type) { return move(host, {{"type", type}}); }
  Reply answer(const std::string& key, int index, const std::string& text);
  /// The engine's answer to a puzzle that has started.
  std::string solution(int index);
  Reply solve(const std::string& key, int index) { return answer(key, index, solution(index)); }
  /// One field of each of the players that a key sees.
  Json column(const std::string& key, const std::string& field);
  /// Every byte that the server has on the disk.
  std::string stored_bytes() const;

  ScratchFolder scratch;
  room::Settings settings{scratch.path() / "data"};
  play::Time now = 1'800'000'000'000;
  std::string address = "school";
  bool workers_wait = false;
  std::deque<std::pair<std::shared_ptr<server::Client>, server::Workers::Calculation>> jobs;
  std::optional<room::Desk> desk;
  std::string code;
  std::string host;
};

}  // namespace reckon::test
