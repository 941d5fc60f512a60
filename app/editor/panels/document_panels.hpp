#pragma once

#include <optional>

#include "app/authoring/document/workspace.hpp"
#include "app/editor/actions.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

class LayersPanel {
 public:
  LayersPanel(const gl::Api& api, Workspace& workspace, const Actions& actions)
      : api_(api), workspace_(workspace), actions_(actions) {}

  void draw();

 private:
  struct Thumbnail {
    TiledMap source;
    std::optional<gl::Texture> texture;
  };

  // True while the row is being dragged.
  bool draw_row(size_t index);

  const gl::Api& api_;
  Workspace& workspace_;
  const Actions& actions_;
  std::vector<Thumbnail> thumbnails_{kMaxLayers};
};

class PrizesPanel {
 public:
  PrizesPanel(const gl::Api& api, Workspace& workspace, const Actions& actions)
      : api_(api), workspace_(workspace), actions_(actions) {}

  void draw();

 private:
  struct Thumbnail {
    std::shared_ptr<const Image> source;
    std::optional<gl::Texture> texture;
  };

  const gl::Api& api_;
  Workspace& workspace_;
  const Actions& actions_;
  std::vector<Thumbnail> thumbnails_{kMaxPrizes};
};

class HistoryPanel {
 public:
  void draw(History& history);

 private:
  size_t shown_position_ = 0;
};

}  // namespace sandsweep::editor
