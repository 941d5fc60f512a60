#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "presets/format/error.hpp"

namespace sandsweep {
struct Document;
}

namespace sandsweep::editor {

class Dialog {
 public:
  Dialog(std::string heading, float content_width) : title(std::move(heading)), width(content_width) {}
  virtual ~Dialog() = default;

  // Draws the body. Returns true when the dialog is done.
  virtual bool draw() = 0;
  // The document as the dialog would leave it, which the canvas shows meanwhile.
  [[nodiscard]] virtual const Document* proposal() const { return nullptr; }

  std::string title;
  float width;
  bool beside_canvas = false;  // It stands in for the left panel, and nothing is dimmed.
  bool sees_through = false;   // What it proposes lies under the sand.
  bool provisional = false;    // A better proposal is on its way.
};

struct Answer {
  const char* label;
  std::function<void()> run;
};

// A row of buttons at the right. Enter takes the last and Escape the first. Returns the index chosen, or -1.
int dialog_buttons(const std::vector<const char*>& labels, bool last_enabled = true);

// Shows modal dialogs one at a time, and keeps the latest short notice for the status bar.
class Dialogs {
 public:
  void open(std::unique_ptr<Dialog> dialog);
  void ask(std::string title, std::string text, std::vector<Answer> answers);
  void warn(const Warnings& warnings);
  // Runs `job`. If it throws, shows why under `failure`, which is English, and returns false.
  bool attempt(const char* failure, const std::function<void(Warnings&)>& job);
  void notify(std::string text);
  // Hides the open dialogs, so that a more urgent question can be asked. A second call drops that question.
  void set_aside();
  // Shows them again if no other is open, and then returns true.
  bool bring_back();

  void draw();
  [[nodiscard]] const Dialog* current() const { return queue_.empty() ? nullptr : queue_.front().get(); }
  // Empty once it has been up for a few seconds.
  [[nodiscard]] std::string notice() const;

 private:
  std::deque<std::unique_ptr<Dialog>> queue_;
  std::optional<std::deque<std::unique_ptr<Dialog>>> aside_;
  std::unique_ptr<Dialog> closing_;  // Its pictures are still in this frame's draw list.
  int closed_ = 0;
  std::string notice_;
  double notice_until_ = 0;
};

}  // namespace sandsweep::editor
