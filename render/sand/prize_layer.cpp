#include "render/sand/prize_layer.hpp"

#include <algorithm>
#include <cmath>

#include "embedded/shaders.hpp"
#include "render/gl/host_state.hpp"
#include "render/gl/shared.hpp"
#include "render/sand/resolution.hpp"

namespace sandsweep::sand {
namespace {

// Its corner and size, from 0 to 1 across the canvas. With an `aspect`, those of such a picture inside it.
std::array<double, 4> frame_of(const Prize& prize, Size canvas, double aspect = 0) {
  Placement at = place(prize, canvas);
  if (aspect > 0) {
    const double width = std::min(at.width, at.height * aspect);
    at = {at.left + (at.width - width) / 2, at.top + (at.height - width / aspect) / 2, width, width / aspect};
  }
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
      program_(api, embedded::common_rects_vert(), embedded::sand_prize_frag(), {"picture"}),
      sampler_(api) {}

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

void PrizeLayer::paint(const gl::Target& target, gl::RectBatch& rects) {
  target.framebuffer.bind();
  gl::clear_target(api_);
  const std::array<float, 4> to = from_canvas();
  gl::blend_over(api_);
  for (size_t i = 0; i < shown_.size(); ++i) {
    const Shown& shown = shown_[i];
    const HostTexture texture = i < textures_.size() ? textures_[i] : HostTexture{};
    std::shared_ptr<const gl::Texture> picture = shown.picture;
    if (texture.name == 0) {
      if (!picture) picture = gl::shared_picture(api_, *shown.prize.image);
      picture->bind(0);
    } else {
      sampler_.bind(texture, 0);
    }
    const auto [left, top, width, height] = frame_of(shown.prize, canvas_, texture.aspect);
    std::array<float, 12> values{static_cast<float>(left * to[0] + to[2]),
                                 static_cast<float>(top * to[1] + to[3]), static_cast<float>(width * to[0]),
                                 static_cast<float>(height * to[1])};
    std::copy_n(texture.values().begin(), 8, values.begin() + 4);
    program_.use(values);
    rects.cover_target();
    if (texture.name != 0) sampler_.release(0);
  }
  api_.Disable(GL_BLEND);
  target.texture.make_mipmaps();
}

void PrizeLayer::repaint() { paint(*target_, *rects_); }

Rect PrizeLayer::under_host_textures() const {
  constexpr int kBlur = 4;  // Of a coarse mipmap.
  Rect texels;
  for (size_t i = 0; i < std::min(shown_.size(), textures_.size()); ++i) {
    if (textures_[i].name == 0) continue;
    const Placement at = place(shown_[i].prize, canvas_);
    texels = texels.joined({static_cast<int>(at.left), static_cast<int>(at.top),
                            static_cast<int>(at.left + at.width), static_cast<int>(at.top + at.height)});
  }
  const int reach = kBlur * std::max(canvas_.shorter() / 256, 1);
  return texels.grown({reach, reach}).clipped(Rect::of(canvas_));
}

void PrizeLayer::set(std::span<const Prize> prizes, const PrizeTextures& textures) {
  note(prizes);
  uint64_t key = digest_bytes(&canvas_, sizeof canvas_, digest("prize layer"));
  for (const Shown& shown : shown_) {
    const std::array<double, 4> frame = frame_of(shown.prize, canvas_);
    key = digest_bytes(frame.data(), sizeof frame, key + shown.digest);
  }
  const Rect before = std::exchange(part_, part_for(prizes, canvas_));
  const PrizeTextures textures_before = std::exchange(textures_, textures);
  const auto painted = [&](const gl::Api& own) {
    gl::Target target(own, part_.size(), gl::kRgba8);
    gl::RectBatch rects(own);
    paint(target, rects);
    return target;
  };
  try {
    if (!any_named(textures)) {
      target_ = gl::shared<const gl::Target>(api_, key, painted);
      return;
    }
    for (size_t i = 0; i < std::min(shown_.size(), textures.size()); ++i) {
      if (textures[i].name == 0) shown_[i].picture = gl::shared_picture(api_, *shown_[i].prize.image);
    }
    rects_.emplace(api_).reserve(1);
    target_ = share_on_heap<const gl::Target>(painted(api_));
  } catch (...) {
    part_ = before;
    textures_ = textures_before;
    throw;
  }
}

}  // namespace sandsweep::sand
