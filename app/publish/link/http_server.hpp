#pragma once

#include <functional>
#include <memory>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming)
namespace httplib {
class Server;
}

namespace sandsweep::publish {

inline constexpr size_t kMostTakeBytes = 4 << 20;

struct Reply {
  int status = 200;
  std::string type;
  std::shared_ptr<const std::string> body;
  std::string revision;
};

// Any number of threads may call these at once, even after the server is gone.
struct Routes {
  std::function<Reply()> page;
  std::function<Reply(const std::string& revision_held, const std::string& client)> preset;
  // By the name that a banner lists, which starts with "prizes/".
  std::function<Reply(const std::string& file)> prize;
  // Asked before a take is read.
  std::function<bool()> may_send;
  std::function<Reply(const std::string& body)> take;
};

// Answers those paths under a new secret, and nothing else.
class HttpServer {
 public:
  // Port 0 picks a free one. Throws Error if it cannot listen there.
  HttpServer(const std::string& host, int port, const Routes& routes);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  // It waits for no client.
  ~HttpServer();

  [[nodiscard]] const std::string& url() const { return url_; }

 private:
  std::shared_ptr<httplib::Server> server_;
  std::string url_;
};

}  // namespace sandsweep::publish
