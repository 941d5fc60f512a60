#include "app/editor/dialogs/file_dialog.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/authoring/saving/paths.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {
namespace {

namespace fs = std::filesystem;

using Chosen = std::function<void(const Path&)>;

bool is_wanted(const Path& file, const FileQuestion& question) {
  return std::ranges::count(question.extensions, extension_of(file)) > 0;
}

Path home() {
  for (const char* name : {"HOME", "USERPROFILE"}) {
    if (const char* value = std::getenv(name)) return to_path(value);
  }
  return "/";
}

void accept(Dialogs& dialogs, const FileQuestion& question, Path file, const Chosen& then) {
  if (question.folder) return then(file);
  if (question.saving && !is_wanted(file, question)) file += question.extensions.front();
  std::error_code missing;
  if (!question.saving || !fs::exists(file, missing)) {
    then(file);
    return;
  }
  dialogs.ask(tr("Replace the file?"), tr("{} already exists.", {to_text(file)}),
              {{"Cancel"}, {"Replace", [then, file] { then(file); }}});
}

class Browser : public Dialog {
 public:
  Browser(FileQuestion question, Chosen chosen)
      : Dialog(question.title, 620), question_(std::move(question)), chosen_(std::move(chosen)) {
    if (question_.saving) name_ = to_text(question_.start.filename());
    enter(question_.saving ? question_.start.parent_path() : question_.start);
  }

  bool draw() override {
    if (icon_button(icon::kUp, "Parent folder", folder_.has_relative_path())) enter(folder_.parent_path());
    ImGui::SameLine();
    if (icon_button(icon::kHome, "Home folder")) enter(home());
    ImGui::SameLine();
    ImGui::Dummy({free_width(), px(28)});
    draw_text(last_box(), to_text(folder_), kDim);

    const bool double_clicked = draw_entries();
    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    text_field("file name", name_);
    const char* help = question_.folder ? "Type a folder's name or path, or leave it empty for this folder."
                                        : "Type a name, or a whole path.";
    paragraph(fault_.empty() ? tr(help) : fault_, fault_.empty() ? kDim : kAlert, Font::kSmall);
    const int answer =
        dialog_buttons({"Cancel", question_.saving ? "Save" : "Open"}, question_.folder || !name_.empty());
    if (answer != 1 && !double_clicked) return answer == 0;

    const Path path = name_.starts_with("~/") ? home() / to_path(name_.substr(2)) : folder_ / to_path(name_);
    std::error_code missing;
    if (const Path needed = question_.saving ? path.parent_path() : path; !fs::exists(needed, missing)) {
      fault_ = tr("{} does not exist.", {to_text(needed)});
      wants_focus_ = true;
      return false;
    }
    if (question_.folder ? !double_clicked : !is_folder(path)) {
      chosen_(path.lexically_normal());
      return true;
    }
    name_ = question_.saving ? to_text(question_.start.filename()) : "";
    enter(path);
    return false;
  }

 private:
  struct Entry {
    std::string name;
    bool folder;
  };

  void enter(const Path& folder) {
    std::error_code ignored;
    folder_ = fs::weakly_canonical(is_folder(folder) ? folder : ".", ignored);
    fault_.clear();
    entries_.clear();
    for (const Path& path : list_folder(folder_)) {
      const Entry entry{to_text(path.filename()), is_folder(path)};
      if (!entry.name.starts_with('.') && (entry.folder || is_wanted(path, question_)))
        entries_.push_back(entry);
    }
    std::stable_partition(entries_.begin(), entries_.end(), [](const Entry& entry) { return entry.folder; });
    wants_focus_ = true;
  }

  // True if a file was double-clicked.
  bool draw_entries() {
    bool double_clicked = false;
    Path entered;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, kSurround);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::BeginChild(ImGui::GetID(to_text(folder_).c_str()), {0, px(300)});
    for (const Entry& entry : entries_) {
      list_row("file/" + entry.name, entry.name == (selected_.empty() ? name_ : selected_), px(26));
      if (!ImGui::IsItemVisible()) continue;
      const Box row = last_box().inset(px(10), 0);
      draw_text(row, entry.folder ? icon::kFolder : icon::kFile, entry.folder ? kAccent : kDim);
      draw_text({row.low + px(24, 0), row.high}, entry.name);
      if (!ImGui::IsItemClicked()) continue;
      selected_ = entry.folder ? entry.name : "";
      if (!entry.folder || !question_.saving) name_ = entry.name;
      if (!ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) continue;
      if (entry.folder && question_.saving) entered = folder_ / to_path(entry.name);
      double_clicked = entered.empty();
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (!entered.empty()) enter(entered);
    return double_clicked;
  }

  FileQuestion question_;
  Chosen chosen_;
  Path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string selected_;
  std::string fault_;
  bool wants_focus_ = true;
};

// Keeps the window drawn, and modal, while the desktop's dialog is up.
class Waiting : public Dialog {
 public:
  Waiting(std::string heading, const SystemDialog& dialog, std::function<void(const SystemAnswer&)> then)
      : Dialog(std::move(heading), 360), then_(std::move(then)) {
    waiting_.start(dialog);
  }

  bool draw() override {
    paragraph(tr("Choose a file in the other window."), kDim);
    redraw_in(0.1);
    const std::optional<SystemAnswer> answer = waiting_.take();
    if (answer) then_(*answer);
    return answer.has_value();
  }

 private:
  std::function<void(const SystemAnswer&)> then_;
  Job<SystemAnswer> waiting_;
};

}  // namespace

void ask_for_file(Dialogs& dialogs, const FileQuestion& question, bool prefer_system, const Chosen& then) {
  const Chosen chosen = [&dialogs, question, then](const Path& file) {
    accept(dialogs, question, file, then);
  };
  const SystemDialog system = prefer_system ? ask_system(question) : nullptr;
  if (!system) {
    dialogs.open(std::make_unique<Browser>(question, chosen));
    return;
  }
  dialogs.open(std::make_unique<Waiting>(question.title, system, [=, &dialogs](const SystemAnswer& given) {
    if (given.failed) ask_for_file(dialogs, question, false, then);
    if (!given.path.empty()) chosen(given.path);
  }));
}

}  // namespace sandsweep::editor
