#include "app/editor/dialogs/dialogs.hpp"

#include <algorithm>
#include <utility>

#include "app/editor/platform/window.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {
namespace {

class Question : public Dialog {
 public:
  Question(std::string heading, std::string text, std::vector<Answer> answers)
      : Dialog(std::move(heading), 460), text_(std::move(text)), answers_(std::move(answers)) {}

  bool draw() override {
    paragraph(text_);
    std::vector<const char*> labels;
    labels.reserve(answers_.size());
    for (const Answer& answer : answers_) labels.push_back(answer.label);
    const int chosen = dialog_buttons(labels);
    if (chosen < 0) return false;
    if (const auto& run = answers_[static_cast<size_t>(chosen)].run) run();
    return true;
  }

 private:
  std::string text_;
  std::vector<Answer> answers_;
};

}  // namespace

int dialog_buttons(const std::vector<const char*>& labels, bool last_enabled) {
  const auto width_of = [](const char* label) { return std::max(button_width(label), px(88)); };
  float total = -ImGui::GetStyle().ItemSpacing.x;
  for (const char* label : labels) total += width_of(label) + ImGui::GetStyle().ItemSpacing.x;
  gap(6);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + free_width() - total);

  // A key that has just opened the dialog, or that belongs to a list inside it, is not an answer.
  // Nor is one that ends the typing of a slider's value.
  const bool listens = !ImGui::IsWindowAppearing() && !frame_notes().value_typed &&
                       !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
  int chosen = listens && pressed(ImGuiKey_Escape) ? 0 : -1;
  for (size_t i = 0; i < labels.size(); ++i) {
    const bool last = i + 1 == labels.size();
    if (i > 0) ImGui::SameLine();
    const ButtonStyle style{.emphasis = last ? Emphasis::kPrimary : Emphasis::kPlain,
                            .width = width_of(labels[i]),
                            .enabled = !last || last_enabled};
    if (button(labels[i], style) || (last && last_enabled && listens && pressed(ImGuiKey_Enter)))
      chosen = static_cast<int>(i);
  }
  return chosen;
}

void Dialogs::open(std::unique_ptr<Dialog> dialog) {
  queue_.push_back(std::move(dialog));
  redraw_in(0);
}

void Dialogs::ask(std::string title, std::string text, std::vector<Answer> answers) {
  open(std::make_unique<Question>(std::move(title), std::move(text), std::move(answers)));
}

void Dialogs::warn(const Warnings& warnings) {
  constexpr size_t kMostShown = 6;
  if (warnings.empty()) return;
  std::string text = tr(warnings[0]);
  for (size_t i = 1; i < std::min(warnings.size(), kMostShown); ++i)
    text.append("\n\n").append(tr(warnings[i]));
  if (warnings.size() > kMostShown)
    text += "\n\n" + tr("And {} more.", {std::to_string(warnings.size() - kMostShown)});
  ask(tr("Worth knowing"), text, {{"OK"}});
}

bool Dialogs::attempt(const char* failure, const std::function<void(Warnings&)>& job) {
  try {
    Warnings warnings;
    job(warnings);
    warn(warnings);
    return true;
  } catch (const std::exception& error) {
    ask(tr(failure), tr(message_of(error)), {{"OK"}});
    return false;
  }
}

void Dialogs::set_aside() {
  if (!aside_) aside_ = std::move(queue_);
  queue_.clear();
  ++closed_;
}

bool Dialogs::bring_back() {
  if (!aside_ || !queue_.empty()) return false;
  queue_ = *std::exchange(aside_, std::nullopt);
  return true;
}

void Dialogs::notify(std::string text) {
  notice_ = std::move(text);
  notice_until_ = Window::now() + 6;
}

std::string Dialogs::notice() const {
  const double left = notice_until_ - Window::now();
  if (left <= 0) return "";
  redraw_in(left);
  return notice_;
}

void Dialogs::draw() {
  closing_.reset();
  if (queue_.empty()) return;
  Dialog& dialog = *queue_.front();
  // A new name gives each dialog fresh size and focus.
  const std::string name = "dialog " + std::to_string(closed_);
  if (!ImGui::IsPopupOpen(name.c_str())) ImGui::OpenPopup(name.c_str());
  const glm::vec2 screen = vec(ImGui::GetIO().DisplaySize);
  if (dialog.beside_canvas) {
    ImGui::SetNextWindowPos(im(px(6, 48)));
  } else {
    ImGui::SetNextWindowPos(im(screen / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
  }
  // ImGui reads this as it renders, when a pushed colour has long been popped.
  ImGui::GetStyle().Colors[ImGuiCol_ModalWindowDimBg] =
      ImGui::ColorConvertU32ToFloat4(dialog.beside_canvas ? 0 : kVeil);
  ImGui::SetNextWindowSize({std::min(px(dialog.width + 44), screen.x), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(px(22, 18)));
  ImGui::PushStyleColor(ImGuiCol_PopupBg, dialog.beside_canvas ? kRaised : kPanel);
  const bool shown = ImGui::BeginPopupModal(
      name.c_str(), nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  if (!shown) return;
  // The dimming behind it fades in.
  constexpr double kFade = 0.25;
  if (ImGui::IsWindowAppearing()) redraw_in(kFade);
  paragraph(dialog.title, kText, Font::kTitle);
  gap(2);
  if (dialog.draw()) {
    ImGui::CloseCurrentPopup();
    closing_ = std::move(queue_.front());
    queue_.pop_front();
    ++closed_;
    redraw_in(0);
  }
  ImGui::EndPopup();
}

}  // namespace sandsweep::editor
