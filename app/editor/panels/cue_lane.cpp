#include "app/editor/panels/cue_lane.hpp"

#include "app/editor/sound/labels.hpp"
#include "app/editor/sound/mixer.hpp"

namespace sandsweep::editor {
namespace {

constexpr ImU32 kPulseColour = IM_COL32(196, 156, 240, 255);

std::string percent_of(float share) { return std::to_string(std::lround(share * 100)); }

void draw_loop_level(const Track& track, const Box& plot, const CueTrack& sound) {
  std::vector<ImVec2> curve;
  const auto last = static_cast<int64_t>(sound.loop.size()) - 1;
  for (int column = 0; column <= static_cast<int>(plot.size().x); ++column) {
    const float x = plot.low.x + static_cast<float>(column);
    if (track.tick(x) > last) break;
    // The loudest of the column's ticks, so that no stroke of a long take falls between two columns.
    float level = 0;
    for (int64_t tick = track.tick(x); tick == track.tick(x) || tick < track.tick(x + 1); ++tick)
      level = std::max(level, sound.loop_at(tick).level);
    const float y = plot.high.y - plot.size().y * level;
    fill({{x, y}, {x + 1, plot.high.y}}, faded(kCool, 45), 0);
    if (curve.empty() || track.tick(x) != track.tick(curve.back().x)) curve.emplace_back(x, y);
  }
  ImGui::GetWindowDrawList()->AddPolyline(curve.data(), static_cast<int>(curve.size()), faded(kCool, 200), 0,
                                          px(1));
}

void draw_sound_mark(glm::vec2 at, CueKind kind) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (kind == CueKind::kScrape) return list.AddCircleFilled(im(at), px(2), kDim);
  if (kind == CueKind::kCrack)
    return list.AddTriangleFilled(im(at + px(-3, -3)), im(at + px(3, -3)), im(at + px(0, 4)), kText);
  list.AddQuadFilled(im(at + px(0, -4)), im(at + px(4, 0)), im(at + px(0, 4)), im(at + px(-4, 0)),
                     kind == CueKind::kPrizeTouch ? kText : kAccent);
}

std::string text_of(const Cue& cue) {
  const std::string at = seconds_of(cue.tick);
  if (cue.kind == CueKind::kPulse) {
    return tr("Pulse at {} s: {}% for {} ms",
              {at, percent_of(cue.strength), std::to_string(std::lround(cue.seconds * 1000))});
  }
  return tr("{} at {} s: level {}%, pitch {}",
            {tr(kSoundLabels[sound_of(cue.kind)]), at, percent_of(cue.strength), fixed(cue.pitch, 2)});
}

// Of the cues under the pointer, or else of the loop there.
std::string text_at(const Track& track, float x, const CueTrack& sound) {
  constexpr int kMostLines = 6;
  std::string text;
  int lines = 0;
  for (const Cue& cue : sound.cues) {
    if (std::abs(track.x(cue.tick) - x) <= px(5) && lines++ < kMostLines)
      text += (text.empty() ? "" : "\n") + text_of(cue);
  }
  if (lines > 0) return text;
  const LoopCue loop = sound.loop_at(track.tick(x));
  if (loop.level == 0)
    return tr("The curve is the brushing loop, marks are sounds, and bars are haptic pulses.");
  return tr("{} at {} s: level {}%, pitch {}", {tr(kSoundLabels[kLoopSound]), seconds_of(track.tick(x)),
                                                percent_of(loop.level), fixed(loop.pitch, 2)});
}

}  // namespace

void draw_cue_lane(const Track& track, const Box& lane, const CueTrack& sound) {
  frame_notes().widgets["cue lane"] = lane;
  const Box plot{lane.low + px(0, 2), lane.high};
  draw_loop_level(track, plot, sound);
  for (const Cue& cue : sound.cues) {
    const float x = track.x(cue.tick);
    if (cue.kind != CueKind::kPulse) {
      draw_sound_mark({x, lane.low.y + px(3)}, cue.kind);
      continue;
    }
    const float end = track.x(cue.tick + std::lround(cue.seconds * kTicksPerSecond));
    const float height = px(3) + (lane.size().y - px(11)) * cue.strength;
    fill({{x, lane.high.y - height}, {std::max(end, x + px(2)), lane.high.y}}, kPulseColour, 0);
  }
  const glm::vec2 pointer = vec(ImGui::GetMousePos());
  if (lane.inset(-px(5), -px(3)).holds(pointer)) tooltip(text_at(track, pointer.x, sound));
}

}  // namespace sandsweep::editor
