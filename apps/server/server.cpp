// The only file that includes Beast, which is slow to compile.
#include "server/server.hpp"

#include <fmt/core.h>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <optional>
#include <thread>

#include "api/limits.hpp"
#include "core/text.hpp"
#include "server/routes.hpp"

namespace reckon::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using boost::beast::tcp_stream;
using boost::system::system_error;
using namespace std::chrono_literals;

using Parser = http::request_parser<http::string_body>;

constexpr auto patience = 30s;
constexpr auto parting_time = 2s;
constexpr std::size_t header_limit = 16 * api::kibibyte;

constexpr std::array<std::pair<const char*, const char*>, 3> safety_headers = {{
    {"Content-Security-Policy",
     "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
}};

bool accepts_gzip(std::string_view header) {
  const auto codings = split(header, ", ");
  return std::any_of(codings.begin(), codings.end(), [](std::string_view coding) {
    const bool has_weight = coding.find_first_of("123456789") != std::string_view::npos;
    return coding == "gzip" || (coding.starts_with("gzip;q=") && has_weight);
  });
}

Request to_request(http::request<http::string_body> message) {
  const std::string target = message.target();
  return {message.method() == http::verb::head ? "GET" : std::string(message.method_string()),
          target.substr(0, target.find('?')), std::move(message.body()), message[http::field::if_none_match],
          accepts_gzip(message[http::field::accept_encoding])};
}

/// What to tell a client whose request could not be read, unless it has simply gone or fallen silent.
std::optional<Response> explain(const boost::system::error_code& error) {
  if (error == http::error::body_limit)
    return refusal(Status::too_large, api::too_long("The body", api::request_limit));
  if (error == http::error::header_limit) {
    return refusal(Status::header_too_large, api::too_long("The header", header_limit));
  }
  const bool is_syntax = error.category() == make_error_code(http::error::bad_method).category();
  if (!is_syntax || error == http::error::end_of_stream) return std::nullopt;
  return refusal(Status::bad_request,
                 {ErrorCode::bad_request, "This is not valid HTTP: " + error.message() + "."});
}

class Connection {
 public:
  explicit Connection(tcp::socket socket) : stream_(std::move(socket)) {}

  awaitable<Request> read() {
    Parser parser;
    parser.body_limit(api::request_limit);
    parser.header_limit(header_limit);
    keep_alive_ = wants_body_omitted_ = false;
    stream_.expires_after(patience);
    co_await http::async_read_header(stream_, buffer_, parser, use_awaitable);
    if (boost::beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(stream_, asio::buffer(go_on), use_awaitable);
    }
    if (!parser.is_done()) co_await http::async_read(stream_, buffer_, parser, use_awaitable);
    version_ = parser.get().version();
    keep_alive_ = parser.get().keep_alive();
    wants_body_omitted_ = parser.get().method() == http::verb::head;
    co_return to_request(parser.release());
  }

  awaitable<void> write(Response response) {
    http::response<http::string_body> message(static_cast<http::status>(response.status), version_);
    for (const auto& [name, value] : response.headers) message.set(name, value);
    for (const auto& [name, value] : safety_headers) message.set(name, value);
    message.keep_alive(keep_alive_);
    if (response.status != Status::not_modified) message.content_length(response.body.size());
    if (!wants_body_omitted_) message.body() = std::move(response.body);
    stream_.expires_after(patience);
    co_await http::async_write(stream_, message, use_awaitable);
  }

  /// Closing with bytes unread would reset the connection, and the client would lose our last reply.
  awaitable<void> part() {
    stream_.socket().shutdown(tcp::socket::shutdown_send);
    stream_.expires_after(parting_time);
    buffer_.clear();
    // Ends by throwing. GCC 12 miscompiles a co_await in the condition of a loop.
    for (;;) co_await stream_.async_read_some(buffer_.prepare(header_limit), use_awaitable);
  }

  bool stays_open() const { return keep_alive_; }

 private:
  tcp_stream stream_;
  boost::beast::flat_buffer buffer_{2 * api::request_limit};
  unsigned version_ = 11;
  bool keep_alive_ = false;
  bool wants_body_omitted_ = false;
};

/// One thread tends every socket, so an idle connection costs only its buffer. The engine runs in a pool.
class Server {
 public:
  explicit Server(Site site) : site_(std::move(site)) {}

  std::string listen(const std::string& host, std::uint16_t port) {
    const tcp::endpoint wanted = *tcp::resolver(sockets_).resolve(host, std::to_string(port)).begin();
    acceptor_ = tcp::acceptor(sockets_, wanted);
    const tcp::endpoint bound = acceptor_.local_endpoint();
    const std::string address = bound.address().to_string();
    return fmt::format("http://{}:{}/", bound.address().is_v6() ? "[" + address + "]" : address,
                       bound.port());
  }

  void run() {
    signals_.async_wait([this](const boost::system::error_code&, int) { acceptor_.close(); });
    asio::co_spawn(sockets_, accept_all(), asio::detached);
    while (acceptor_.is_open()) sockets_.run_one();
    // Work is counted, so the engine always comes back.
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (requests_in_hand_ > 0 && sockets_.run_one_until(deadline) > 0) {
    }
    engine_.join();
  }

 private:
  awaitable<void> accept_all() {
    asio::steady_timer pause(sockets_);
    while (acceptor_.is_open()) {
      try {
        tcp::socket socket = co_await acceptor_.async_accept(use_awaitable);
        socket.set_option(tcp::no_delay(true));
        asio::co_spawn(sockets_, converse(Connection(std::move(socket))), asio::detached);
        continue;
      } catch (const system_error&) {
        pause.expires_after(50ms);  // Out of file descriptors, most likely: let some connections end.
      }
      co_await pause.async_wait(use_awaitable);
    }
  }

  /// A failure to write just ends the coroutine, and with it the connection.
  awaitable<void> converse(Connection connection) {
    std::optional<Response> complaint;
    try {
      do {
        Request request = co_await connection.read();
        co_await answer(connection, std::move(request));
      } while (connection.stays_open() && acceptor_.is_open());
    } catch (const system_error& error) {
      complaint = explain(error.code());
      if (!complaint) co_return;
    }
    if (complaint) co_await connection.write(*std::move(complaint));
    co_await connection.part();
  }

  awaitable<void> answer(Connection& connection, Request request) {
    ++requests_in_hand_;
    const std::unique_ptr<int, void (*)(int*)> in_hand(&requests_in_hand_, [](int* count) { --*count; });
    Response response;
    if (is_api_request(request)) {
      response = co_await asio::co_spawn(engine_, run_engine(request), use_awaitable);
    } else {
      response = site_.respond(request);
    }
    co_await connection.write(std::move(response));
  }

  static awaitable<Response> run_engine(const Request& request) { co_return respond_from_api(request); }

  Site site_;
  int requests_in_hand_ = 0;
  asio::io_context sockets_{1};
  tcp::acceptor acceptor_{sockets_};
  asio::signal_set signals_{sockets_, SIGTERM, SIGINT};
  // More threads than cores, so that quick requests get past a few long solves.
  asio::thread_pool engine_{std::thread::hardware_concurrency() + 6};
};

}  // namespace

void serve(const std::string& host, std::uint16_t port, Site site,
           const std::function<void(const std::string&)>& announce) {
  Server server(std::move(site));
  std::string address;
  try {
    address = server.listen(host, port);
  } catch (const system_error& error) {
    if (error.code() == asio::error::address_in_use) {
      throw InputError(
          fmt::format("Port {} is already in use. Choose another: serve --port N, or 0 for any.", port));
    }
    throw InputError(
        fmt::format("Cannot listen on {}, port {}: {}.", quote(host), port, error.code().message()));
  }
  announce(address);
  server.run();
}

}  // namespace reckon::server
