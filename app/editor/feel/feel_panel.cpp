#include "app/editor/feel/feel_panel.hpp"

#include <algorithm>
#include <utility>

#include "app/editor/dialogs/small_dialogs.hpp"
#include "app/editor/ui/thumbnails.hpp"

namespace sandsweep::editor {
namespace {

using feel::Style;
using feel::Unit;

constexpr const char* kTrouble = "The simulated players could not dig";
constexpr std::array kStyleLabels{"Careful", "Typical", "Frantic"};
constexpr std::array<ImU32, 3> kStyleColours{IM_COL32(120, 184, 236, 255), kAccent,
                                             IM_COL32(226, 130, 176, 255)};

std::string unused_name(const std::vector<NamedTake>& takes) {
  for (int number = 1;; ++number) {
    std::string name = tr("My take {}", {std::to_string(number)});
    if (std::ranges::find(takes, name, &NamedTake::name) == takes.end()) return name;
  }
}

}  // namespace

void FeelPanel::update(bool brushing) {
  solver_.update(brushing);
  fitting_.update(brushing);
  readings_.hold(brushing);
  if (std::exchange(shown_, false)) return;
  readings_.cancel();
  example_.cancel();
}

void FeelPanel::follow_document() {
  dialogs_.attempt(kTrouble, [this](Warnings& /*warnings*/) {
    if (const std::optional<Gesture> gesture = example_.take(); gesture && !timeline_.recording())
      timeline_.play(*gesture);
    if (solver_.solving()) {
      readings_.cancel();
    } else if (readings_.follow(workspace_.document(), ImGui::GetTime())) {
      heat_map_ = picture_thumbnail(api_, readings_.reading()->heat_map);
    }
  });
  if (readings_.busy()) redraw_in(readings_.stale() ? 0.16 : 0.4);
  if (example_.running()) redraw_in(0.05);
}

// The reading may be an estimate, so the same player digs again, on the real pile.
void FeelPanel::ask_for_example(Style style) {
  const std::span<const feel::Dig> digs = readings_.reading()->study.of(style);
  const feel::PlayerId id{style, feel::kUsualSeed, static_cast<int>(&feel::median_dig(digs) - digs.data()),
                          workspace_.document().thumb};
  example_.start([id, document = workspace_.document()](JobControl& control) {
    return feel::DigRunner(document.to_preset(), control).dig(id).gesture;
  });
}

void FeelPanel::draw_summary() {
  const std::optional<FeelReadings::Reading>& reading = readings_.reading();
  hotspot(readings_.busy() ? "feel/measuring" : "feel/measured", {0, px(46)});
  const Box box = last_box();
  tooltip(
      tr("The median of the simulated typical players. They are models, not people: test with real players "
         "too."));
  if (readings_.busy() && !solver_.solving())
    draw_progress_bar({{box.low.x, box.high.y - px(2)}, box.high}, readings_.done());
  const Box title{box.low, {box.high.x, box.low.y + px(24)}};
  const Box caption{{box.low.x, title.high.y}, box.high - px(0, 4)};
  if (!reading) {
    if (readings_.busy()) draw_text(title, tr("Digging…"), kDim, 0, Font::kTitle);
    return;
  }
  const auto median = [&](Unit unit) {
    return feel::spread_of(reading->study.of(Style::kTypical), feel::Milestone::kComplete, unit).median;
  };
  const bool finishes = std::isfinite(median(Unit::kSwipes));
  const ImU32 colour = finishes ? kAccent : kAlert;
  draw_text(title,
            finishes ? amount_text(median(Unit::kSwipes), Unit::kSwipes) + "  ·  " +
                           amount_text(median(Unit::kSeconds), Unit::kSeconds)
                     : tr("Not finished"),
            readings_.stale() ? kFaint : colour, 0, Font::kTitle);
  if (reading->estimate) draw_text(title, tr("Estimate"), kDim, 1, Font::kSmall);
  const double finished = reading->study.finished();
  draw_text(caption, tr("{}% of simulated players finish", {fixed(std::floor(finished * 100), 0)}),
            finished < 1 && !readings_.stale() ? kAlert : kDim, 0, Font::kSmall);

  for (const Message& warning : reading->warnings) paragraph(tr_caution(warning), kAlert, Font::kSmall);
}

std::vector<Series> FeelPanel::all_series() const {
  std::vector<Series> all;
  for (const Style style : feel::kStyles) {
    const auto index = static_cast<size_t>(style);
    all.push_back(
        {std::string("feel/") + feel::kStyleNames[index], tr(kStyleLabels[index]), kStyleColours[index]});
    if (readings_.reading()) all.back().digs = readings_.reading()->study.of(style);
  }
  for (const NamedTake& take : workspace_.document().takes) {
    all.push_back({"feel/take/" + std::to_string(all.size() - feel::kStyles.size()), take.name});
    if (const feel::Dig* dig = readings_.dig_of(take)) all.back().digs = {dig, 1};
  }
  return all;
}

void FeelPanel::draw_players() {
  const std::vector<Series> all = all_series();
  const FeelAxis axis(all, unit_);
  const glm::vec2 top = vec(ImGui::GetCursorScreenPos());
  draw_progress_curves(all, static_cast<size_t>(Style::kTypical), axis);
  draw_event_legend();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (const Style style : feel::kStyles) {
    if (spread_row(all[static_cast<size_t>(style)], axis, false) && readings_.reading()) {
      selected_take_.reset();
      ask_for_example(style);
    }
  }
  if (readings_.stale()) fill({top, last_box().high}, faded(kPanel, 140), 0);
  const std::vector<NamedTake>& takes = workspace_.document().takes;
  for (size_t i = 0; i < takes.size(); ++i) {
    if (spread_row(all[feel::kStyles.size() + i], axis, takes[i].gesture == selected_take_)) {
      example_.cancel();
      selected_take_ = takes[i].gesture;
      timeline_.play(*selected_take_);
    }
  }
  ImGui::PopStyleVar();
  gap(0);
  draw_take_buttons();
}

void FeelPanel::draw_take_buttons() {
  const std::vector<NamedTake>& takes = workspace_.document().takes;
  const bool can_keep =
      !timeline_.gesture().empty() && !timeline_.recording() && takes.size() < kMaxNamedTakes;
  if (button("Keep this take…", {.icon = icon::kAdd, .width = free_width() - px(64), .enabled = can_keep})) {
    const auto gesture = std::make_shared<const Gesture>(timeline_.gesture());
    dialogs_.open(name_dialog("Name this take", unused_name(takes), [this, gesture](const std::string& name) {
      workspace_.edit("Keep take").takes.push_back({name, gesture});
      selected_take_ = gesture;
    }));
  }
  tooltip(
      takes.size() < kMaxNamedTakes
          ? tr("Save the take that is on the timeline with the project, and measure it beside the models.")
          : tr("A project holds at most {} named takes.", {std::to_string(kMaxNamedTakes)}));

  const auto selected = std::ranges::find(takes, selected_take_, &NamedTake::gesture);
  const bool any = selected != takes.end();
  ImGui::SameLine(0, px(6));
  if (icon_button(icon::kRename, "Rename take", any)) {
    dialogs_.open(
        name_dialog("Rename take", selected->name, [this, gesture = selected_take_](const std::string& name) {
          for (NamedTake& take : workspace_.edit("Rename take").takes) {
            if (take.gesture == gesture) take.name = name;
          }
        }));
  }
  ImGui::SameLine(0, px(2));
  if (icon_button(icon::kRemove, "Delete take", any)) {
    std::erase_if(workspace_.edit("Delete take").takes,
                  [this](const NamedTake& take) { return take.gesture == selected_take_; });
  }
}

void FeelPanel::draw_heat_map() {
  if (!readings_.reading()) return;
  const Size shape = heat_map_->size();
  const float width = free_width();
  hotspot(
      "feel/heat map",
      {width, std::min(std::round(width * static_cast<float>(shape.height) / static_cast<float>(shape.width)),
                       width)});
  const Box box = last_box();
  tooltip(tr("How long each part of the prize stays covered, for the typical players."));
  fill(box, kSurround, px(6));
  draw_picture(fitted_box(box, shape), *heat_map_, false, px(6));
  if (readings_.stale()) fill(box, faded(kPanel, 140), 0);
  draw_heat_legend();
}

void FeelPanel::draw() {
  shown_ = true;
  follow_document();
  draw_summary();
  choose(unit_, [](int& index) { return segmented(std::array{"Swipes", "Seconds"}, index); });
  solver_.draw(unit_);
  if (section("Players", true)) draw_players();
  if (section("Fit to takes", true)) fitting_.draw();
  if (section("Last to show", true)) draw_heat_map();
}

}  // namespace sandsweep::editor
