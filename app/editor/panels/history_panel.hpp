#pragma once

#include "app/authoring/document/history.hpp"

namespace sandsweep::editor {

class HistoryPanel {
 public:
  void draw(History& history);

 private:
  size_t shown_position_ = 0;
};

}  // namespace sandsweep::editor
