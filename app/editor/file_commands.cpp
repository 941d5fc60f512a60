#include "app/editor/file_commands.hpp"

#include <utility>

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/document/played_pull.hpp"
#include "app/authoring/sand/new_dig.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/outputs.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "app/editor/dialogs/file_dialog.hpp"
#include "app/editor/pool/examples.hpp"
#include "app/editor/ui/language.hpp"
#include "app/publish/page/web_page.hpp"
#include "app/tuning/banner_export_warnings.hpp"
#include "app/tuning/cost/advice.hpp"
#include "app/tuning/medium_tuning.hpp"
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
      source_folder_(folder_),
      writer_(dialogs) {}

void FileCommands::after_asking_to_save(const std::function<void()>& then) {
  writer_.when_free([this, then] {
    if (!workspace_.modified()) return then();
    // It asks again if more was changed while the file was being written.
    const auto save_first = [this, then] { save([this, then] { after_asking_to_save(then); }); };
    dialogs_.ask(tr("Save your changes?"), tr("{} has changes that are not saved.", {workspace_.name()}),
                 {{"Cancel"}, {"Don't save", then}, {"Save", save_first}});
  });
}

void FileCommands::ask_for_file(const char* title, Extensions extensions, const std::string& suggested,
                                const std::function<void(const Path&)>& then) {
  const bool saving = !suggested.empty();
  ask({tr(title), saving, saving ? folder_ / to_path(suggested) : source_folder_, std::move(extensions)},
      then);
}

void FileCommands::ask_for_folder(const char* title, const std::string& suggested,
                                  const std::function<void(const Path&)>& then) {
  const bool saving = !suggested.empty();
  ask({tr(title), saving, saving ? folder_ / to_path(suggested) : source_folder_, {}, true}, then);
}

void FileCommands::ask(const FileQuestion& question, const std::function<void(const Path&)>& then) {
  editor::ask_for_file(dialogs_, question, preferences_.system_dialogs,
                       [this, saving = question.saving, then](const Path& file) {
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
  start({without_pull(example_document(entry))}, {}, entry.name);
}

void FileCommands::open(const Path& file) {
  dialogs_.attempt("The file could not be opened", [&](Warnings& warnings) {
    Opened opened = open_as_project(file, warnings);
    if (opened.source == Opened::Source::kImage) opened.project.document.settings = new_dig_settings();
    // Saving must not write a project over the preset or image that it came from.
    const bool own = opened.source == Opened::Source::kProject;
    // Every banner's file has the same name, so it goes by its folder's.
    const Path named =
        file.filename() == kBannerFile && opened.project.document.banner ? folder_of(file) : file;
    const Path name = named == file ? file.stem() : named.filename();
    start(opened.project, own ? std::filesystem::absolute(file) : Path(),
          to_text(name.empty() ? file.stem() : name));
    preferences_.add_recent(file);
    source_folder_ = folder_ = folder_of(named);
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
  // A save that is under way may be giving the project its file.
  writer_.when_free(
      [this, then] { workspace_.file().empty() ? save_as(then) : save_to(workspace_.file(), then); });
}

void FileCommands::save_as(const std::function<void()>& then) {
  ask_for_file("Save the project", {kProjectExtension}, workspace_.name() + kProjectExtension,
               [this, then](const Path& file) { save_to(file, then); });
}

void FileCommands::save_to(const Path& file, const std::function<void()>& then) {
  const Project project{workspace_.document(), timeline_.gesture()};
  dialogs_.notify(tr("Saving…"));
  writer_.write(
      "The project could not be saved",
      [file, project] {
        write_file(file, write_project(project, folder_of(file)));
        return Warnings();
      },
      [this, file, project, then](const Warnings& /*warnings*/) {
        preferences_.add_recent(file);
        dialogs_.notify(tr("Saved {}", {to_text(file)}));
        workspace_.mark_saved(file, project.document);
        if (then) then();
      });
}

void FileCommands::export_to(const Path& path,
                             const std::function<void(const Project&, Outputs&, Warnings&)>& write) {
  dialogs_.notify(tr("Exporting…"));
  writer_.write(
      "The file could not be exported",
      [write, source = workspace_.file(),
       project = Project{without_pull(workspace_.document()), timeline_.gesture()}] {
        Outputs outputs;
        outputs.protect(files_behind(project.document, source));
        Warnings cautions;
        write(project, outputs, cautions);
        outputs.commit();
        return cautions;
      },
      [this, path](const Warnings& cautions) {
        std::string text;
        for (const Message& caution : cautions)
          text.append(text.empty() ? "" : "\n\n").append(tr_caution(caution));
        if (!text.empty()) dialogs_.ask(tr("Exported, with a warning"), text, {{"OK"}});
        dialogs_.notify(tr("Exported {}", {to_text(path)}));
      });
}

void FileCommands::export_file(const char* title, const std::string& suffix, Content content,
                               const std::function<std::string(const Project&, Warnings&)>& bytes) {
  ask_for_file(
      title, {usual_extension(content)}, workspace_.name() + suffix,
      [this, content, bytes](const Path& file) {
        export_to(file, [file, content, bytes](const Project& project, Outputs& outputs, Warnings& cautions) {
          outputs.plan({{file, content}});
          outputs.write(file, bytes(project, cautions));
        });
      });
}

void FileCommands::export_banner_to(const Path& folder) {
  // A dropped file can open another document under the dialog.
  if (!workspace_.document().banner) return;
  export_to(folder, [folder](const Project& project, Outputs& outputs, Warnings& cautions) {
    const Document& document = project.document;
    outputs.plan({}, {banner_outputs(folder, *document.pool)});
    const Preset banner = document.as_painted();
    cautions = tuning::banner_export_warnings(banner, *document.pool, document.thumb);
    write_banner(banner, *document.pool, outputs, folder);
  });
}

void FileCommands::export_preset() {
  if (workspace_.document().banner) {
    return ask_for_folder("Export the banner into a folder", workspace_.name(), [this](const Path& folder) {
      std::error_code missing;
      if (!std::filesystem::exists(folder / kBannerFile, missing)) return export_banner_to(folder);
      dialogs_.ask(tr("Replace the banner?"),
                   tr("{} already holds one. Its prizes will be replaced too.", {to_text(folder)}),
                   {{"Cancel"}, {"Replace", [this, folder] { export_banner_to(folder); }}});
    });
  }
  export_file("Export the preset", ".json", Content::kPreset, [](const Project& project, Warnings& warnings) {
    const Preset preset = project.document.to_preset();
    warnings = tuning::export_warnings(preset, project.document.prize_tags);
    for (const Message& over : tuning::budget_warnings(preset)) warnings.push_back(over);
    return sandsweep::export_preset(preset);
  });
}

void FileCommands::export_web_page() {
  if (!dialogs_.attempt("The file could not be exported",
                        [](Warnings& /*warnings*/) { publish::find_web_module(); }))
    return;
  export_file("Export a web page", ".html", Content::kPage,
              [name = workspace_.name()](const Project& project, Warnings& warnings) {
                const Document& document = project.document;
                const Preset preset = document.as_painted();
                warnings = preset.banner
                               ? tuning::banner_export_warnings(preset, *document.pool, document.thumb)
                               : tuning::budget_warnings(preset);
                return publish::web_page(preset, name, {document.pool, document.clips});
              });
}

void FileCommands::export_gesture() {
  export_file("Export the gesture", ".gesture.json", Content::kGesture,
              [](const Project& project, Warnings& /*warnings*/) { return write_gesture(project.gesture); });
}

void FileCommands::export_thickness(ThicknessStyle style) {
  export_file("Export the thickness", ".png", Content::kPng,
              [style](const Project& project, Warnings& /*warnings*/) {
                return thickness_png(project.document.to_preset().pile(), style);
              });
}

}  // namespace sandsweep::editor
