#pragma once

#include <functional>

#include "app/authoring/saving/disk.hpp"
#include "app/editor/actions.hpp"
#include "render/gl/texture.hpp"

// What the lists of layers and of prizes have in common.
namespace sandsweep::editor {

struct Entry {
  const gl::Texture& picture;
  std::string title;
  std::string detail;
  bool shown = true;
  bool selected = false;
};

enum class EntryInput : uint8_t { kNone, kEye, kClick, kDoubleClick, kDrag };

// A row with an eye, a picture and two lines.
EntryInput entry_row(const std::string& name, const Entry& entry);
// Returns true if the user asked to stop reloading.
bool link_row(const Path& file);
// A line of icons, each with the action that it runs.
void icon_row(const Actions& actions, std::initializer_list<std::pair<const char*, const char*>> buttons);
// A button that opens the menu rows that `items` draws.
void menu_button(const char* label, const ButtonStyle& style, const std::function<void()>& items);
// While the document is of model 1: why to upgrade it, and the button.
void offer_upgrade(const Actions& actions, const char* reason);

}  // namespace sandsweep::editor
