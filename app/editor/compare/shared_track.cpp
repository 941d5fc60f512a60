#include "app/editor/compare/shared_track.hpp"

#include "app/editor/medium_presenter.hpp"
#include "app/editor/ui/track.hpp"
#include "app/tuning/sweeps/take.hpp"

namespace sandsweep::editor {
namespace {

// A is drawn wider, so that it still shows where B lies on it.
void draw_curve(const Track& track, const Side& side, float weight) {
  const TakeSummary& summary = side.timeline().summary();
  if (summary.progress.empty()) return;
  const auto progress = [&](int64_t tick) {
    return summary.progress[static_cast<size_t>(std::min(tick, summary.last_tick()))];
  };
  const float end = summary.complete ? track.plot().high.x : track.x(summary.last_tick());
  std::vector<ImVec2> curve;
  for (int step = 0; track.plot().low.x + static_cast<float>(step) <= end; step += 3) {
    const float x = track.plot().low.x + static_cast<float>(step);
    curve.emplace_back(x, track.y(progress(track.tick(x))));
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddPolyline(curve.data(), static_cast<int>(curve.size()),
                   faded(side.colour, summary.complete ? 255 : 140), 0, weight);
  for (const Event& event : summary.events)
    list.AddCircleFilled({track.x(event.tick), track.y(progress(event.tick))}, weight + px(2), side.colour);
}

std::string event_text(const TakeSummary& summary, size_t kind) {
  for (const Event& event : summary.events) {
    if (static_cast<size_t>(event.kind) == kind) return seconds_text(event.tick);
  }
  return summary.complete ? tr("Never") : "…";
}

}  // namespace

int64_t SharedTrack::length() const {
  int64_t longest = 1;
  for (const Side& side : sides_)
    longest = std::max({longest, side.timeline().length(), tuning::nominal_length(side.settings, take_)});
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
  draw_text(last_box(), tr("{} of {} s", {seconds_of(std::min(playhead_, length())), seconds_of(length())}),
            kDim);
}

void SharedTrack::draw_track(glm::vec2 size) {
  hotspot("compare/timeline", size);
  const Box box = last_box();
  fill(box, kSurround, px(6));
  const Track track(box, {box.low + px(12, 10), box.high - px(12, 14)}, length());
  if (const std::optional<int64_t> tick = track.scrub()) seek(*tick);
  track.draw_strokes(take_);
  if (const char* caption = texts_of(sides_[0].settings).curve_caption) {
    track.draw_caption(tr(caption));
  } else {
    for (const float level : {0.0F, 0.5F, 1.0F})
      fill({{track.plot().low.x, std::round(track.y(level))},
            {track.plot().high.x, std::round(track.y(level)) + 1}},
           kRaised, 0);
  }
  draw_curve(track, sides_[0], px(3));
  draw_curve(track, sides_[1], px(1) + 0.5F);

  track.draw_playhead(playhead_);
}

void SharedTrack::draw_events(const Box& box) const {
  fill(box, kRaised, px(6));
  const Box inner = box.inset(px(10), px(6));
  const float row = inner.size().y / kEventLabels.size();
  for (size_t kind = 0; kind < kEventLabels.size(); ++kind) {
    const float top = inner.low.y + row * static_cast<float>(kind);
    Box line{{inner.low.x, top}, {inner.high.x, top + row}};
    draw_text(line, tr(kEventLabels[kind]), kDim, 0, Font::kSmall);
    for (const Side* side : {&sides_[1], &sides_[0]}) {
      draw_text(line, event_text(side->timeline().summary(), kind), side->colour, 1, Font::kSmall);
      line.high.x -= px(56);
    }
  }
}

void SharedTrack::draw(bool has_keys) {
  if (playing_) play();
  draw_transport(has_keys);
  const glm::vec2 room = vec(ImGui::GetContentRegionAvail());
  if (texts_of(sides_[0].settings).curve_caption != nullptr) return draw_track(room);
  draw_track(room - px(212, 0));
  ImGui::SameLine();
  ImGui::Dummy({free_width(), room.y});
  draw_events(last_box());
}

}  // namespace sandsweep::editor
