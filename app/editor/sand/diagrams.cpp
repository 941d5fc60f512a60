#include "app/editor/sand/diagrams.hpp"

#include <bit>
#include <glm/trigonometric.hpp>
#include <numeric>
#include <optional>

#include "app/tuning/sand/probe.hpp"

namespace sandsweep::editor {
namespace {

using tuning::kProbeCanvas;

// Places the probe's texels in a box, at one scale both ways.
struct Frame {
  Box box;

  static constexpr float kLeft = 18;
  static constexpr float kWidth = 84;

  [[nodiscard]] float scale() const { return box.size().x / kWidth; }
  [[nodiscard]] glm::vec2 at(double x, double y = tuning::kProbeHeapY) const {
    return glm::vec2(box.low.x, box.centre().y) + glm::vec2(x - kLeft, y - tuning::kProbeHeapY) * scale();
  }
};

void draw_profile(const Frame& frame, const std::vector<float>& profile, float tallest, ImU32 colour) {
  const float ground = frame.box.high.y - px(6);
  const auto columns = static_cast<int>(frame.box.size().x);
  for (int column = 0; column < columns; ++column) {
    const float x = Frame::kLeft + static_cast<float>(column) / frame.scale();
    const auto texel = static_cast<size_t>(x);
    const float share = std::lerp(profile[texel], profile[texel + 1], x - std::floor(x));
    const float left = frame.box.low.x + static_cast<float>(column);
    fill({{left, ground - share / tallest * (frame.box.size().y - px(24))}, {left + 1, ground}}, colour, 0);
  }
  fill({{frame.box.low.x + px(4), ground}, {frame.box.high.x - px(4), ground + 1}}, kFaint, 0);
}

gl::Texture picture_of(const gl::Api& api, const Grid<float>& shares) {
  const Image image = shares.map([](float share) {
    constexpr float kSolid = 0.002F;
    const auto alpha = static_cast<int>(255 * std::sqrt(std::min(share / kSolid, 1.0F)));
    return std::bit_cast<Pixel<uint8_t>>(faded(kAccent, alpha > 24 ? alpha : 0));
  });
  return {api, image.size(), gl::kRgba8, image.values().data()};
}

void draw_spread(const Frame& frame, const gl::Texture& landing, double theta) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const glm::vec2 start = frame.at(tuning::kProbeHeapX);
  for (const double side : {-1, 1}) {
    const glm::vec2 way(std::cos(glm::radians(theta)), side * std::sin(glm::radians(theta)));
    list.AddLine(im(start), im(start + way * frame.box.size().x), kFaint);
  }
  list.AddCircle(im(start), static_cast<float>(tuning::kProbeHeapRadius) * frame.scale(), kDim);
  draw_picture({frame.at(0, 0), frame.at(kProbeCanvas.width, kProbeCanvas.height)}, landing);
}

void draw_loss(const Frame& frame, const std::vector<float>& whole, const std::vector<float>& kept) {
  const float tallest = *std::max_element(whole.begin(), whole.end());
  draw_profile(frame, whole, tallest, kHover);
  draw_profile(frame, kept, std::max(tallest, *std::max_element(kept.begin(), kept.end())), kAccent);
}

void draw_carry(const Frame& frame, const std::vector<float>& profile) {
  draw_profile(frame, profile, *std::max_element(profile.begin(), profile.end()), kAccent);
  double middle = 0;
  for (size_t x = 0; x < profile.size(); ++x) middle += (static_cast<double>(x) + 0.5) * profile[x];
  const glm::vec2 from(frame.at(tuning::kProbeHeapX).x, frame.box.low.y + px(10));
  const glm::vec2 to(frame.at(middle / std::accumulate(profile.begin(), profile.end(), 0.0)).x, from.y);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddLine(im(from - px(0, 3)), {from.x, frame.box.high.y - px(6)}, kFaint);
  list.AddLine(im(from), im(to), kText);
  list.AddTriangleFilled(im(to + px(-3, -3) + 0.5F), im(to + px(2, 0) + 0.5F), im(to + px(-3, 3) + 0.5F),
                         kText);
}

}  // namespace

bool Diagrams::Landing::follow(const sand::Physics& physics) {
  const sand::Physics wanted = tuning::probe_physics(physics);
  if (std::exchange(followed, wanted) == wanted) return false;
  shares = tuning::probe(wanted);
  profile.assign(kProbeCanvas.width, 0);
  for (int y = 0; y < kProbeCanvas.height; ++y) {
    for (int x = 0; x < kProbeCanvas.width; ++x) profile[static_cast<size_t>(x)] += shares.at(x, y);
  }
  return true;
}

void Diagrams::draw(std::string_view key, const sand::Physics& physics, const Box& box) {
  fill(box, kSurround);
  // No sand is thrown, so none of the three does anything.
  if (physics.wipe) return draw_text(box, tr("Wipe only"), kFaint, 0.5F, Font::kSmall);

  sand::Physics keeping = physics;
  keeping.loss = 1;
  if (lossless_.follow(keeping)) retired_ = std::exchange(from_above_, picture_of(api_, lossless_.shares));

  const Frame frame{box};
  ImGui::PushClipRect(im(box.low + 1.0F), im(box.high - 1.0F), true);
  const char* meaning = nullptr;
  if (key == "sand.theta") {
    draw_spread(frame, *from_above_, physics.theta);
    meaning = "From above: where one flick to the right throws the ringed heap. The lines are at θ.";
  } else if (key == "sand.loss") {
    lossy_.follow(physics);
    draw_loss(frame, lossless_.profile, lossy_.profile);
    meaning = "From the side: what is left of a flicked heap. The grey part is lost.";
  } else {
    draw_carry(frame, lossless_.profile);
    meaning = "From the side: where a flicked heap lands. The arrow is how far it went on average.";
  }
  ImGui::PopClipRect();
  tooltip(tr(meaning));
}

}  // namespace sandsweep::editor
