#pragma once

#include <optional>

#include "app/editor/actions.hpp"
#include "app/editor/sand/stratum_headers.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// The layers, top first. In model 2 they stand under their strata, with the floor last.
class LayersPanel {
 public:
  // `on_chosen` runs when the user clicks a layer.
  LayersPanel(const gl::Api& api, Workspace& workspace, const Actions& actions,
              std::function<void()> on_chosen)
      : api_(api),
        workspace_(workspace),
        actions_(actions),
        on_chosen_(std::move(on_chosen)),
        headers_(workspace) {}

  void draw();

 private:
  struct Thumbnail {
    TiledMap source;
    Colour colour;
    std::optional<gl::Texture> texture;
  };

  void draw_fields();
  void draw_stratum_field();
  void draw_list();
  void draw_notes();
  // True while the row is being dragged.
  bool draw_row(size_t index);

  const gl::Api& api_;
  Workspace& workspace_;
  const Actions& actions_;
  std::function<void()> on_chosen_;
  StratumHeaders headers_;
  bool dragging_ = false;
  std::vector<Thumbnail> thumbnails_{kMaxLayers};
};

}  // namespace sandsweep::editor
