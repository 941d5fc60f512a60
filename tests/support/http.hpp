#pragma once

#include <arpa/inet.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <string>

namespace sandsweep {

struct HttpAnswer {
  int status = 0;  // 0 if nobody listens.
  std::string head;
  std::string body;

  [[nodiscard]] std::string header(const std::string& name) const {
    const size_t start = head.find(name + ": ");
    if (start == std::string::npos) return "";
    const std::string rest = head.substr(start + name.size() + 2);
    return rest.substr(0, rest.find('\r'));
  }
};

// A bare connection to a link that the test has started, so that it can also be a slow or a rude client.
class HttpConnection {
 public:
  explicit HttpConnection(const std::string& url) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const size_t host = url.find("//") + 2;
    const size_t colon = url.find(':', host);
    path = url.substr(url.find('/', colon));
    sockaddr_in address{.sin_family = AF_INET,
                        .sin_port = htons(static_cast<uint16_t>(std::stoi(url.substr(colon + 1))))};
    inet_pton(AF_INET, url.substr(host, colon - host).c_str(), &address.sin_addr);
    connected_ = connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  }
  HttpConnection(const HttpConnection&) = delete;
  HttpConnection& operator=(const HttpConnection&) = delete;
  ~HttpConnection() { close(socket_); }

  void write(const std::string& bytes) const { send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }

  [[nodiscard]] HttpAnswer read() const {
    std::string all;
    std::array<char, 1 << 14> block{};
    for (ssize_t size = 0; connected_ && (size = recv(socket_, block.data(), block.size(), 0)) > 0;)
      all.append(block.data(), static_cast<size_t>(size));
    const size_t gap = all.find("\r\n\r\n");
    if (gap == std::string::npos) return {};
    return {std::stoi(all.substr(all.find(' '), 4)), all.substr(0, gap + 2), all.substr(gap + 4)};
  }

  std::string path;

 private:
  int socket_;
  bool connected_ = false;
};

inline HttpAnswer http(const std::string& method, const std::string& url, const std::string& body = "") {
  const HttpConnection connection(url);
  connection.write(method + ' ' + connection.path + " HTTP/1.1\r\nHost: test\r\nContent-Length: " +
                   std::to_string(body.size()) + "\r\n\r\n" + body);
  return connection.read();
}

}  // namespace sandsweep
