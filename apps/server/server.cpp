#include "server/server.hpp"

#include <fmt/format.h>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include <csignal>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "server/addresses.hpp"
#include "server/connection.hpp"
#include "server/reply_head.hpp"
#include "server/rooms/desk.hpp"
#include "server/routes.hpp"
#include "server/workers.hpp"

namespace reckon::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

constexpr std::size_t connection_limit = 16'384;
constexpr auto tick_length = 250ms;
/// Docker waits ten seconds before it kills.
constexpr auto time_to_finish = 8s;
constexpr auto time_to_refuse = 1s;

/// A room's clock runs on while the server is down.
play::Time wall_clock() { return std::chrono::system_clock::now().time_since_epoch() / 1ms; }

/// One thread tends every socket. The engine runs in the workers.
class Server {
 public:
  Server(const Settings& settings, Site site)
      : site_(std::move(site)),
        is_behind_proxy_(settings.is_behind_proxy),
        workers_(settings.cores, settings.heavy_at_once,
                 [this](Workers::Task task) { asio::post(sockets_, std::move(task)); }) {
    if (settings.rooms) {
      rooms_.emplace(*settings.rooms, wall_clock,
                     [this](std::shared_ptr<Client> client, Workers::Calculation calculation) {
                       workers_.run(std::move(client), std::move(calculation));
                     });
    }
    connections_.handle = [this](Request request, std::shared_ptr<Connection> client) {
      handle(std::move(request), std::move(client));
    };
    connections_.finish = [origins = settings.origins](const Request& request, Response& response) {
      allow_origins(origins, request, response);
      explain_as_original(request, response);
    };
  }

  Addresses listen(const std::string& host, std::uint16_t port) {
    const tcp::endpoint wanted = *tcp::resolver(sockets_).resolve(host, std::to_string(port)).begin();
    acceptor_ = tcp::acceptor(sockets_, wanted);
    acceptor_.non_blocking(true);
    const tcp::endpoint bound = acceptor_.local_endpoint();
    Addresses addresses{url_of(bound.address(), bound.port())};
    for (const auto& address : outward_addresses(bound.address()))
      addresses.others.push_back(url_of(address, bound.port()));
    if (rooms_ && !addresses.others.empty()) rooms_->public_address = addresses.others.front();
    return addresses;
  }

  int run() {
    await_signal();
    tick();
    while (signals_seen_.empty()) sockets_.run_one();

    accept_all();
    acceptor_.close();
    workers_.wind_down();
    for (const auto& connection : open_connections()) connection->wind_down();
    drain(time_to_finish);
    workers_.stop();
    drain(time_to_refuse);
    return signals_seen_.size() > 1 ? signals_seen_.back() : 0;
  }

 private:
  void handle(Request request, std::shared_ptr<Connection> client) {
    if (rooms_ && room::is_room_request(request)) {
      const std::string forwarded = request.header("x-forwarded-for");
      const auto address =
          is_behind_proxy_ ? last_address_in(forwarded).value_or(client->peer()) : client->peer();
      return rooms_->handle(request,
                            {client, network_of(address), address.is_loopback() && forwarded.empty()});
    }
    if (room::is_room_request(request))
      return client->reply(failure(Refused(Status::not_found, "This server has no rooms.")));
    if (!is_api_request(request)) return client->reply(site_.respond(request));
    workers_.run(client, [client, request = std::move(request)]() -> Workers::Task {
      return [client, response = respond_from_api(request)]() mutable { client->reply(std::move(response)); };
    });
  }

  /// Out of room or of file descriptors, it leaves the rest in the backlog until the next tick.
  void accept_all() {
    error_code error;
    while (!error && connections_.open.size() < connection_limit) {
      Socket socket = acceptor_.accept(error);
      if (!error) Connection::open(std::move(socket), connections_);
    }
    if (error != asio::error::would_block || std::exchange(awaits_clients_, true)) return;
    acceptor_.async_wait(tcp::acceptor::wait_read, [this](const error_code&) {
      awaits_clients_ = false;
      if (acceptor_.is_open()) accept_all();
    });
  }

  void tick() {
    if (acceptor_.is_open()) accept_all();
    if (rooms_) rooms_->tick();
    const auto now = Clock::now();
    for (const auto& connection : open_connections()) connection->close_if_overdue(now);
    ticker_.expires_after(tick_length);
    ticker_.async_wait([this](const error_code&) { tick(); });
  }

  void await_signal() {
    signals_.async_wait([this](const error_code&, int signal) {
      signals_seen_.push_back(signal);
      await_signal();
    });
  }

  /// Until every connection has closed, the time is up or another signal comes.
  void drain(Clock::duration time) {
    const auto deadline = Clock::now() + time;
    const std::size_t seen = signals_seen_.size();
    while (!connections_.open.empty() && signals_seen_.size() == seen && Clock::now() < deadline)
      sockets_.run_one_until(deadline);
  }

  /// A copy, since a connection that closes leaves the set.
  std::vector<std::shared_ptr<Connection>> open_connections() const {
    return {connections_.open.begin(), connections_.open.end()};
  }

  Site site_;
  bool is_behind_proxy_;
  asio::io_context sockets_{1};
  tcp::acceptor acceptor_{sockets_};
  asio::signal_set signals_{sockets_, SIGTERM, SIGINT};
  asio::steady_timer ticker_{sockets_};
  std::vector<int> signals_seen_;
  bool awaits_clients_ = false;
  Connections connections_;
  std::optional<room::Desk> rooms_;
  Workers workers_;
};

}  // namespace

int serve(const Settings& settings, Site site, const std::function<void(const Addresses&)>& announce) {
  Server server(settings, std::move(site));
  Addresses addresses;
  try {
    addresses = server.listen(settings.host, settings.port);
  } catch (const boost::system::system_error& error) {
    if (error.code() == asio::error::address_in_use) {
      throw InputError(fmt::format("Port {} is already in use. Choose another: serve --port N, or 0 for any.",
                                   settings.port));
    }
    throw InputError(fmt::format("Cannot listen on {}, port {}: {}.", quote(settings.host), settings.port,
                                 error.code().message()));
  }
  announce(addresses);
  return server.run();
}

}  // namespace reckon::server
