#pragma once

#include <map>

#include "app/authoring/document/workspace.hpp"
#include "app/editor/actions.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// The Prizes tab. While another tab is open, the prize tool shows it on the left.
class PrizesPanel {
 public:
  PrizesPanel(const gl::Api& api, Workspace& workspace, const Actions& actions)
      : api_(api), workspace_(workspace), actions_(actions) {}

  void draw();

 private:
  [[nodiscard]] const Prize& prize() const { return workspace_.document().prizes[workspace_.prize()]; }
  const gl::Texture& thumbnail_of(const Prize& prize);
  void draw_list();
  void draw_link(PrizePart part);
  void draw_fields(std::initializer_list<std::string_view> keys);
  void draw_painting_button(const char* action, const char* help, const char* removal);
  void draw_height();
  void draw_finish();

  const gl::Api& api_;
  Workspace& workspace_;
  const Actions& actions_;
  std::map<std::shared_ptr<const Image>, gl::Texture> thumbnails_;
};

}  // namespace sandsweep::editor
