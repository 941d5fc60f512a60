#pragma once

#include "app/authoring/document/document.hpp"

namespace sandsweep {

// What the editor starts a new document with. A setting that a file leaves out keeps version 1's default.
Settings new_dig_settings();

[[nodiscard]] bool can_upgrade(const Document& document);
// From model 1 to model 2. The prizes become solid. What was covered stays covered, and what showed still
// shows, which may take a new layer that lifts the sand over them.
void upgrade(Document& document, std::string layer_name);

}  // namespace sandsweep
