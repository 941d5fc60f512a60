#include "render/sand/prize_layer.hpp"

#include <algorithm>
#include <cmath>

#include "embedded/shaders.hpp"
#include "render/gl/host_state.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/gl/shared.hpp"
#include "render/sand/resolution.hpp"

namespace sandsweep::sand {
namespace {

// Its corner and size, from 0 to 1 across the canvas.
std::array<double, 4> frame_of(const Prize& prize, Size canvas) {
  const Placement at = place(prize, canvas);
  return {at.left / canvas.width, at.top / canvas.height, at.width / canvas.width, at.height / canvas.height};
}

}  // namespace

// About as sharp as a phone's screen, however coarse the simulation.
Size PrizeLayer::size_for(Size canvas) {
  const double scale = std::min(std::max(1024.0 / canvas.shorter(), 1.0),
                                double{kMaxCanvasSide} / std::max(canvas.width, canvas.height));
  return {static_cast<int>(canvas.width * scale), static_cast<int>(canvas.height * scale)};
}

Rect PrizeLayer::part_for(std::span<const Prize> prizes, Size canvas) {
  const Size whole = size_for(canvas);
  // The margin holds the blurs of shadows and relief, and whole steps keep the mipmaps from shifting.
  const int step = std::max(whole.shorter() / 64, 1);
  const auto edge = [&](double share, int side, int outward) {
    const double steps = std::clamp(share, -1.0, 2.0) * side / step;
    return step * (static_cast<int>(outward < 0 ? std::floor(steps) : std::ceil(steps)) + 2 * outward);
  };
  Rect part;
  for (const Prize& prize : prizes) {
    const auto [left, top, width, height] = frame_of(prize, canvas);
    part = part.joined(Rect{edge(left, whole.width, -1), edge(top, whole.height, -1),
                            edge(left + width, whole.width, 1), edge(top + height, whole.height, 1)}
                           .clipped(Rect::of(whole)));
  }
  return part.empty() ? Rect{0, 0, 1, 1} : part;
}

PrizeLayer::PrizeLayer(const gl::Api& api, Size canvas)
    : api_(api),
      canvas_(canvas),
      program_(api, embedded::common_rects_vert(), embedded::sand_prize_frag(), {"picture"}) {}

std::array<float, 4> PrizeLayer::from_canvas() const {
  const Size whole = size_for(canvas_);
  const auto share = [](int texels, int of) { return static_cast<float>(texels) / static_cast<float>(of); };
  return {share(whole.width, part_.width()), share(whole.height, part_.height()),
          share(-part_.left, part_.width()), share(-part_.top, part_.height())};
}

void PrizeLayer::note(std::span<const Prize> prizes) {
  HeapVector<Shown> shown;
  for (const Prize& prize : prizes) {
    const auto same = std::find_if(shown_.begin(), shown_.end(),
                                   [&](const Shown& before) { return before.prize.image == prize.image; });
    if (same == shown_.end()) {
      shown.push_back({prize, gl::digest_of(*prize.image)});
      continue;
    }
    const bool moved = std::none_of(shown_.begin(), shown_.end(),
                                    [&](const Shown& before) { return before.prize == prize; });
    shown.push_back({prize, same->digest, same->picture});
    if (moved && !same->picture) shown.back().picture = gl::shared_picture(api_, *prize.image);
  }
  shown_ = std::move(shown);
}

gl::Target PrizeLayer::drawn(const gl::Api& api) const {
  gl::Target target(api, part_.size(), gl::kRgba8);
  target.framebuffer.bind();
  constexpr std::array<GLfloat, 4> kTransparent{};
  api.ClearBufferfv(GL_COLOR, 0, kTransparent.data());
  gl::RectBatch rects(api);
  const std::array<float, 4> to = from_canvas();
  gl::blend_over(api);
  for (const Shown& shown : shown_) {
    const auto picture = shown.picture ? shown.picture : gl::shared_picture(api_, *shown.prize.image);
    picture->bind(0);
    const auto [left, top, width, height] = frame_of(shown.prize, canvas_);
    program_.use(std::array{static_cast<float>(left * to[0] + to[2]), static_cast<float>(top * to[1] + to[3]),
                            static_cast<float>(width * to[0]), static_cast<float>(height * to[1])});
    rects.cover_target();
  }
  api.Disable(GL_BLEND);
  target.texture.make_mipmaps();
  return target;
}

void PrizeLayer::set(std::span<const Prize> prizes) {
  note(prizes);
  uint64_t key = digest_bytes(&canvas_, sizeof canvas_, digest("prize layer"));
  for (const Shown& shown : shown_) {
    const std::array<double, 4> frame = frame_of(shown.prize, canvas_);
    key = digest_bytes(frame.data(), sizeof frame, key + shown.digest);
  }
  const Rect before = std::exchange(part_, part_for(prizes, canvas_));
  try {
    target_ = gl::shared<const gl::Target>(api_, key, [&](const gl::Api& own) { return drawn(own); });
  } catch (...) {
    part_ = before;
    throw;
  }
}

}  // namespace sandsweep::sand
