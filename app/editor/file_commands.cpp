#include "app/editor/file_commands.hpp"

#include <utility>

#include "app/authoring/saving/open.hpp"
#include "app/editor/dialogs/file_dialog.hpp"
#include "app/editor/ui/language.hpp"
#include "app/publish/page/web_page.hpp"
#include "app/tuning/feel/readiness.hpp"
#include "presets/format/gesture.hpp"

namespace sandsweep::editor {

FileCommands::FileCommands(Workspace& workspace, Timeline& timeline, Preferences& preferences,
                           Dialogs& dialogs, std::function<void()> on_opened)
    : workspace_(workspace),
      timeline_(timeline),
      preferences_(preferences),
      dialogs_(dialogs),
      on_opened_(std::move(on_opened)),
      folder_(preferences.recent.empty() ? "." : preferences.recent.front().parent_path()),
      source_folder_(folder_) {}

void FileCommands::after_asking_to_save(const std::function<void()>& then) {
  if (!workspace_.modified()) {
    then();
    return;
  }
  dialogs_.ask(tr("Save your changes?"), tr("{} has changes that are not saved.", {workspace_.name()}),
               {{"Cancel"}, {"Don't save", then}, {"Save", [this, then] { save(then); }}});
}

void FileCommands::ask_for_file(const char* title, Extensions extensions, const std::string& suggested,
                                const std::function<void(const Path&)>& then) {
  const bool saving = !suggested.empty();
  const FileQuestion question{tr(title), saving, saving ? folder_ / to_path(suggested) : source_folder_,
                              std::move(extensions)};
  editor::ask_for_file(dialogs_, question, preferences_.system_dialogs,
                       [this, saving, then](const Path& file) {
                         (saving ? folder_ : source_folder_) = folder_of(file);
                         then(file);
                       });
}

void FileCommands::start(const Project& project, const Path& file, const std::string& name) {
  timeline_.reset(project.gesture);
  workspace_.open(project.document, file, name);
  on_opened_();
}

void FileCommands::open_example(const LibraryEntry& entry) {
  Warnings none;
  start({Document::from(read_preset(entry.preset, none))}, {}, entry.name);
}

void FileCommands::open(const Path& file) {
  dialogs_.attempt("The file could not be opened", [&](Warnings& warnings) {
    const Opened opened = open_as_project(file, warnings);
    // Saving must not write a project over the preset or image that it came from.
    const bool own = opened.source == Opened::Source::kProject;
    start(opened.project, own ? std::filesystem::absolute(file) : Path(), to_text(file.stem()));
    preferences_.add_recent(file);
    source_folder_ = folder_ = folder_of(file);
  });
}

void FileCommands::offer_to_recover(Recovery& recovery, const Recovery::Orphan& orphan) {
  const auto recover = [this, &recovery, orphan] {
    dialogs_.attempt("The work could not be recovered", [&](Warnings& warnings) {
      start(open_as_project(orphan.project, warnings).project, orphan.original, orphan.name);
      workspace_.mark_unsaved();
      recovery.adopt(orphan);
    });
  };
  dialogs_.ask(tr("Recover unsaved work?"),
               tr("Sandsweep closed before your changes to {} were saved.", {orphan.name}),
               {{"Later"}, {"Discard", [orphan] { Recovery::discard(orphan); }}, {"Recover", recover}});
}

void FileCommands::save(const std::function<void()>& then) {
  if (workspace_.file().empty()) {
    save_as(then);
  } else {
    save_to(workspace_.file(), then);
  }
}

void FileCommands::save_as(const std::function<void()>& then) {
  ask_for_file("Save the project", {kProjectExtension}, workspace_.name() + kProjectExtension,
               [this, then](const Path& file) { save_to(file, then); });
}

void FileCommands::save_to(const Path& file, const std::function<void()>& then) {
  const bool saved = dialogs_.attempt("The project could not be saved", [&](Warnings& /*warnings*/) {
    write_file(file, write_project({workspace_.document(), timeline_.gesture()}, folder_of(file)));
  });
  if (!saved) return;
  preferences_.add_recent(file);
  dialogs_.notify(tr("Saved {}", {to_text(file)}));
  workspace_.mark_saved(file);
  if (then) then();
}

void FileCommands::export_file(const char* title, const std::string& suffix,
                               const std::function<std::string(Warnings&)>& bytes) {
  const std::string extension = suffix.substr(suffix.rfind('.'));
  ask_for_file(title, {extension}, workspace_.name() + suffix, [this, bytes](const Path& file) {
    dialogs_.attempt("The file could not be exported", [&](Warnings& /*warnings*/) {
      Warnings cautions;
      write_file(file, bytes(cautions));
      std::string text;
      for (const Message& caution : cautions)
        text.append(text.empty() ? "" : "\n\n").append(tr_caution(in_english(caution)));
      if (!text.empty()) dialogs_.ask(tr("Exported, with a warning"), text, {{"OK"}});
      dialogs_.notify(tr("Exported {}", {to_text(file)}));
    });
  });
}

void FileCommands::export_preset() {
  export_file("Export the preset", ".json", [this](Warnings& warnings) {
    const Preset preset = workspace_.document().to_preset();
    warnings = feel::export_warnings(preset);
    return write_preset(preset);
  });
}

void FileCommands::export_web_page() {
  if (!dialogs_.attempt("The file could not be exported",
                        [](Warnings& /*warnings*/) { publish::find_web_module(); }))
    return;
  export_file("Export a web page", ".html", [this](Warnings& /*warnings*/) {
    return publish::web_page(workspace_.document().to_preset(), workspace_.name());
  });
}

void FileCommands::export_gesture() {
  export_file("Export the gesture", ".gesture.json",
              [this](Warnings& /*warnings*/) { return write_gesture(timeline_.gesture()); });
}

void FileCommands::export_thickness(ThicknessStyle style) {
  export_file("Export the thickness", ".png", [this, style](Warnings& /*warnings*/) {
    return thickness_png(workspace_.document().to_preset().thickness, style);
  });
}

}  // namespace sandsweep::editor
