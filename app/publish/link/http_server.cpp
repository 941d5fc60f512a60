#include "app/publish/link/http_server.hpp"

#include <httplib.h>

#include <random>
#include <thread>

#include "app/publish/link/addresses.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::publish {
namespace {

using httplib::Request;
using httplib::Response;
using Routing = httplib::Server::HandlerResponse;

constexpr size_t kThreads = 16;
constexpr int kPatienceSeconds = 5;
constexpr std::string_view kPrizes = "prizes/";

std::string new_secret() {
  std::random_device entropy;
  std::uniform_int_distribution<uint64_t> any;
  return hash_text(any(entropy)) + hash_text(any(entropy));
}

// Its time does not tell how much of a guess was right.
bool starts_with_secret(std::string_view path, std::string_view secret) {
  if (path.size() < secret.size()) return false;
  int difference = 0;
  for (size_t i = 0; i < secret.size(); ++i) difference |= path[i] ^ secret[i];
  return difference == 0;
}

// A provider, unlike a body, is not copied or compressed.
void answer(const Reply& reply, Response& response) {
  response.status = reply.status;
  if (!reply.revision.empty()) response.set_header("Sandsweep-Revision", reply.revision);
  if (!reply.body) return;
  response.set_content_provider(reply.body->size(), reply.type,
                                [body = reply.body](size_t offset, size_t length, httplib::DataSink& sink) {
                                  return offset <= body->size() && length <= body->size() - offset &&
                                         sink.write(body->data() + offset, length);
                                });
}

// Returns a refusal's status, or 0. It comes before any body is read.
int refusal_of(const Request& request, const std::string& root, const Routes& routes) {
  if (!starts_with_secret(request.path, root)) return 404;
  const std::string rest = request.path.substr(root.size());
  if (!rest.empty() && rest != "preset" && rest != "take" && !rest.starts_with(kPrizes)) return 404;
  if (request.method == "OPTIONS") return 204;
  if (request.method != (rest == "take" ? "POST" : "GET")) return 405;
  // An upload with parts, or a download of some, would reach code that the link does not need.
  if (request.is_multipart_form_data()) return 415;
  if (request.has_header("Range")) return 400;
  return rest != "take" || routes.may_send() ? 0 : 429;
}

void receive_take(const Routes& routes, Response& response, const httplib::ContentReader& read) {
  std::string body;
  bool fits = true;
  // The library's own limit misses a body that comes in chunks, or compressed.
  const bool whole = read([&](const char* bytes, size_t size) {
    fits = body.size() + size <= kMostTakeBytes;
    if (fits) body.append(bytes, size);
    return fits;
  });
  if (whole) return answer(routes.take(body), response);
  if (!fits) response.status = 413;
}

void configure(httplib::Server& server) {
  server.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  // A connection that is kept would hold a thread, and after a refusal would still have a body in it.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(kPatienceSeconds);
  server.set_read_timeout(kPatienceSeconds);
  server.set_write_timeout(kPatienceSeconds);
  server.set_payload_max_length(kMostTakeBytes);
  server.set_tcp_nodelay(true);
  // The library's default would let two programs share a port.
  server.set_socket_options([]([[maybe_unused]] auto socket) {
#ifndef _WIN32
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
#endif
  });
  // A game's own page is of another origin. The secret, not the origin, is what admits it.
  server.set_default_headers({{"Access-Control-Allow-Origin", "*"},
                              {"Access-Control-Allow-Headers", "Content-Type"},
                              {"Access-Control-Expose-Headers", "Sandsweep-Revision"},
                              {"Cache-Control", "no-store"},
                              {"Referrer-Policy", "no-referrer"},
                              {"X-Content-Type-Options", "nosniff"}});
}

std::string host_in_url(const std::string& host) {
  if (host != "0.0.0.0" && host != "::") return host.find(':') == std::string::npos ? host : "[" + host + "]";
  const std::vector<std::string> addresses = network_addresses();
  return addresses.empty() ? kThisComputerOnly : addresses.front();
}

}  // namespace

HttpServer::HttpServer(const std::string& host, int port, const Routes& routes)
    : server_(std::make_shared<httplib::Server>()) {
  const std::string root = std::string("/").append(new_secret()).append("/");
  configure(*server_);
  server_->set_pre_routing_handler([=](const Request& request, Response& response) {
    const int refusal = refusal_of(request, root, routes);
    if (refusal != 0) {
      response.status = refusal;
      return Routing::Handled;
    }
    // A route for these would run a regular expression over a stranger's path.
    const std::string file = request.path.substr(root.size());
    if (!file.starts_with(kPrizes)) return Routing::Unhandled;
    answer(routes.prize(file), response);
    return Routing::Handled;
  });
  server_->Get(root, [=](const Request&, Response& response) { answer(routes.page(), response); });
  server_->Get(root + "preset", [=](const Request& request, Response& response) {
    answer(routes.preset(request.get_param_value("have"), request.remote_addr), response);
  });
  server_->Post(root + "take", [=](const Request&, Response& response, const httplib::ContentReader& read) {
    receive_take(routes, response, read);
  });

  const int bound = host.empty()                        ? -1
                    : port == 0                         ? server_->bind_to_any_port(host)
                    : server_->bind_to_port(host, port) ? port
                                                        : -1;
  if (bound < 0) {
    throw Error(message(
        "link.cannot_listen",
        "cannot listen on {}, port {}: the port is taken or forbidden, or the address is not this computer's",
        shortened(host), port));
  }
  url_ = "http://" + host_in_url(host) + ":" + std::to_string(bound) + root;
  std::thread([server = server_] { server->listen_after_bind(); }).detach();
  // Until then, stop() would do nothing.
  while (!server_->is_running()) std::this_thread::yield();
}

HttpServer::~HttpServer() { server_->stop(); }

}  // namespace sandsweep::publish
