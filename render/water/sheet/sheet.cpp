#include "render/water/sheet/sheet.hpp"

#include "embedded/shaders.hpp"
#include "render/water/sheet/sprites.hpp"
#include "render/water/silt/bed_cover.hpp"
#include "render/water/waves.hpp"

namespace sandsweep::water {
namespace {

// By quality. Medium's keeps a Mali-G52 MC2 inside the budget, even over the whole of its screen.
constexpr std::array kSheetTexels{130e3, 330e3, 1e9};
// No silt, on a level floor.
constexpr std::array<uint8_t, 4> kBareCover{0, 51, 0, 0};

}  // namespace

Sheet::Targets::Targets(const gl::Api& api, Size size)
    : marks(api, size, gl::kRgba8),
      tints(api, size, gl::kRgba8),
      glows(api, size, gl::kRgba8),
      layer({&tints, &glows}) {}

Sheet::Sheet(const gl::Api& api)
    : api_(api),
      marks_pass_(api, embedded::water_sheet_sprite_vert(), embedded::water_sheet_marks_frag(), {}),
      layer_pass_(api, embedded::common_rects_vert(), embedded::water_sheet_shade_frag(),
                  {"maps", "marks", nullptr, "waves", "cover"}),
      finish_pass_(api, embedded::common_rects_vert(), embedded::water_sheet_finish_frag(),
                   {"picture", "tints", "glows", nullptr, "cover"}),
      sprite_pass_(api, embedded::water_sheet_sprite_vert(), embedded::water_sheet_sprite_frag(),
                   {nullptr, nullptr, nullptr, "waves"}),
      no_bed_(api, {1, 1}, gl::kRgba8, kBareCover.data()),
      maps_(api),
      rects_(api) {
  rects_.reserve(SheetSprites::kMost + 64);
}

void Sheet::set_up(const Parameters& scene, const DrawOptions& options, Size viewport, Fixtures fixtures) {
  revision_.reset();
  if (!waves_) waves_ = waves_texture(api_);
  const double affordable =
      kSheetTexels[static_cast<size_t>(options.quality)] / static_cast<double>(viewport.area());
  const Size size = viewport.scaled(options.render_scale * std::min(std::sqrt(affordable), 1.0));
  if (!targets_ || targets_->tints.size() != size) {
    targets_.emplace(api_, size);
    marked_ = true;
  }
  options_ = options;
  fixtures_ = fixtures;
  values_ = SheetValues::of(scene, options, size);
}

void Sheet::bind_cover(const BedCover* bed) const {
  (bed != nullptr ? bed->texture() : no_bed_).bind(kCoverUnit);
}

bool Sheet::shade(const Frame& frame, BedCover* bed) {
  still_bound_ = false;
  const bool same = revision_ == frame.revision && (frame.tick == tick_ || !moving_);
  if (same && (bed == nullptr || !bed->stale())) return false;
  revision_.reset();
  maps_.find(frame);
  rects_.clear();
  if (bed != nullptr) bed->plan(rects_);
  rects_.add_viewport();
  whole_ = rects_.end_pass();
  SheetSprites sprites(frame, maps_, options_, rects_);
  sprites.add_marks();
  const gl::RectBatch::Range marks = rects_.end_pass();
  if (fixtures_ == Fixtures::kAsSprites) sprites.add_fixtures();
  sprites.add_spray();
  sprites.add_nozzles();
  sprites_ = rects_.end_pass();
  moving_ = sprites.moving() || !maps_.calm();
  rects_.upload();

  waves_->bind(kNoiseUnit);
  if (bed != nullptr) bed->draw(*frame.silt, rects_);
  const bool marking = std::exchange(marked_, marks.count > 0) || marks.count > 0;
  if (marking) {
    targets_->marks.framebuffer.bind();
    gl::clear_target(api_);
  }
  if (marks.count > 0) {
    gl::blend_over(api_);
    marks_pass_.use();
    rects_.draw(marks);
    api_.Disable(GL_BLEND);
  }
  marking ? targets_->layer.bind_in_same_viewport() : targets_->layer.bind();
  bind_cover(bed);
  targets_->marks.texture.bind(kSecondUnit);
  maps_.upload(kSourceUnit);
  // Only this pass needs the time, so the others' uniforms stay as they are.
  SheetValues timed = values_;
  timed.set_tick(frame.tick);
  const float half_row = 0.5F / static_cast<float>(maps_.size().height);
  timed.map_rows = {half_row, 1 - half_row};
  timed.give_to(layer_pass_);
  rects_.draw(whole_);
  revision_ = frame.revision;
  tick_ = frame.tick;
  still_bound_ = true;
  return true;
}

void Sheet::show(const gl::Texture& floor, const BedCover* bed, const gl::HostState& host) {
  host.bind_target();
  if (std::exchange(still_bound_, false)) {
    floor.bind_to_active_unit();
  } else {
    rects_.bind();
    waves_->bind(kNoiseUnit);
    bind_cover(bed);
    floor.bind(kSourceUnit);
  }
  targets_->tints.bind(kSecondUnit);
  targets_->glows.bind(kGlowsUnit);
  if (!options_.backdrop) gl::blend_over(api_);
  values_.give_to(finish_pass_);
  rects_.draw(whole_);
  if (sprites_.count == 0) return;
  if (options_.backdrop) gl::blend_over(api_);
  values_.give_to(sprite_pass_);
  rects_.draw(sprites_);
}

}  // namespace sandsweep::water
