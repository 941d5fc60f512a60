#include "render/water/dry_tank.hpp"

#include "embedded/shaders.hpp"
#include "render/gl/shared.hpp"
#include "render/water/units.hpp"

namespace sandsweep::water {
namespace {

constexpr Size kLiningTexels{1024, 1024};
constexpr Size kOpennessTexels{192, 192};

void begin_target(std::optional<gl::Target>& target, const gl::Api& api, Size size, gl::Format format) {
  if (!target || target->texture.size() != size) target.emplace(api, size, format);
  target->framebuffer.bind();
}

// Slots in a steel disc.
Image grate_picture() {
  constexpr int kSide = 96;
  Image picture({kSide, kSide});
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const double out = std::hypot(x + 0.5 - kSide / 2.0, y + 0.5 - kSide / 2.0);
      const double slot = std::clamp(std::min(3.5 - std::abs(x % 12 - 5.5), 0.4 * kSide - out), 0.0, 1.0);
      const auto level = static_cast<uint8_t>(std::lerp(170.0 - 0.3 * (x + y), 16.0, slot));
      picture.at(x, y) = {level, level, level,
                          static_cast<uint8_t>(255 * std::clamp(kSide / 2.0 - out, 0.0, 1.0))};
    }
  }
  return picture;
}

}  // namespace

void DryTank::set_prizes(std::span<const Prize> prizes) {
  prizes_.assign(prizes.begin(), prizes.end());
  prizes_stale_ = true;
}

void DryTank::hold_programs(const Parameters& scene) {
  const Size canvas = canvas_of(scene.physics.tank);
  if (!prize_layer_ || canvas != canvas_) {
    prize_layer_.emplace(api_, canvas);
    canvas_ = canvas;
    prizes_stale_ = true;
  }
  const std::string_view rects = embedded::common_rects_vert();
  const std::string fixtures = count_fixtures(scene).defines(api_.few_programs);
  programs_ = Programs{{api_, rects, embedded::water_lining_frag(), {}},
                       {api_, rects, embedded::water_openness_frag(), {}},
                       {api_, rects, embedded::water_solids_frag(), {}, fixtures},
                       {api_, rects, embedded::water_backdrop_frag(), {}},
                       {api_,
                        rects,
                        embedded::water_dry_frag(),
                        {"solids", nullptr, nullptr, nullptr, "openness", "lining", "prizes"},
                        fixtures}};
}

void DryTank::line(Lining lining, gl::RectBatch& rects) {
  const uint64_t key = digest("lining", static_cast<uint64_t>(lining));
  lining_ = gl::shared<const gl::Texture>(api_, key, [&](const gl::Api& own) {
    gl::Texture texture(own, kLiningTexels, gl::kRgba8);
    const gl::Framebuffer framebuffer({&texture});
    framebuffer.bind();
    programs_->lining.use();
    rects.cover(Rect::of(kLiningTexels), kLiningTexels, static_cast<int>(lining));
    texture.make_mipmaps();
    texture.repeat();
    return texture;
  });
}

void DryTank::lay_prizes(const Parameters& scene, const DrawOptions& options) {
  std::vector<Prize> lying = options.prizes ? prizes_ : std::vector<Prize>();
  PrizeTextures textures{};
  std::copy_n(options.prize_textures.begin(), lying.size(), textures.begin());
  const Vec3 tank = scene.physics.tank;
  for (const Drain& drain : scene.physics.drains) {
    if (!grate_) grate_ = share_on_heap<const Image>(grate_picture());
    lying.push_back(
        {grate_, drain.at.x / tank.x, drain.at.z / tank.z, 2 * drain.radius / std::min(tank.x, tank.z)});
  }
  const std::shared_ptr<const Image> picture =
      options.backdrop && floor_ == nullptr ? scene.look.ground_picture : nullptr;
  if (picture != ground_picture_) {
    prizes_stale_ = true;
    ground_ = picture ? gl::shared_picture(api_, *picture) : nullptr;
    ground_picture_ = picture;
  }
  const gl::Texture* const under = floor_ != nullptr ? floor_ : ground_.get();
  if (prizes_stale_ || lying != laid_ || floor_ != nullptr || any_named(textures) ||
      any_named(prize_layer_->host_textures()))
    prize_layer_->set(lying, textures, {}, under);
  laid_ = std::move(lying);
  prizes_stale_ = false;
}

void DryTank::describe(SceneValues& values) const {
  values.to_prizes = prize_layer_->from_canvas();
  values.to_prizes[0] *= values.per_tank[0];
  values.to_prizes[1] *= values.per_tank[2];
  // A little sharper than the mipmaps' own choice.
  const auto detail = [](int texels, float per_metre) {
    return std::log2(0.8F * static_cast<float>(texels) * per_metre);
  };
  values.detail = {detail(kLiningTexels.width, values.per_lining),
                   detail(prize_layer_->texture().size().width, values.to_prizes[0])};
}

void DryTank::bind_for_shading(bool floor_only) const {
  if (!floor_only) {
    lining_->bind(kLiningUnit);
    prize_layer_->texture().bind(kPrizesUnit);
  }
  openness_->texture.bind(kOpennessUnit);
  solids_->texture.bind(kSolidsUnit);
}

void DryTank::draw(const Plan& plan, const SceneValues& for_layer, const SceneValues& for_picture,
                   gl::RectBatch& rects) {
  begin_target(openness_, api_, kOpennessTexels, gl::kRgba8);
  for_layer.give_to(programs_->openness);
  rects.cover(Rect::of(kOpennessTexels), kOpennessTexels);

  begin_target(solids_, api_, plan.layer.size, gl::kR32ui);
  for_layer.give_to(programs_->solids);
  rects.cover(Rect::of(plan.layer.size), plan.layer.size);

  begin_target(picture_, api_, plan.dry.size, gl::kRgba8);
  const Rect everything = Rect::of(plan.view.size);
  if (plan.area != everything) {
    for_picture.give_to(programs_->backdrop);
    rects.cover(everything, plan.view.size);
  }
  draw_picture(plan, for_picture, rects);
}

void DryTank::repaint(const Plan& plan, const SceneValues& for_picture, gl::RectBatch& rects) {
  if (floor_ != nullptr || any_named(prize_layer_->host_textures())) prize_layer_->repaint();
  picture_->framebuffer.bind();
  draw_picture(plan, for_picture, rects);
}

void DryTank::draw_picture(const Plan& plan, const SceneValues& values, gl::RectBatch& rects) const {
  bind_for_shading(false);
  values.give_to(programs_->picture);
  rects.cover(plan.area, plan.view.size);
}

}  // namespace sandsweep::water
