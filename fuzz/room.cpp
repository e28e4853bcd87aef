// The routes of a room. The input is {"order", "steps"}, and a step is {"who", "wait", "path", "body"}: `who`
// is 0 for the host or else a player, and a step without a body is a GET. "$" as a text is the right answer.
#include <unistd.h>

#include "api/json.hpp"
#include "harness.hpp"
#include "server/rooms/desk.hpp"

namespace reckon::fuzz {
namespace {

struct Step {
  int who = 0;
  int wait = 0;
  std::string path = "/moves";
  json::Raw body;
};
BOOST_DESCRIBE_STRUCT(Step, (), (who, wait, path, body))

struct RoomScript {
  json::Raw order;
  std::vector<Step> steps;
};
BOOST_DESCRIBE_STRUCT(RoomScript, (), (order, steps))

struct Listener final : server::Client {
  std::optional<server::Response> heard;

  void reply(server::Response response) override {
    require(!heard, "a request gets only one reply");
    require(response.status < server::Status::internal_error, "no request is an internal error");
    heard = std::move(response);
  }
  void push(std::string_view /*bytes*/) override {}
  void hang_up() override {}
};

class Session {
 public:
  Session() { restart(); }
  ~Session() {
    desk_.reset();
    remove_all(folder_);
  }

  void run(const RoomScript& script) {
    note_key(ask("", "", script.order.text));
    if (keys_.empty()) return;
    for (const Step& step : script.steps) {
      now_ += std::abs(step.wait % 100'000);
      desk_->tick();
      const std::string& key = keys_[static_cast<unsigned>(step.who) % keys_.size()];
      note_key(ask("/" + code_ + step.path, key, with_right_answer(step.body.text)));
    }
    const std::string before = every_view();
    restart();
    require(every_view() == before, "a room is the same after a restart");
  }

 private:
  void restart() {
    desk_.emplace(
        room::Settings{folder_}, [this] { return now_; },
        [](std::shared_ptr<server::Client> client, const server::Workers::Calculation& calculate) {
          try {
            calculate()();
          } catch (const InputError& error) {
            client->reply(server::failure(error));
          }
        });
  }

  server::Response ask(const std::string& path, const std::string& key, const std::string& body = "") {
    const auto listener = std::make_shared<Listener>();
    desk_->handle(
        {body.empty() ? "GET" : "POST", "/api/v1/rooms" + path, {{"authorization", "Bearer " + key}}, body},
        {listener, "here"});
    require(listener->heard.has_value(), "every request gets a reply");
    return *listener->heard;
  }

  void note_key(const server::Response& response) {
    const auto opened = unless_refused([&] { return json::read<room::Opened>(response.body); });
    if (!opened || opened->key.empty()) return;
    code_ = opened->code;
    keys_.push_back(opened->key);
  }

  std::string with_right_answer(std::string body) {
    const std::size_t at = body.find(R"("$")");
    if (at == std::string::npos) return body;
    unless_refused([&] {
      const auto index = static_cast<std::size_t>(json::read<room::action::Answer>(body).index);
      const auto view = json::read<room::View>(ask("/" + code_, keys_[0]).body);
      if (index >= view.puzzles.size()) return false;
      const together::Set set(view.game, view.puzzles[index].link);
      body.replace(at + 1, 1, row_of(set.game).solve(set.puzzles[0], set.terms).value_or(""));
      return true;
    });
    return body;
  }

  std::string every_view() {
    std::string views = ask("/" + code_ + "/results", keys_[0]).body;
    for (const std::string& key : keys_) views += ask("/" + code_, key).body;
    return views;
  }

  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("reckon-fuzz-" + std::to_string(getpid()));
  play::Time now_ = 1'800'000'000'000;
  std::optional<room::Desk> desk_;
  std::string code_;
  std::vector<std::string> keys_;
};

}  // namespace

void room(std::string_view input) {
  const auto script = unless_refused([&] { return json::read<RoomScript>(input); });
  // More steps could meet the limit on requests, which a restart forgets.
  if (script && script->steps.size() <= 60) Session().run(*script);
}

}  // namespace reckon::fuzz
