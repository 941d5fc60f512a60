#include "render/sand/prize_layer.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "embedded/shaders.hpp"
#include "render/gl/host_state.hpp"
#include "render/gl/shared.hpp"
#include "render/sand/resolution.hpp"
#include "render/sand/variants.hpp"
#include "sim/core/pose.hpp"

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

bool same_pictures(const Prize& a, const Prize& b) {
  return a.image == b.image && a.height == b.height && a.finishes == b.finishes;
}

uint64_t digest_of_pictures(const Prize& prize) {
  uint64_t key = gl::digest_of(*prize.image);
  const auto add = [&](const auto& grey) {
    if (!grey) return;
    key = digest_bytes(grey->values().data(), grey->values().size_bytes(),
                       key + static_cast<uint64_t>(grey->width()));
  };
  add(prize.height);
  add(prize.finishes);
  return key;
}

}  // namespace

PrizeLayer::Pictures::Pictures(const gl::Api& api, const Prize& prize)
    : colours(gl::shared_picture(api, *prize.image)) {
  if (prize.height) heights.emplace(api, prize.height->size(), gl::kRg8, prize.height->values().data());
  if (prize.finishes) finishes.emplace(api, prize.finishes->size(), gl::kR8, prize.finishes->values().data());
}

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
    const Placement box = Pose(prize, canvas).bounds();
    const auto [left, top, width, height] = std::array{box.left / canvas.width, box.top / canvas.height,
                                                       box.width / canvas.width, box.height / canvas.height};
    part = part.joined(Rect{edge(left, whole.width, -1), edge(top, whole.height, -1),
                            edge(left + width, whole.width, 1), edge(top + height, whole.height, 1)}
                           .clipped(Rect::of(whole)));
  }
  return part.empty() ? Rect{0, 0, 1, 1} : part;
}

PrizeLayer::PrizeLayer(const gl::Api& api, Size canvas, const FloorLayer* floor, Lying lying)
    : api_(api),
      canvas_(canvas),
      floor_(floor),
      lying_(lying),
      program_(pass_program(
          api, floor == nullptr ? embedded::sand_prize_frag() : embedded::sand_solid_prize_frag(),
          {"picture", "heights", "finishes", "floors"}, false)),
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
                                   [&](const Shown& before) { return same_pictures(before.prize, prize); });
    if (same == shown_.end()) {
      shown.push_back({prize, digest_of_pictures(prize)});
      continue;
    }
    const bool moved = std::none_of(shown_.begin(), shown_.end(),
                                    [&](const Shown& before) { return before.prize == prize; });
    shown.push_back({prize, same->digest, same->pictures});
    if (moved && !same->pictures) shown.back().pictures = share_on_heap<const Pictures>(api_, prize);
  }
  shown_ = std::move(shown);
}

void PrizeLayer::use_solid(const Prize& prize, const HostTexture& texture) const {
  const double texel = static_cast<double>(kReferenceSide) / canvas_.shorter();
  const double across = canvas_.width * texel;
  const double down = canvas_.height * texel;
  const std::array<float, 4> to = from_canvas();
  const std::array<double, 4> frame = frame_of(prize, canvas_, texture.aspect);
  const ImagePoint centre{prize.x * canvas_.width, prize.y * canvas_.height};
  const ImagePoint turned = Pose(prize, canvas_).turned(centre.x + 1, centre.y);
  // The host's texture does not match the height.
  const std::array<double, 16> own{1 / to[0],
                                   1 / to[1],
                                   -to[2] / to[0],
                                   -to[3] / to[1],
                                   prize.x * across,
                                   prize.y * down,
                                   frame[2] * across,
                                   frame[3] * down,
                                   across,
                                   down,
                                   turned.x - centre.x,
                                   turned.y - centre.y,
                                   prize.height ? prize.relief * kUnitHeight : 0,
                                   texture.name == 0 ? prize.relight : 0,
                                   prize.finishes ? -1 : static_cast<double>(prize.finish),
                                   across / size_for(canvas_).width};
  std::array<float, 40> values{};
  std::memcpy(values.data(), &light_, sizeof light_);
  values[3] = lying_ == Lying::kInPlace ? 1 : 0;
  std::transform(own.begin(), own.end(), values.begin() + 16,
                 [](double value) { return static_cast<float>(value); });
  std::copy_n(texture.values().begin(), 8, values.begin() + 32);
  program_.use(values);
}

void PrizeLayer::paint(const gl::Target& target, gl::RectBatch& rects) {
  target.framebuffer.bind();
  gl::clear_target(api_);
  const std::array<float, 4> to = from_canvas();
  gl::blend_over(api_);
  if (under_ != nullptr) {
    // A little larger than the canvas, so that its edges are not feathered.
    constexpr std::array<float, 12> kWhole{-0.001F, -0.001F, 1.002F, 1.002F, 0, 0, 1, 1};
    under_->bind(0);
    program_.use(kWhole);
    rects.cover_target();
  }
  for (size_t i = 0; i < shown_.size(); ++i) {
    const Shown& shown = shown_[i];
    const HostTexture texture = i < textures_.size() ? textures_[i] : HostTexture{};
    std::shared_ptr<const Pictures> own = shown.pictures;
    if (!own && texture.name == 0) own = share_on_heap<const Pictures>(api_, shown.prize);
    if (floor_ != nullptr) {
      // What it lacks has no strength, so any texture may stand in.
      (own && own->heights ? *own->heights : floor_->texture()).bind(1);
      (own && own->finishes ? *own->finishes : floor_->texture()).bind(2);
      floor_->texture().bind(3);
    }
    if (texture.name == 0) {
      own->colours->bind(0);
    } else {
      sampler_.bind(texture, 0);
    }
    const auto [left, top, width, height] = frame_of(shown.prize, canvas_, texture.aspect);
    std::array<float, 12> values{static_cast<float>(left * to[0] + to[2]),
                                 static_cast<float>(top * to[1] + to[3]), static_cast<float>(width * to[0]),
                                 static_cast<float>(height * to[1])};
    std::copy_n(texture.values().begin(), 8, values.begin() + 4);
    floor_ == nullptr ? program_.use(values) : use_solid(shown.prize, texture);
    const Rect part = part_for({&shown.prize, 1}, canvas_);
    rects.cover(
        {part.left - part_.left, part.top - part_.top, part.right - part_.left, part.bottom - part_.top},
        part_.size());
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
    const Placement at = Pose(shown_[i].prize, canvas_).bounds();
    texels = texels.joined({static_cast<int>(at.left), static_cast<int>(at.top),
                            static_cast<int>(at.left + at.width), static_cast<int>(at.top + at.height)});
  }
  const int reach = kBlur * std::max(canvas_.shorter() / 256, 1);
  return texels.grown({reach, reach}).clipped(Rect::of(canvas_));
}

void PrizeLayer::set(std::span<const Prize> prizes, const PrizeTextures& textures, const Light& light,
                     const gl::Texture* under) {
  under_ = under;
  note(prizes);
  light_ = light;
  uint64_t key = digest_bytes(&canvas_, sizeof canvas_,
                              digest(lying_ == Lying::kInPlace ? "prize layer" : "lifted prizes"));
  if (floor_ != nullptr) key = digest_bytes(&light, sizeof light, key + floor_->digest());
  for (const Shown& shown : shown_) {
    const Prize& prize = shown.prize;
    const std::array numbers{prize.x,
                             prize.y,
                             prize.size,
                             prize.angle,
                             prize.relief,
                             prize.relight,
                             static_cast<double>(prize.finish)};
    key = digest_bytes(numbers.data(), sizeof numbers, key + shown.digest);
  }
  const Rect before =
      std::exchange(part_, under != nullptr ? Rect::of(size_for(canvas_)) : part_for(prizes, canvas_));
  const PrizeTextures textures_before = std::exchange(textures_, textures);
  const auto painted = [&](const gl::Api& own) {
    gl::Target target(own, part_.size(), gl::kRgba8);
    gl::RectBatch rects(own);
    paint(target, rects);
    return target;
  };
  try {
    if (!any_named(textures) && under == nullptr) {
      target_ = gl::shared<const gl::Target>(api_, key, painted);
      return;
    }
    for (size_t i = 0; i < std::min(shown_.size(), textures.size()); ++i) {
      if (textures[i].name == 0 && !shown_[i].pictures)
        shown_[i].pictures = share_on_heap<const Pictures>(api_, shown_[i].prize);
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
