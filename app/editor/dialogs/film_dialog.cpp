#include "app/editor/dialogs/film_dialog.hpp"

#include <array>
#include <map>
#include <utility>

#include "app/editor/dialogs/production_dialog.hpp"

namespace sandsweep::editor {
namespace {

using publish::FilmFormat;

// One of `values`, by its label.
void pick(const char* label, Labels labels, std::span<const int> values, int& value) {
  field_label(label);
  auto index = static_cast<int>(std::lower_bound(values.begin(), values.end() - 1, value) - values.begin());
  segmented(labels, index);
  value = values[static_cast<size_t>(index)];
}

// In the place of a choice that this format lacks, so that the dialog keeps its height.
void state_instead(const char* label, const std::string& text) {
  field_label(label);
  ImGui::Dummy({free_width(), px(28)});
  draw_text(last_box(), text, kDim);
}

class FilmSetup : public Dialog {
 public:
  FilmSetup(const gl::Api& api, const Workspace& workspace, FilmSubject subject, FileCommands& files,
            Dialogs& dialogs, publish::FilmOptions& options)
      : Dialog(tr(subject.scenes.size() == 1 ? "Export an animation" : "Export A and B side by side"), 560),
        api_(api),
        files_(files),
        dialogs_(dialogs),
        options_(options),
        name_(workspace.name() + (subject.scenes.size() == 1 ? "" : "-ab")),
        subject_(std::make_shared<const FilmSubject>(std::move(subject))),
        inputs_(files_behind(workspace.document(), workspace.file())) {}

  bool draw() override {
    draw_choices();
    gap(2);
    const std::optional<Message>& fault = fault_of(options_.format);
    const std::string size = dimensions_text(publish::film_size(subject_->scenes, options_));
    const std::string extent =
        options_.format == FilmFormat::kStill
            ? tr("One picture of {} pixels.", {size})
            : tr("About {}, at {} pixels.", {seconds_text(subject_->snapshot.length), size});
    paragraph(subject_->snapshot.note(), kDim, Font::kSmall);
    paragraph(fault ? tr_caution(*fault) : extent, fault ? kAlert : kDim, Font::kSmall);
    const int answer = dialog_buttons({"Cancel", "Export…"}, !fault);
    if (answer == 1) ask_where();
    return answer >= 0;
  }

 private:
  void draw_choices() {
    field_label("Format");
    choose(options_.format, [](int& index) {
      return segmented(std::array{"GIF", "MP4", "WebM", "Frames", "Picture"}, index);
    });
    const FilmFormat format = options_.format;
    const bool gif = format == FilmFormat::kGif;
    pick("Longer side", std::array{"240", "360", "480", "720", "1080"}, std::array{240, 360, 480, 720, 1080},
         options_.size);
    if (format == FilmFormat::kStill) {
      state_instead("Moment", tr("At the playhead, {}", {seconds_text(subject_->snapshot.playhead)}));
    } else {
      pick("Frames a second", std::array{"10", "15", "20", "30", gif ? "50" : "60"},
           std::array{10, 15, 20, 30, gif ? 50 : 60}, options_.fps);
    }
    if (gif || publish::is_video(format)) {
      pick("Quality", std::array{"Small file", "Balanced", "Best"}, std::array{30, 60, 90}, options_.quality);
    } else {
      state_instead("Quality",
                    tr(format == FilmFormat::kStill ? "Exact, as a PNG" : "Exact, as PNGs in a new folder"));
    }
    checkbox("Show the finger", options_.finger);
  }

  // Finding out starts a program, so it is done once.
  const std::optional<Message>& fault_of(FilmFormat format) {
    if (!faults_.contains(format)) faults_[format] = publish::format_fault(format);
    return faults_[format];
  }

  void ask_where() {
    publish::FilmOptions options = options_;
    if (options.format == FilmFormat::kStill) options.ticks = subject_->snapshot.playhead;
    // This dialog is gone by the time that the answer comes.
    const auto start = [&api = api_, &dialogs = dialogs_, subject = subject_, options,
                        inputs = inputs_](const Path& output) {
      produce(api, dialogs, "Exporting the animation", inputs, output,
              [&](Outputs& outputs, Warnings& /*warnings*/) {
                return std::make_unique<publish::Film>(api, subject->scenes, subject->snapshot.take, options,
                                                       outputs, output);
              });
    };
    const std::string extension = publish::kFilmExtensions[static_cast<size_t>(options.format)];
    files_.ask_for_file(extension.empty() ? "Name a new folder for the frames" : "Export the animation",
                        {extension}, name_ + (extension.empty() ? "-frames" : extension), start);
  }

  const gl::Api& api_;
  FileCommands& files_;
  Dialogs& dialogs_;
  publish::FilmOptions& options_;
  std::string name_;
  std::shared_ptr<const FilmSubject> subject_;
  std::vector<Path> inputs_;
  std::map<FilmFormat, std::optional<Message>> faults_;
};

}  // namespace

std::unique_ptr<Dialog> film_dialog(const gl::Api& api, const Workspace& workspace, FilmSubject subject,
                                    FileCommands& files, Dialogs& dialogs, publish::FilmOptions& options) {
  return std::make_unique<FilmSetup>(api, workspace, std::move(subject), files, dialogs, options);
}

}  // namespace sandsweep::editor
