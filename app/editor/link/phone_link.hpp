#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "app/publish/link/live_link.hpp"

namespace sandsweep::editor {

// Such as "key, pull 7".
std::string pull_text(const publish::TakenPull& pull);

// Play on phone: keeps a live link in step with the workspace. It is off until it is started.
class PhoneLink {
 public:
  PhoneLink(Workspace& workspace, Dialogs& dialogs) : workspace_(workspace), dialogs_(dialogs) {}

  // Each start has a new secret. Throws Error.
  void start(const std::string& host);
  void stop() { link_.reset(); }
  // Takes of the last document must not go into this one.
  void on_opened();
  // Sends the latest edit. If the document `may_change`, new takes go into it. True if there is news to show.
  bool update(bool may_change);

  // Null while it is off.
  [[nodiscard]] const publish::LiveLink* link() const { return link_.get(); }
  [[nodiscard]] const std::string& host() const { return host_; }
  [[nodiscard]] size_t followers() const { return followers_; }
  // Of this document, the latest first.
  [[nodiscard]] const std::deque<publish::PhoneTake>& takes() const { return takes_; }

 private:
  void keep(publish::PhoneTake take);

  Workspace& workspace_;
  Dialogs& dialogs_;
  std::unique_ptr<publish::LiveLink> link_;
  std::string host_;
  std::optional<Document> published_;
  int document_ = 0;
  size_t followers_ = 0;
  std::deque<publish::PhoneTake> takes_;
};

}  // namespace sandsweep::editor
