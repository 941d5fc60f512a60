#pragma once

#include <functional>
#include <optional>

#include "app/authoring/document/workspace.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {

// As in "Stratum 2 · Clay".
std::string stratum_name(const Document& document, int stratum);
Colour stratum_colour(const Document& document, int stratum);

// The rows that head each stratum's layers and the floor's. One at a time unfolds into its settings.
class StratumHeaders {
 public:
  explicit StratumHeaders(Workspace& workspace) : workspace_(workspace) {}

  void draw_add_button();
  // Returns the header's own box. Changes to the list wait for finish().
  Box draw(int stratum);
  void finish();

 private:
  void draw_settings(int stratum);
  void draw_floor_settings();
  void draw_fields(std::initializer_list<const char*> keys);
  void draw_order_buttons(int stratum);

  Workspace& workspace_;
  std::optional<int> unfolded_;
  std::function<void()> pending_;
};

}  // namespace sandsweep::editor
