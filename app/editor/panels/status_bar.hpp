#pragma once

#include <optional>
#include <string>

#include "app/tuning/timeline/preview.hpp"

namespace sandsweep::editor {

class StatusBar {
 public:
  explicit StatusBar(Preview& preview) : preview_(preview) {}

  // `steady` says that the picture is not about to change, so that hashing it is worth the time.
  void draw_playing(bool steady);
  void draw_painting(std::optional<Point> pointer);
  // Call after either.
  void draw_common(const std::string& notice, float zoom);

  // Of the state on screen. Empty while that is changing.
  [[nodiscard]] std::string hash() const { return hashed_revision_ == preview_.revision() ? hash_ : ""; }

 private:
  Preview& preview_;
  std::string hash_;
  std::optional<uint64_t> hashed_revision_;
};

}  // namespace sandsweep::editor
