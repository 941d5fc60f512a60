#pragma once

#include <map>

#include "app/authoring/document/workspace.hpp"
#include "app/editor/actions.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// It may be drawn on both sides of the canvas in one frame.
class PrizesPanel {
 public:
  PrizesPanel(const gl::Api& api, Workspace& workspace, const Actions& actions)
      : api_(api), workspace_(workspace), actions_(actions) {}

  void draw();

 private:
  [[nodiscard]] const Prize& prize() const { return workspace_.document().prizes[workspace_.prize()]; }
  const gl::Texture& thumbnail_of(const Prize& prize);
  void draw_list();
  void draw_fields(std::initializer_list<std::string_view> keys);
  void draw_painting_button(const char* action, const char* help, const char* removal);
  void draw_height();
  void draw_finish();

  const gl::Api& api_;
  Workspace& workspace_;
  const Actions& actions_;
  std::map<std::shared_ptr<const Image>, gl::Texture> thumbnails_;
  int tidied_in_frame_ = 0;
};

}  // namespace sandsweep::editor
