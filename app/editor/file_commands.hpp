#pragma once

#include <functional>

#include "app/authoring/document/workspace.hpp"
#include "app/authoring/library/library.hpp"
#include "app/authoring/saving/outputs.hpp"
#include "app/authoring/saving/preferences.hpp"
#include "app/authoring/saving/project.hpp"
#include "app/authoring/saving/recovery.hpp"
#include "app/authoring/saving/thickness_export.hpp"
#include "app/editor/file_writer.hpp"
#include "app/editor/platform/system_dialog.hpp"
#include "app/tuning/timeline/timeline.hpp"

namespace sandsweep::editor {

using Extensions = std::vector<std::string>;

// Starting, opening, saving and exporting a project, with the questions that go with them.
class FileCommands {
 public:
  // `on_opened` runs after another document has replaced the open one.
  FileCommands(Workspace& workspace, Timeline& timeline, Preferences& preferences, Dialogs& dialogs,
               std::function<void()> on_opened);

  // Runs `then` once nothing is being written, unless the user would rather keep unsaved changes.
  void after_asking_to_save(const std::function<void()>& then);
  // A file whose extension is missing from `extensions` gets the first. An empty `suggested` name opens.
  void ask_for_file(const char* title, Extensions extensions, const std::string& suggested,
                    const std::function<void(const Path&)>& then);
  void ask_for_folder(const char* title, const std::string& suggested,
                      const std::function<void(const Path&)>& then);

  // These replace the document without asking.
  void start(const Project& project, const Path& file, const std::string& name);
  void open_example(const LibraryEntry& entry);
  void open(const Path& file);
  void offer_to_recover(Recovery& recovery, const Recovery::Orphan& orphan);

  void save(const std::function<void()>& then = {});
  void save_as(const std::function<void()>& then = {});
  // Or a banner's folder.
  void export_preset();
  void export_web_page();
  void export_gesture();
  void export_thickness(ThicknessStyle style);
  // `bytes` runs in the background. A banner's document comes to it without its pull.
  void export_file(const char* title, const std::string& suffix, Content content,
                   const std::function<std::string(const Project&, Warnings&)>& bytes);

  // Saves and exports finish in the background. Call this often; it returns true if there is news.
  bool update() { return writer_.update(); }
  [[nodiscard]] bool writing() const { return writer_.busy(); }

 private:
  void save_to(const Path& file, const std::function<void()>& then);
  void ask(const FileQuestion& question, const std::function<void(const Path&)>& then);
  // `write` runs in the background, and plans its own outputs.
  void export_to(const Path& path, const std::function<void(const Project&, Outputs&, Warnings&)>& write);
  void export_banner_to(const Path& folder);

  Workspace& workspace_;
  Timeline& timeline_;
  Preferences& preferences_;
  Dialogs& dialogs_;
  std::function<void()> on_opened_;
  Path folder_;         // Where the last project was opened or saved, or a file exported.
  Path source_folder_;  // Where the last file was read from. Source art often lives elsewhere.
  FileWriter writer_;
};

}  // namespace sandsweep::editor
