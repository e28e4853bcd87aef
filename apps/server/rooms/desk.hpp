#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/message.hpp"
#include "server/rooms/allowance.hpp"
#include "server/rooms/directory.hpp"
#include "server/rooms/games.hpp"
#include "server/rooms/settings.hpp"
#include "server/workers.hpp"

namespace reckon::room {

bool is_room_request(const server::Request& request);

/// The routes of the rooms: who is asking, whether they may, and how often. It belongs to the thread of the
/// sockets, and hands dealing and judging to the workers.
class Desk {
 public:
  using Delegate = std::function<void(std::shared_ptr<server::Client>, server::Workers::Calculation)>;

  struct Caller {
    std::shared_ptr<server::Client> client;
    std::string address;    ///< What limits are kept by. A whole school may have one.
    bool is_local = false;  ///< On the server's own machine.
  };

  Desk(Settings settings, std::function<Time()> clock, Delegate delegate);

  /// The caller gets one reply, now or later.
  void handle(const server::Request& request, const Caller& caller);
  void tick();

  std::optional<std::string> public_address;

 private:
  /// A request from someone who has shown a key of the room.
  struct Visit {
    Caller caller;
    std::string code;
    std::string key_hash;
    Viewer viewer;
    Time arrived = 0;
  };

  void route(const server::Request& request, const Caller& caller);
  void open(const server::Request& request, const Caller& caller);
  void join(const std::string& code, const server::Request& request, const Caller& caller);
  Live& find_for_stranger(const std::string& code, const Caller& caller);
  Visit admit(const std::string& code, const server::Request& request, const Caller& caller);
  Live& room_of(const Visit& visit);
  void send_review(const Visit& visit, std::string_view index_text);
  void send_results(const Visit& visit, bool as_csv);

  void make(const Visit& visit, const Move& move);
  play::Mark mark_before(const Visit& visit, const action::OnPuzzle& move);
  void answer(const Visit& visit, action::Answer move);
  void pass(const Visit& visit, const action::Pass& move);
  play::Mark record(const Visit& visit, int index, const play::Mark& mark);
  void play_again(const Visit& visit);
  template <class Calculation, class Then>
  void delegate(const Caller& caller, Calculation calculation, Then then);

  std::string initials_;
  std::function<Time()> clock_;
  Delegate delegate_;
  Directory directory_;
  Time next_tidying_ = 0;

  // By address. What a class needs, and whatever is done with a key, is outside them.
  Allowance guesses_{"Too many wrong codes have come from this network", 100, 1'000};
  Allowance openings_{"Too many rooms have been opened from this network", 500, 300'000};
  Allowance large_seats_{"Too many players have joined large rooms from this network", 1'500'000, 1'000};
  // By key, and by room.
  Allowance requests_{"Too many requests", 600, 20};
  Allowance arrivals_{"Too many are trying to join this room", 1'000, 50};
};

}  // namespace reckon::room
