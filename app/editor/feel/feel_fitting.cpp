#include "app/editor/feel/feel_fitting.hpp"

#include "app/authoring/jobs/threads.hpp"
#include "app/editor/ui/widgets.hpp"
#include "app/tuning/timeline/preview.hpp"

namespace sandsweep::editor {
namespace {

constexpr const char* kFitTrouble = "The players could not be fitted";
constexpr double kMeasureDelay = 0.4;

struct MannerRow {
  const char* label;
  const char* help;
  std::optional<double> feel::Manner::*value;
  std::string (*text)(double value);
};

std::string percent_text(double share) { return fixed(100 * share, 0) + "%"; }

constexpr MannerRow kMannerRows[] = {
    {"Speed", "How much of the canvas's shorter side a stroke covers in a second.", &feel::Manner::speed,
     [](double speed) { return tr("{} / s", {percent_text(speed)}); }},
    {"Stroke length", "As a share of the canvas's shorter side.", &feel::Manner::stroke, percent_text},
    {"Aim", "How much sand on the prize a stroke meets, beside the best line that it could have taken.",
     &feel::Manner::aim, percent_text},
    {"Pauses", "From lifting the finger to the next touch.", &feel::Manner::pause,
     [](double seconds) { return tr("{} s", {fixed(seconds, 2)}); }}};

std::vector<Gesture> gestures_of(const Document& document) {
  std::vector<Gesture> gestures;
  gestures.reserve(document.takes.size());
  for (const NamedTake& take : document.takes) gestures.push_back(*take.gesture);
  return gestures;
}

bool same_playtest(const Document& a, const Document& b) {
  return same_dig(a, b) && std::ranges::equal(a.takes, b.takes, {}, &NamedTake::gesture, &NamedTake::gesture);
}

void draw_manner_line(const std::string& name, const std::string& label,
                      const std::array<std::string, 2>& cells, const std::array<ImU32, 2>& colours) {
  hotspot(name, {0, px(19)});
  const Box row = last_box();
  const float width = std::floor(row.size().x * 0.27F);
  draw_text({row.low, row.high - glm::vec2(2 * width, 0)}, label, kDim, 0, Font::kSmall);
  for (size_t column = 0; column < cells.size(); ++column) {
    const float right = row.high.x - (column == 0 ? width : 0);
    draw_text({{right - width, row.low.y}, {right, row.high.y}}, cells[column], colours[column], 1,
              Font::kSmall);
  }
}

}  // namespace

void FeelFitting::update(bool held) {
  measuring_.hold(held);
  fit_.hold(held);
  if (fitted_ && !same_playtest(*fitted_, workspace_.document())) {
    if (fit_.running()) dialogs_.notify(tr("Fitting stopped, because the dig or its takes were changed."));
    fit_.cancel();
    fitted_.reset();
    unmatched_.clear();
  }
  if (fit_.running()) redraw_in(0.25);
  // An edit in hand must not share the undo step.
  if (workspace_.history().has_draft()) return;
  dialogs_.attempt(kFitTrouble, [this](Warnings& /*warnings*/) {
    const std::optional<feel::PlayerFit> fit = fit_.take();
    if (!fit) return;
    set_thumb("Fit players", fit->thumb);
    unmatched_ = fit->warnings;
    dialogs_.notify(
        tr("The simulated players are fitted to {} strokes.", {std::to_string(fit->takes.strokes)}));
  });
}

void FeelFitting::set_thumb(const char* label, const Thumb& thumb) {
  workspace_.commit();
  workspace_.edit(label).thumb = thumb;
  workspace_.commit();
}

void FeelFitting::follow_document() {
  const Document& document = workspace_.document();
  if (!measured_ || !same_playtest(*measured_, document) || measured_->thumb != document.thumb) {
    measuring_.cancel();
    measured_ = document;
    due_ = ImGui::GetTime() + kMeasureDelay;
  }
  if (document.takes.empty()) {
    due_.reset();
    manners_.reset();
  }
  if (due_ && ImGui::GetTime() >= *due_) {
    due_.reset();
    measuring_.start([document](JobControl& control) {
      const Preset preset = document.to_preset();
      return Manners{feel::manner_of_takes(preset, gestures_of(document), control),
                     feel::manner_of_model(preset, document.thumb, control)};
    });
  }
  dialogs_.attempt(kFitTrouble, [this](Warnings& /*warnings*/) {
    if (const std::optional<Manners> fresh = measuring_.take()) manners_ = fresh;
  });
  if (due_ || measuring_.running()) redraw_in(0.2);
}

void FeelFitting::draw_table() const {
  const bool stale = due_ || measuring_.running();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  draw_manner_line(stale ? "feel/comparing" : "feel/compared", "", {tr("Takes"), tr("Typical")},
                   {kText, kAccent});
  for (const MannerRow& row : kMannerRows) {
    const auto cell = [&](feel::Manner Manners::*whose) -> std::string {
      if (!manners_) return "…";
      const std::optional<double> value = (*manners_).*whose.*row.value;
      return value ? row.text(*value) : "–";
    };
    const ImU32 colour = stale ? kFaint : kText;
    draw_manner_line(std::string("feel/manner/") + row.label, tr(row.label),
                     {cell(&Manners::takes), cell(&Manners::model)}, {colour, colour});
    tooltip(tr(row.help));
  }
  ImGui::PopStyleVar();
  gap(0);
}

void FeelFitting::draw_buttons() {
  if (fit_.running()) {
    hotspot("feel/fitting", {free_width() - button_width("Stop fitting") - px(8), px(28)});
    draw_progress_bar(last_box().inset(0, px(11)), fit_.done());
    ImGui::SameLine(0, px(8));
    if (button("Stop fitting")) fit_.cancel();
    return;
  }
  const Document& document = workspace_.document();
  if (button("Fit players", {.width = free_width() - px(34), .enabled = !document.takes.empty()})) {
    fitted_ = document;
    unmatched_.clear();
    fit_.start(
        [document](JobControl& control) {
          return feel::fit_players(document.to_preset(), gestures_of(document), control);
        },
        useful_threads());
  }
  tooltip(tr("Give the simulated players the speed, stroke length, aim and pauses of the named takes."));
  ImGui::SameLine(0, px(6));
  if (icon_button(icon::kUndo, "Reset players", document.thumb != Thumb())) {
    set_thumb("Reset players", {});
    unmatched_.clear();
  }
}

void FeelFitting::draw() {
  follow_document();
  const Document& document = workspace_.document();
  if (document.takes.empty()) {
    hint(
        "Keep some takes of real players, or collect them over the live link, and the models can be fitted "
        "to them.");
  } else {
    draw_table();
  }
  draw_buttons();
  if (workspace_.document().thumb == Thumb()) return;
  paragraph(tr("Measuring and solving use the fitted players."), kDim, Font::kSmall);
  for (const Message& warning : unmatched_) paragraph(tr_caution(warning), kAlert, Font::kSmall);
}

}  // namespace sandsweep::editor
