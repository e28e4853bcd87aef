#include "server/rooms.hpp"

#include "core/text.hpp"
#include "json/codec.hpp"

namespace reckon::test {

std::vector<Json> Exchange::events() const {
  std::vector<Json> found;
  for (const std::string_view line : split(text(), "\n")) {
    if (line.starts_with("data: ")) found.push_back(Json::parse(after_first_word(line)));
  }
  return found;
}

std::string Exchange::last_event_id() const {
  std::string id;
  for (const std::string_view line : split(text(), "\n")) {
    if (line.starts_with("id: ")) id = after_first_word(line);
  }
  return id;
}

void RoomTest::restart() {
  desk.emplace(
      settings, [this] { return now; },
      [this](std::shared_ptr<server::Client> client, server::Workers::Calculation calculation) {
        jobs.emplace_back(std::move(client), std::move(calculation));
      });
}

void RoomTest::wait(play::Time time) {
  now += time;
  desk->tick();
}

void RoomTest::run_workers() {
  for (; !jobs.empty(); jobs.pop_front()) {
    try {
      jobs.front().second()();
    } catch (const InputError& error) {
      jobs.front().first->reply(server::failure(error));
    }
  }
}

Reply RoomTest::ask(const std::string& path, const std::string& key, const Json& body,
                    const std::string& last_event_id) {
  server::Request request{body.is_null() ? "GET" : "POST",
                          "/api/v1/rooms" + path,
                          {{"last-event-id", last_event_id}},
                          body.dump()};
  if (!key.empty()) request.headers.emplace_back("authorization", "Bearer " + key);
  auto reply = std::make_shared<Exchange>();
  desk->handle(request, {reply, address});
  if (!workers_wait) run_workers();
  return reply;
}

void RoomTest::open(Json order) {
  order.emplace("game", "plates");
  order.emplace("count", 3);
  order.emplace("seed", "otter");
  const Reply reply = ask("", "", order);
  ASSERT_EQ(reply->status, 200) << reply->text();
  code = reply->json().at("code");
  host = reply->json().at("key");
}

Reply RoomTest::answer(const std::string& key, int index, const std::string& text) {
  return move(key, {{"type", "answer"}, {"index", index}, {"text", text}});
}

std::string RoomTest::solution(int index) {
  const Json room = view(host);
  const together::Set alone(reckon::json::read<together::GameName>(room.at("game").dump()),
                            room.at("puzzles").at(index).at("link").get<play::Options>());
  return row_of(alone.game).solve(alone.puzzles[0], alone.terms).value_or("");
}

Json RoomTest::column(const std::string& key, const std::string& field) {
  const Json room = view(key);
  Json values = Json::array();
  for (const Json& player : room.at("players")) values.push_back(player.at(field));
  return values;
}

std::string RoomTest::stored_bytes() const {
  // In another process: closing the file here would drop SQLite's locks on it.
  return run_shell("cat \"$XDG_STATE_HOME\"/data/*", "", &scratch).out;
}

}  // namespace reckon::test
