#include "app/editor/panels/timeline_panel.hpp"

#include <algorithm>
#include <array>

#include "app/editor/medium_presenter.hpp"
#include "app/editor/panels/cue_lane.hpp"
#include "app/editor/ui/track.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {
namespace {

void draw_transport(Timeline& timeline, const Actions& actions, Sounds& sounds) {
  const std::pair<const char*, const char*> buttons[] = {
      {icon::kToStart, "Go to start"},
      {icon::kStepBack, "Step back"},
      {timeline.playing() ? icon::kPause : icon::kPlay, "Play or pause"},
      {icon::kStepOn, "Step forward"},
      {icon::kLoop, "Loop"}};
  for (const auto& [symbol, action] : buttons) {
    actions.icon_button(symbol, action);
    ImGui::SameLine(0, px(2));
  }
  sounds.draw_mute_button(actions);
  constexpr std::array kSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
  const std::vector<std::string> speed_names{"0.1×", "0.25×", "0.5×", "1×", "2×", "4×"};
  auto speed = static_cast<int>(std::find(kSpeeds.begin(), kSpeeds.end(), timeline.speed) - kSpeeds.begin());
  ImGui::SameLine();
  if (dropdown("speed", speed_names, speed, px(72))) timeline.speed = kSpeeds[static_cast<size_t>(speed)];
  tooltip(tr("Playback speed"));

  const ButtonStyle reset{.icon = icon::kRefresh, .enabled = actions["Fresh take"].enabled()};
  ImGui::SameLine(0, px(14));
  ImGui::Dummy({free_width() - button_width("Fresh take", reset) - px(122), px(28)});
  std::string status = tr("{} of {} s", {seconds_of(timeline.playhead()), seconds_of(timeline.length())});
  if (timeline.recording()) status = tr("Recording") + "  " + seconds_of(timeline.playhead());
  draw_text(last_box(), status, timeline.recording() ? kAlert : kDim);

  std::vector<std::string> takes;
  takes.reserve(timeline.takes().size());
  for (size_t i = 0; i < timeline.takes().size(); ++i)
    takes.push_back(tr("Take {}", {std::to_string(i + 1)}));
  auto take = static_cast<int>(timeline.take_index());
  ImGui::SameLine();
  if (dropdown("take", takes, take, px(110))) timeline.select_take(static_cast<size_t>(take));
  tooltip(tr("Every gesture is kept until the project is closed. The one on the timeline is saved with it."));
  ImGui::SameLine();
  if (button("Fresh take", reset)) actions["Fresh take"].run();
  tooltip(tr("Go back to the start, with a new take."), actions["Fresh take"].keys());
}

void draw_progress(const Track& track, const TakeSummary& summary) {
  std::vector<ImVec2> curve;
  const float step = px(2);
  for (int column = 0;; ++column) {
    const float x = track.plot().low.x + static_cast<float>(column) * step;
    if (x > track.plot().high.x || track.tick(x) > summary.last_tick()) break;
    const float y = track.y(summary.progress[static_cast<size_t>(track.tick(x))]);
    curve.emplace_back(x, y);
    fill({{x, y}, {x + step, track.plot().high.y}}, faded(kAccent, 38), 0);
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddPolyline(curve.data(), static_cast<int>(curve.size()),
                   summary.complete ? kAccent : faded(kAccent, 150), 0, px(1) + 0.5F);

  float free_from = track.plot().low.x;
  for (const Event& event : summary.events) {
    const float x = track.x(event.tick);
    list.AddLine({x, track.plot().low.y}, {x, track.plot().high.y}, faded(kText, 50));
    const std::string name = tr(kEventLabels[static_cast<size_t>(event.kind)]);
    const float width = text_size(name, Font::kSmall).x;
    const float left = x + width + px(12) < track.plot().high.x ? x + px(4) : x - width - px(4);
    if (left < free_from) continue;
    // On the side that the curve does not cross.
    const float top = event.kind == EventKind::kGlimpse ? track.plot().low.y : track.plot().high.y - px(13);
    draw_text({{left, top}, {std::min(left + width, track.plot().high.x), top + px(12)}}, name, kDim, 0,
              Font::kSmall);
    free_from = left + width + px(10);
  }
}

// Dims what the background replay has not got to.
void draw_unsimulated(const Track& track, const Box& box, const TakeSummary& summary) {
  const int64_t done = std::max<int64_t>(summary.last_tick(), 0);
  fill({{track.x(done), box.low.y}, box.high}, faded(kHover, 90), px(6));
  fill({box.low, {track.x(done), box.low.y + px(2)}}, kAccent, 0);
  const std::string percent = std::to_string(std::min<int64_t>(done * 100 / track.ticks(), 99));
  track.draw_caption(tr("Simulating {}%", {percent}), kText);
}

}  // namespace

void draw_timeline_panel(Timeline& timeline, const Actions& actions, Sounds& sounds,
                         const Settings& settings) {
  draw_transport(timeline, actions, sounds);
  hotspot("timeline", vec(ImGui::GetContentRegionAvail()));
  const Box box = last_box();
  fill(box, kSurround, px(6));
  if (!timeline.playable()) {
    draw_text(box, tr("Your strokes are recorded here, with how much of the prize shows."), kFaint, 0.5F,
              Font::kSmall);
    return;
  }

  // While recording, the track grows a second at a time, so that it does not crawl.
  const int64_t length =
      timeline.recording() ? (timeline.length() / kTicksPerSecond + 2) * kTicksPerSecond : timeline.length();
  const Track track(box, {box.low + px(10, 7), box.high - px(10, 37)}, length);
  if (const std::optional<int64_t> tick = track.scrub()) timeline.seek(*tick);
  track.draw_strokes(timeline.gesture());
  draw_progress(track, timeline.summary());
  draw_cue_lane(track, {{track.plot().low.x, box.high.y - px(26)}, box.high - px(10, 3)},
                timeline.summary().sound);
  if (timeline.follows_replay() && !timeline.summary().complete && !timeline.recording()) {
    draw_unsimulated(track, box, timeline.summary());
  } else if (const char* caption = texts_of(settings).curve_caption) {
    track.draw_caption(tr(caption));
  }
  track.draw_playhead(timeline.playhead(), timeline.recording() ? kAlert : kText);
}

}  // namespace sandsweep::editor
