#include "render/water/silt/bed_cover.hpp"

#include "embedded/shaders.hpp"
#include "render/water/scene_values.hpp"
#include "render/water/sheet/values.hpp"

namespace sandsweep::water {
namespace {

constexpr int kShadowReach = 14;  // In reference texels, as bed.frag has it.

}  // namespace

BedCover::BedCover(const gl::Api& api, const sand::FloorLayer& floor)
    : floor_(floor),
      canvas_(floor.terrain().size()),
      heights_(api, canvas_, gl::kRg8),
      cover_(api, canvas_, gl::kRgba8),
      for_payoff_(api, canvas_, gl::kRgba8),
      target_({&cover_, &for_payoff_}),
      pass_(api, embedded::common_rects_vert(), embedded::water_sheet_bed_frag(),
            {"heights", "floors", nullptr, "waves"}),
      changed_(Rect::of(canvas_)) {
  heights_.filter(GL_NEAREST);
}

void BedCover::set_look(const Look& look) {
  const auto narrow = [](double value) { return static_cast<float>(value); };
  const Vec3 light = toward_light(look);
  const std::array<float, 12> values{narrow(light.x),
                                     narrow(light.z),
                                     narrow(light.y),
                                     narrow(look.silt_grain),
                                     narrow(1.0 / canvas_.width),
                                     narrow(1.0 / canvas_.height),
                                     narrow(1.0 * sand::kReferenceSide / canvas_.shorter()),
                                     0,
                                     narrow(floor_.lift()),
                                     narrow(floor_.terrain().datum())};
  if (std::exchange(values_, values) != values) changed(Rect::of(canvas_));
}

void BedCover::plan(gl::RectBatch& rects) {
  const int reach = kShadowReach * canvas_.shorter() / sand::kReferenceSide + 2;
  if (stale()) rects.add(changed_.grown({reach, reach}).clipped(Rect::of(canvas_)), canvas_);
  planned_ = rects.end_pass();
}

void BedCover::draw(const Silt& silt, const gl::RectBatch& rects) {
  if (!stale()) return;
  floor_.texture().bind(kSecondUnit);
  heights_.bind(kSourceUnit);
  // Whole rows need no repacking.
  heights_.upload_to_bound({0, changed_.top, canvas_.width, changed_.bottom},
                           &silt.bed().heights()[Size{canvas_.width, changed_.top}.area()]);
  target_.bind();
  pass_.use(values_);
  rects.draw(planned_);
  changed_ = {};
}

}  // namespace sandsweep::water
