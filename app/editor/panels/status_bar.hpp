#pragma once

#include <optional>
#include <string>

#include "app/editor/ui/widgets.hpp"
#include "app/tuning/timeline/preview.hpp"

namespace sandsweep::editor {

// Fields have fixed widths, so that changing numbers do not push their neighbours about.
void draw_status_field(const std::string& text, float width, ImU32 colour = kDim, float align = 0);

// The status bar's left end while the timeline is in use.
class StatusBar {
 public:
  explicit StatusBar(Preview& preview) : preview_(preview) {}

  // `steady` says that the picture is not about to change, so that hashing it is worth the time.
  void draw_playing(bool steady);

  // Of the state on screen. Empty while that is changing.
  [[nodiscard]] std::string hash() const { return hashed_revision_ == preview_.revision() ? hash_ : ""; }

 private:
  Preview& preview_;
  std::string hash_;
  std::optional<uint64_t> hashed_revision_;
};

}  // namespace sandsweep::editor
