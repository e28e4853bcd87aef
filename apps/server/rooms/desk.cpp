#include "server/rooms/desk.hpp"

#include <fmt/format.h>

#include <type_traits>

#include "api/dispatch.hpp"
#include "core/text.hpp"
#include "server/rooms/secrets.hpp"

namespace reckon::room {
namespace {

using server::Refused;
using server::Request;
using server::Response;
using server::Status;

constexpr std::string_view root = "/api/v1/rooms";
constexpr std::size_t body_limit = 16 * api::kibibyte;
/// A room of a class's size is never refused for what others at the same address have done.
constexpr std::size_t marks_of_a_class = 800;

template <class Value>
Response success(const Value& value) {
  return server::json_response(Status::ok, json::write(value));
}

template <class Body>
Body body_of(const Request& request, Body (*read)(const json::Value&) = json::read<Body>) {
  if (request.body.size() > body_limit)
    throw Refused(Status::too_large, api::too_long("The body", body_limit).what());
  const json::Document body = api::parse_request(request.body, "The body");
  if (!body.root().is_object()) throw InputError(ErrorCode::bad_request, "The body must be a JSON object.");
  return read(body.root());
}

/// Whatever goes wrong in `step`, the client is told.
template <class Step>
void answering(server::Client& client, Step step) {
  try {
    step();
  } catch (const StorageError& error) {
    client.reply(
        server::unavailable(fmt::format("The server cannot keep rooms just now: {}.", error.what())));
  } catch (const std::exception& error) {
    client.reply(server::failure(error));
  }
}

Refused no_such_room(const std::string& code) {
  return {Status::not_found,
          fmt::format("There is no room {}. Check the code; a room lasts {} days.", quote(code), days_kept)};
}

Refused wrong_key() { return {Status::forbidden, "That key does not open this room."}; }

void require_host(Viewer viewer) {
  if (viewer) throw Refused(Status::forbidden, "Only the host can do that.");
}

int require_player(Viewer viewer) {
  if (!viewer) throw Refused(Status::forbidden, "The host does not play. Join the room for a player's key.");
  return *viewer;
}

std::string key_in(const Request& request) {
  const std::string header = request.header("authorization");
  return lower_case(first_word(header)) == "bearer" ? std::string(after_first_word(header)) : "";
}

/// A view costs as much as the room is large, and a move of the host's may send one to every player.
std::int64_t cost_of(const Request& request, const Room& room, Viewer viewer) {
  const std::int64_t players = std::ssize(room.players);
  if (request.verb == "GET") return 1 + players * (10 + room.started()) / 1'000;
  return viewer ? 1 : 1 + players * players / 4'000;
}

void note_address(Live& live, const std::string& address) {
  if (live.known_to.size() < 2 * most_players) live.known_to.insert(address);
}

}  // namespace

bool is_room_request(const Request& request) {
  return request.path.starts_with(root) &&
         (request.path.size() == root.size() || request.path[root.size()] == '/');
}

Desk::Desk(Settings settings, std::function<Time()> clock, Delegate delegate)
    : initials_(settings.initials.empty() ? code_letters : settings.initials),
      clock_(std::move(clock)),
      delegate_(std::move(delegate)),
      directory_(std::move(settings.folder), settings.byte_limit) {}

void Desk::handle(const Request& request, const Caller& caller) {
  answering(*caller.client, [&] { route(request, caller); });
}

void Desk::tick() {
  const Time now = clock_();
  if (now >= next_tidying_) {
    next_tidying_ = now + 10'000;
    for (Allowance* allowance : {&guesses_, &openings_, &large_seats_, &requests_, &arrivals_})
      allowance->tidy(now);
  }
  try {
    directory_.tick(now);
  } catch (const StorageError&) {
    return;  // The next tick tries again, and the next request is told.
  }
}

/// `calculation` runs in a worker, and `then` takes its result here.
template <class Calculation, class Then>
void Desk::delegate(const Caller& caller, Calculation calculation, Then then) {
  delegate_(caller.client,
            [client = caller.client, calculation = std::move(calculation),
             then = std::move(then)]() -> server::Workers::Task {
              return [client, then, result = calculation()]() mutable {
                answering(*client, [&] { then(std::move(result)); });
              };
            });
}

void Desk::route(const Request& request, const Caller& caller) {
  const std::vector<std::string_view> parts = split(std::string_view(request.path).substr(root.size()), "/");
  if (parts.empty()) {
    if (request.verb == "POST") return open(request, caller);
    return caller.client->reply(request.verb == "GET"
                                    ? success(Service{true, caller.is_local ? public_address : std::nullopt})
                                    : server::wrong_verb("GET, HEAD, POST"));
  }
  const std::string_view leaf = parts.size() == 1 ? "" : parts[1];
  const bool posts = leaf == "players" || leaf == "moves";
  const bool gets =
      leaf.empty() || leaf == "events" || leaf == "reviews" || leaf == "results" || leaf == "results.csv";
  if (!(posts || gets) || (leaf == "reviews" ? parts.size() != 3 : parts.size() > 2))
    throw Refused(Status::not_found,
                  "There is nothing at " + quote(request.path) + ". See /api/v1/openapi.json.");
  if (request.verb != (posts ? "POST" : "GET"))
    return caller.client->reply(server::wrong_verb(posts ? "POST" : "GET, HEAD"));

  const std::string code = read_code(parts[0]);
  if (leaf == "players") return join(code, request, caller);
  const Visit visit = admit(code, request, caller);
  if (leaf == "moves") return make(visit, body_of<Move>(request));
  Live& live = room_of(visit);
  if (leaf.empty())
    return caller.client->reply(success(Views(live.room, visit.arrived).seen_by(visit.viewer)));
  if (leaf == "events")
    return live.follow(caller.client, visit.viewer, request.header("last-event-id"), visit.arrived);
  leaf == "reviews" ? send_review(visit, parts[2]) : send_results(visit, leaf == "results.csv");
}

void Desk::send_review(const Visit& visit, std::string_view index_text) {
  const Room& room = room_of(visit).room;
  const std::int64_t index = parse_integer(index_text).value_or(-1);
  if (index < 0 || index >= room.count())
    throw Refused(Status::not_found, "This room has no puzzle " + quote(index_text) + ".");
  delegate(
      visit.caller,
      [set = room.plan.set, index, results = answers_to(room, static_cast<int>(index), visit.viewer)] {
        return success(
            together::review_of({set->game, set->terms.link, std::vector{set->puzzles[index]}}, 0, results));
      },
      [client = visit.caller.client](Response response) { client->reply(std::move(response)); });
}

void Desk::send_results(const Visit& visit, bool as_csv) {
  require_host(visit.viewer);
  const Room& room = room_of(visit).room;
  together::Set started = *room.plan.set;
  started.puzzles.resize(room.started());
  const together::Grid grid = grid_of(started, results_of(room));
  if (!as_csv) return visit.caller.client->reply(success(grid));
  visit.caller.client->reply(
      {.headers = {{"Content-Type", "text/csv; charset=utf-8"},
                   {"Content-Disposition", fmt::format(R"(attachment; filename="reckon-{}.csv")", room.code)},
                   {"Cache-Control", "no-store"}},
       .body = csv_of(grid)});
}

void Desk::open(const Request& request, const Caller& caller) {
  openings_.require(caller.address, clock_());
  delegate(
      caller, [order = body_of(request, read_order), luck = fresh_key()] { return deal(order, luck); },
      [this, caller](Plan plan) {
        const Time now = clock_();
        openings_.require(caller.address, now);
        Opened opened{fresh_code(initials_), fresh_key()};
        while (directory_.find(opened.code, now) != nullptr) opened.code = fresh_code(initials_);
        const Time expires = now + Time{days_kept} * 86'400'000;
        note_address(directory_.add({opened.code, hash_of(opened.key), expires, std::move(plan)}, now),
                     caller.address);
        openings_.spend(caller.address, now);
        caller.client->reply(success(opened));
      });
}

/// An address that has guessed too often cannot tell a right code from a wrong one, but keeps the rooms that
/// it has already found. So one pupil's mischief does not keep the rest of the class out.
Live& Desk::find_for_stranger(const std::string& code, const Caller& caller) {
  const Time now = clock_();
  Live* const live = directory_.find(code, now);
  if (live != nullptr && live->known_to.contains(caller.address)) return *live;
  guesses_.require(caller.address, now);
  if (live == nullptr) {
    guesses_.spend(caller.address, now);
    throw no_such_room(code);
  }
  note_address(*live, caller.address);
  return *live;
}

void Desk::join(const std::string& code, const Request& request, const Caller& caller) {
  const auto arrival = body_of<Arrival>(request);
  if (arrival.ticket && arrival.ticket->size() < 16)
    throw InputError("A ticket needs at least 16 random characters.");
  Live& live = find_for_stranger(code, caller);
  Room& room = live.room;
  const Time now = clock_();
  const std::string key = arrival.ticket ? hash_of(room.host_key_hash + *arrival.ticket) : fresh_key();
  const std::string key_hash = hash_of(key);
  if (room.holder_of(key_hash) == nullptr) {
    const bool is_large = (room.players.size() + 1) * room.count() > marks_of_a_class;
    arrivals_.require(code, now);
    if (is_large) large_seats_.require(caller.address, now);
    directory_.commit(live, room.join(arrival.name, key_hash, now), now);
    arrivals_.spend(code, now);
    if (is_large) large_seats_.spend(caller.address, now, room.count());
  }
  const Player& player = *room.holder_of(key_hash);
  caller.client->reply(success(Joined{{code, key}, player.id, player.name}));
}

Desk::Visit Desk::admit(const std::string& code, const Request& request, const Caller& caller) {
  const std::string key = key_in(request);
  Visit visit{caller, code, hash_of(key), std::nullopt, clock_()};
  Live* const live = directory_.find(code, visit.arrived);
  const Player* const player = live == nullptr ? nullptr : live->room.holder_of(visit.key_hash);
  if (live == nullptr || (player == nullptr && visit.key_hash != live->room.host_key_hash)) {
    find_for_stranger(code, caller);
    throw key.empty() ? Refused(Status::unauthorized, "This needs a key, as Authorization: Bearer KEY.")
                      : wrong_key();
  }
  if (player != nullptr) visit.viewer = player->id;
  note_address(*live, caller.address);
  requests_.require(visit.key_hash, visit.arrived);
  requests_.spend(visit.key_hash, visit.arrived, cost_of(request, live->room, visit.viewer));
  return visit;
}

/// While a worker had the move, the room may have been deleted or the player removed.
Live& Desk::room_of(const Visit& visit) {
  Live* const live = directory_.find(visit.code, clock_());
  if (live == nullptr) throw no_such_room(visit.code);
  if (visit.viewer && live->room.find(*visit.viewer) == nullptr) throw wrong_key();
  return *live;
}

void Desk::make(const Visit& visit, const Move& any_move) {
  std::visit(
      [&]<class Action>(const Action& move) {
        if constexpr (std::is_same_v<Action, action::Answer>) {
          answer(visit, move);
        } else if constexpr (std::is_same_v<Action, action::Pass>) {
          pass(visit, move);
        } else if constexpr (std::is_same_v<Action, action::Again>) {
          play_again(visit);
        } else {
          Live& live = room_of(visit);
          if constexpr (std::is_same_v<Action, action::Resume>) {
            directory_.commit(live, live.room.resume(require_player(visit.viewer), visit.arrived),
                              visit.arrived);
          } else if constexpr (std::is_same_v<Action, action::Delete>) {
            require_host(visit.viewer);
            directory_.erase(live);
          } else {
            require_host(visit.viewer);
            directory_.commit(live, live.room.make(move, visit.arrived), visit.arrived);
          }
          visit.caller.client->reply(success(Receipt()));
        }
      },
      any_move);
}

play::Mark Desk::mark_before(const Visit& visit, const action::OnPuzzle& move) {
  const int id = require_player(visit.viewer);
  const Room& room = room_of(visit).room;
  if (move.round.value_or(room.course.round) != room.course.round)
    throw Refused(Status::conflict, "That round is over.");
  if (move.index >= room.count())
    throw InputError(
        fmt::format("The puzzles here have an index from 0 to {}, not {}.", room.count() - 1, move.index));
  if (move.index >= room.started()) throw Refused(Status::conflict, "That puzzle has not started.");
  play::Mark mark = mark_of(room, *room.find(id), move.index, id);
  if (!mark.is_over() && !room.is_open(move.index)) throw Refused(Status::conflict, "That puzzle is over.");
  return mark;
}

/// An answer to a solved puzzle is most likely the same one, sent again. It is judged, but changes nothing.
void Desk::answer(const Visit& visit, action::Answer move) {
  const play::Mark before = mark_before(visit, move);
  if (before.is_over() && before.status != play::Status::solved)
    throw Refused(Status::conflict, "You have finished with that puzzle.");
  const Room& room = room_of(visit).room;
  move.round = room.course.round;
  delegate(
      visit.caller, [set = room.plan.set, move, before] { return judge(*set, move, before); },
      [this, visit, move, before](Receipt receipt) {
        // Another of the player's moves has come between.
        if (mark_before(visit, move) != before) return answer(visit, move);
        if (receipt.mark != before) receipt.mark = record(visit, move.index, *receipt.mark);
        visit.caller.client->reply(success(receipt));
      });
}

void Desk::pass(const Visit& visit, const action::Pass& move) {
  play::Mark mark = mark_before(visit, move);
  if (!mark.is_over()) {
    mark.status = play::Status::skipped;
    mark = record(visit, move.index, mark);
  }
  visit.caller.client->reply(success(Receipt{.mark = mark}));
}

play::Mark Desk::record(const Visit& visit, int index, const play::Mark& mark) {
  Live& live = room_of(visit);
  directory_.commit(live, live.room.record(*visit.viewer, index, mark, visit.arrived), clock_());
  return live.room.find(*visit.viewer)->marks.at(index);
}

void Desk::play_again(const Visit& visit) {
  require_host(visit.viewer);
  const Room& room = room_of(visit).room;
  if (room.course.phase == Phase::lobby) return visit.caller.client->reply(success(Receipt()));
  if (room.course.phase != Phase::over) throw Refused(Status::conflict, "Finish this round first.");
  delegate(
      visit.caller, [order = order_like(room.plan), luck = fresh_key()] { return deal(order, luck); },
      [this, visit, round = room.course.round](Plan plan) {
        Live& live = room_of(visit);
        if (live.room.course.round == round)
          directory_.commit(live, live.room.play_again(std::move(plan)), clock_());
        visit.caller.client->reply(success(Receipt()));
      });
}

}  // namespace reckon::room
