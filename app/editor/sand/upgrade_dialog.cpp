#include "app/editor/sand/upgrade_dialog.hpp"

#include <cmath>

#include "app/authoring/sand/new_dig.hpp"
#include "app/editor/feel/feel_charts.hpp"
#include "app/editor/feel/feel_readings.hpp"

namespace sandsweep::editor {
namespace {

// One version of the document, and how long it takes to dig.
class SwipeCard {
 public:
  SwipeCard(const char* title, Document document) : title_(title), document_(std::move(document)) {
    document_.takes.clear();
  }

  // Empty until there is a first estimate.
  [[nodiscard]] std::string swipes() const {
    if (!readings_.reading()) return "";
    const std::span<const feel::Dig> digs = readings_.reading()->study.of(feel::Style::kTypical);
    const double median = feel::spread_of(digs, feel::Milestone::kComplete, feel::Unit::kSwipes).median;
    return std::isfinite(median) ? amount_text(median, feel::Unit::kSwipes) : tr("Not finished");
  }

  void draw(float width, ImU32 colour) {
    try {
      readings_.follow(document_, ImGui::GetTime());
    } catch (const Error& error) {
      fault_ = tr(error.message());
    }
    hotspot(title_, {width, px(84)});
    const Box box = last_box();
    fill(box, kSurround, px(7));
    const auto line = [&](float top) {
      return Box{box.low + px(10, top), {box.high.x - px(10), box.low.y + px(top + 24)}};
    };
    draw_text(line(6), tr(title_), kDim, 0.5F);
    if (readings_.reading()) {
      frame_notes().widgets[std::string(title_) + "/swipes"] = line(30);
      draw_text(line(30), swipes(), colour, 0.5F, Font::kTitle);
      draw_text(line(52), tr(readings_.reading()->estimate ? "Estimate" : "Typical player"), kDim, 0.5F,
                Font::kSmall);
    } else {
      draw_text(line(30), fault_.empty() ? tr("Digging…") : fault_, fault_.empty() ? kDim : kAlert, 0.5F);
    }
    if (!readings_.busy()) return;
    draw_progress_bar({{box.low.x + px(10), box.high.y - px(6)}, box.high - px(10, 4)}, readings_.done());
    redraw_in(0.16);
  }

 private:
  const char* title_;
  Document document_;
  std::string fault_;
  FeelReadings readings_;
};

Document upgraded_copy(Document document) {
  upgrade(document, tr("Over the prizes"));
  return document;
}

class UpgradeDialog : public Dialog {
 public:
  UpgradeDialog(Workspace& workspace, Dialogs& dialogs)
      : Dialog(tr("Upgrade to model 2"), 500),
        workspace_(workspace),
        dialogs_(dialogs),
        before_("Now", workspace.document()),
        after_("After the upgrade", upgraded_copy(workspace.document())) {}

  bool draw() override {
    paragraph(
        tr("Model 2 adds strata, a floor, the pick and the blower. Your prizes are inflated into solids, as "
           "well covered as they are now, and sand is pushed aside instead of vanishing."));
    gap(4);
    const float each = (free_width() - ImGui::GetStyle().ItemSpacing.x) / 2;
    before_.draw(each, kText);
    ImGui::SameLine();
    after_.draw(each, kAccent);
    gap(2);
    hint(
        "The Feel tab can solve for the old number of swipes afterwards. The game will need a runtime that "
        "reads version 2. Undo takes it all back.");
    const int answer = dialog_buttons({"Cancel", "Upgrade"});
    if (answer != 1) return answer == 0;
    // A linked picture may have been reloaded meanwhile.
    workspace_.edit("Upgrade") = upgraded_copy(workspace_.document());
    if (!before_.swipes().empty() && !after_.swipes().empty())
      dialogs_.notify(tr("Upgraded: from {} to {}", {before_.swipes(), after_.swipes()}));
    return true;
  }

 private:
  Workspace& workspace_;
  Dialogs& dialogs_;
  SwipeCard before_;
  SwipeCard after_;
};

}  // namespace

std::unique_ptr<Dialog> upgrade_dialog(Workspace& workspace, Dialogs& dialogs) {
  return std::make_unique<UpgradeDialog>(workspace, dialogs);
}

}  // namespace sandsweep::editor
