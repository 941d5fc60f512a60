#pragma once

#include "app/authoring/import/prize_maps.hpp"
#include "app/authoring/paint/brush_shelf.hpp"
#include "app/editor/dialogs/import_dialog.hpp"
#include "app/editor/file_commands.hpp"

namespace sandsweep::editor {

// Those, and the endings of every picture that can be imported.
Extensions with_images(Extensions extensions);

// Bringing files into the open project.
class ImportCommands {
 public:
  // `on_prize_added` hands the user the tool that places it.
  ImportCommands(const gl::Api& api, Workspace& workspace, Timeline& timeline, BrushShelf& shelf,
                 FileCommands& files, Dialogs& dialogs, std::function<void()> on_prize_added);

  // Each asks for the file first.
  void open();
  void import_image(ImportAs use);
  // These two are for the selected prize. `title` also names the undo step.
  void replace_prize();
  void import_prize_map(const char* title, PrizeMap kind);
  void import_brushes();
  void import_gesture();
  void import_texture(const TextureSetting& texture);

  // Does what suits the file's kind, as when it is dropped on the window. `image_use` is only a suggestion.
  void take(const Path& file, ImportAs image_use);

 private:
  void take_image(const Path& file, ImportAs use);
  void take_brushes(const Path& file);
  void add_take(const Gesture& gesture);
  void add_image(ImportAs use, ImageLink link, bool keep_linked, Warnings& warnings);

  const gl::Api& api_;
  Workspace& workspace_;
  Timeline& timeline_;
  BrushShelf& shelf_;
  FileCommands& files_;
  Dialogs& dialogs_;
  std::function<void()> on_prize_added_;
};

}  // namespace sandsweep::editor
