#pragma once

#include <list>

#include "app/authoring/paint/brush_shelf.hpp"
#include "app/authoring/paint/painter.hpp"
#include "app/editor/actions.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// The tools, the brush picker and the current brush's settings.
class BrushPanel {
 public:
  BrushPanel(const gl::Api& api, Painter& painter, BrushShelf& shelf, const Actions& actions,
             Dialogs& dialogs);

  // In a banner, the prize tool `moves_slot`.
  void draw(bool moves_slot);

 private:
  struct Picture {
    Brush brush;
    Size size;
    gl::Texture texture;
  };

  void draw_picker();
  void draw_choice(const Brush& brush, const std::string& name, bool first_in_row);
  void draw_shelf_buttons();
  void draw_settings();
  void draw_symmetry();
  [[nodiscard]] const Brush& original() const;

  const gl::Api& api_;
  Painter& painter_;
  BrushShelf& shelf_;
  const Actions& actions_;
  Dialogs& dialogs_;
  size_t shelved_;
  std::list<Picture> pictures_;
  bool made_picture_ = false;
};

}  // namespace sandsweep::editor
