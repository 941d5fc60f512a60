#include "app/editor/compare/shared_track.hpp"

#include "app/share/take.hpp"

namespace sandsweep::editor {
namespace {

// Places ticks and progress in a box.
struct Plot {
  Box box;
  int64_t ticks;

  [[nodiscard]] float x(int64_t tick) const {
    return box.low.x + box.size().x * static_cast<float>(std::min(tick, ticks)) / static_cast<float>(ticks);
  }
  [[nodiscard]] float y(float progress) const { return box.high.y - box.size().y * progress; }
  [[nodiscard]] int64_t tick(float at) const {
    return std::llround((at - box.low.x) / box.size().x * static_cast<float>(ticks));
  }
};

void draw_strokes(const Plot& plot, const Gesture& take) {
  std::map<int, int64_t> down_at;
  for (const Touch& touch : take) {
    const int64_t tick = tick_at(touch.micros);
    if (touch.phase == Phase::kDown) down_at[touch.id] = tick;
    if (!touch.ends_stroke()) continue;
    fill({{plot.x(down_at[touch.id]), plot.box.high.y + px(4)}, {plot.x(tick + 1), plot.box.high.y + px(8)}},
         kFaint, px(2));
  }
}

// A is drawn wider, so that it still shows where B lies on it.
void draw_curve(const Plot& plot, const Side& side, float weight) {
  const Outline& outline = side.timeline().outline();
  if (outline.progress.empty()) return;
  const auto progress = [&](int64_t tick) {
    return outline.progress[static_cast<size_t>(std::min(tick, outline.last_tick()))];
  };
  const float end = outline.complete ? plot.box.high.x : plot.x(outline.last_tick());
  std::vector<ImVec2> curve;
  for (int step = 0; plot.box.low.x + static_cast<float>(step) <= end; step += 3) {
    const float x = plot.box.low.x + static_cast<float>(step);
    curve.emplace_back(x, plot.y(progress(plot.tick(x))));
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddPolyline(curve.data(), static_cast<int>(curve.size()),
                   faded(side.colour, outline.complete ? 255 : 140), 0, weight);
  for (const sand::Event& event : outline.events)
    list.AddCircleFilled({plot.x(event.tick), plot.y(progress(event.tick))}, weight + px(2), side.colour);
}

std::string event_text(const Outline& outline, size_t kind) {
  for (const sand::Event& event : outline.events) {
    if (static_cast<size_t>(event.kind) == kind) return seconds_text(event.tick);
  }
  return outline.complete ? tr("Never") : "…";
}

}  // namespace

int64_t SharedTrack::length() const {
  int64_t longest = 1;
  for (const Side& side : sides_)
    longest = std::max({longest, side.timeline().length(), share::nominal_length(side.settings, take_)});
  return longest;
}

void SharedTrack::seek(int64_t tick) {
  playing_ = false;
  playhead_ = std::clamp<int64_t>(tick, 0, length());
}

void SharedTrack::play() {
  // The slower side sets the pace, so that both always show the same moment.
  if (sides_[0].timeline().catching_up() || sides_[1].timeline().catching_up()) return;
  constexpr double kLongestFrame = 0.1;
  unplayed_ticks_ += std::min<double>(ImGui::GetIO().DeltaTime, kLongestFrame) * kTicksPerSecond;
  const auto ticks = static_cast<int64_t>(unplayed_ticks_);
  unplayed_ticks_ -= static_cast<double>(ticks);
  if (playhead_ < length()) {
    playhead_ = std::min(playhead_ + ticks, length());
  } else if (looping_) {
    playhead_ = 0;
  } else {
    playing_ = false;
  }
}

void SharedTrack::draw_transport(bool has_keys) {
  const auto control = [&](const char* symbol, const char* label, ImGuiKey key) {
    const bool used = icon_button(symbol, label) || (has_keys && ImGui::IsKeyPressed(key));
    frame_notes().widgets[std::string("compare/") + label] = last_box();
    ImGui::SameLine(0, px(2));
    return used;
  };
  if (control(icon::kToStart, "Go to start", ImGuiKey_Home)) seek(0);
  if (control(icon::kStepBack, "Step back", ImGuiKey_LeftArrow)) seek(playhead_ - 1);
  if (control(playing_ ? icon::kPause : icon::kPlay, "Play or pause", ImGuiKey_Space)) {
    playing_ = !playing_;
    if (playing_ && playhead_ >= length()) playhead_ = 0;
  }
  if (control(icon::kStepOn, "Step forward", ImGuiKey_RightArrow)) seek(playhead_ + 1);
  if (has_keys && pressed(ImGuiKey_End)) seek(length());
  if (icon_button(icon::kLoop, "Loop", true, looping_)) looping_ = !looping_;
  ImGui::SameLine(0, px(14));
  ImGui::Dummy(im(px(200, 28)));
  const auto seconds = [](int64_t ticks) { return fixed(static_cast<double>(ticks) / kTicksPerSecond, 2); };
  draw_text(last_box(), tr("{} of {} s", {seconds(std::min(playhead_, length())), seconds(length())}), kDim);
}

void SharedTrack::draw_track(glm::vec2 size) {
  hotspot("compare/timeline", size);
  const Box box = last_box();
  fill(box, kSurround, px(6));
  const Plot plot{{box.low + px(12, 10), box.high - px(12, 14)}, length()};
  if (ImGui::IsItemActive()) seek(plot.tick(ImGui::GetMousePos().x));
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  draw_strokes(plot, take_);
  if (sides_[0].settings.water) {
    draw_text({plot.box.low, {plot.box.high.x, plot.box.low.y + px(12)}}, tr("How fast the water moves"),
              kFaint, 1, Font::kSmall);
  } else {
    for (const float level : {0.0F, 0.5F, 1.0F})
      fill({{plot.box.low.x, std::round(plot.y(level))}, {plot.box.high.x, std::round(plot.y(level)) + 1}},
           kRaised, 0);
  }
  draw_curve(plot, sides_[0], px(3));
  draw_curve(plot, sides_[1], px(1) + 0.5F);

  const float x = std::round(plot.x(playhead_));
  fill({{x - px(1), box.low.y}, {x + px(1), box.high.y}}, kText, 0);
  ImGui::GetWindowDrawList()->AddTriangleFilled({x - px(6), box.low.y}, {x + px(6), box.low.y},
                                                {x, box.low.y + px(7)}, kText);
}

void SharedTrack::draw_events(const Box& box) const {
  constexpr std::array kNames{"Glimpse", "Recognised", "Complete"};
  fill(box, kRaised, px(6));
  const Box inner = box.inset(px(10), px(6));
  const float row = inner.size().y / kNames.size();
  for (size_t kind = 0; kind < kNames.size(); ++kind) {
    const float top = inner.low.y + row * static_cast<float>(kind);
    Box line{{inner.low.x, top}, {inner.high.x, top + row}};
    draw_text(line, tr(kNames[kind]), kDim, 0, Font::kSmall);
    for (const Side* side : {&sides_[1], &sides_[0]}) {
      draw_text(line, event_text(side->timeline().outline(), kind), side->colour, 1, Font::kSmall);
      line.high.x -= px(56);
    }
  }
}

void SharedTrack::draw(bool has_keys) {
  if (playing_) play();
  draw_transport(has_keys);
  const glm::vec2 room = vec(ImGui::GetContentRegionAvail());
  if (sides_[0].settings.water) return draw_track(room);
  draw_track(room - px(212, 0));
  ImGui::SameLine();
  ImGui::Dummy({free_width(), room.y});
  draw_events(last_box());
}

}  // namespace sandsweep::editor
