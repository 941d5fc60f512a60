#pragma once

#include <thread>

#include "app/publish/link/http_server.hpp"
#include "app/publish/link/preset_feed.hpp"
#include "app/publish/link/take_inbox.hpp"

namespace sandsweep::publish {

// Lets phones play a document as it is edited, and takes their digs back. No call waits for one.
class LiveLink {
 public:
  // Another thread calls `wake` when a take has come. Throws Error if it cannot listen there.
  LiveLink(const std::string& host, int port, std::function<void()> wake);
  LiveLink(const LiveLink&) = delete;
  LiveLink& operator=(const LiveLink&) = delete;
  ~LiveLink();

  [[nodiscard]] const std::string& url() const { return server_.url(); }
  // Another thread calls `make`. A take says by `document` which one it is of.
  void publish(std::function<Preset()> make, std::string title, int document = 0, PageExtras extras = {});
  std::vector<PhoneTake> new_takes();
  [[nodiscard]] std::optional<Message> trouble() const;
  // How many devices have asked for the preset in the last few seconds.
  [[nodiscard]] size_t followers() const;

 private:
  struct Shared;

  static Routes routes_of(const std::shared_ptr<Shared>& shared);

  std::shared_ptr<Shared> shared_;
  HttpServer server_;
  std::thread exporter_;
  std::thread checker_;
};

}  // namespace sandsweep::publish
