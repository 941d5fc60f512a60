#include "render/sand/payoff/payoff_layer.hpp"

#include "embedded/shaders.hpp"
#include "render/sand/payoff/choreography.hpp"

namespace sandsweep::sand {
namespace {

// Upright, in a grid from the canvas's top left corner, and smaller if they would not fit.
HeapVector<Prize> in_a_grid(std::span<const Prize> prizes, Size canvas) {
  const auto side_of = [&](const Prize& prize) { return prize.size * canvas.shorter(); };
  const double gap = 2 * Star::kMargin * canvas.shorter() / kReferenceSide;
  const auto columns = static_cast<size_t>(std::ceil(std::sqrt(static_cast<double>(prizes.size()))));
  double cell = 0;
  for (const Prize& prize : prizes) cell = std::max(cell, side_of(prize) + gap);
  cell = std::min(cell, canvas.shorter() / static_cast<double>(columns));
  HeapVector<Prize> grid(prizes.begin(), prizes.end());
  for (size_t i = 0; i < grid.size(); ++i) {
    const size_t row = i / columns;
    const double shrink = std::min((cell - gap) / side_of(grid[i]), 1.0);
    grid[i].x = (static_cast<double>(i % columns) + 0.5) * cell / canvas.width;
    grid[i].y = (static_cast<double>(row) + 0.5) * cell / canvas.height;
    grid[i].angle = 0;
    grid[i].size *= shrink;
    grid[i].relief *= shrink;
  }
  return grid;
}

}  // namespace

PayoffLayer::PayoffLayer(const gl::Api& api, const Terrain& terrain, const FloorLayer* floor)
    : api_(api),
      terrain_(terrain),
      floor_(floor),
      hints_pass_(api, embedded::sand_payoff_hints_vert(), embedded::sand_payoff_hints_frag(),
                  {nullptr, "heights", "thicknesses", nullptr, "shapes", "prizes"}),
      flourish_pass_(api, embedded::sand_payoff_flourish_vert(), embedded::sand_payoff_flourish_frag(),
                     {"picture", nullptr, "thicknesses", "patches"}) {}

void PayoffLayer::set_prizes(std::span<const Prize> prizes, const Payoff& fallback) {
  // A phone has time for only so many pixels of hints.
  const double spread = prizes.size() > 1 ? 0 : 0.26;
  HeapVector<Star> stars;
  bool shows = false;
  bool rises = false;
  for (const Prize& prize : prizes) {
    const Payoff& payoff = stars.emplace_back(prize, terrain_.size(), spread).payoff =
        prize.payoff ? *prize.payoff : fallback;
    shows = shows || shows_anything(payoff);
    rises = rises || payoff.rise > 0;
  }
  side_by_side_ = rises ? in_a_grid(prizes, terrain_.size()) : HeapVector<Prize>();
  stars_ = shows ? std::move(stars) : HeapVector<Star>();
  terrain_changed();
}

void PayoffLayer::terrain_changed() {
  for (Star& star : stars_) star.level = dug_level(star);
}

void PayoffLayer::lay(const PrizeTextures& textures, const Light& light) {
  // So that neither is compiled in the middle of a dig.
  hints_pass_.use();
  flourish_pass_.use();
  if (side_by_side_.empty()) return lifted_.reset();
  if (!lifted_) lifted_.emplace(api_, terrain_.size(), floor_, PrizeLayer::Lying::kLifted);
  lifted_->set(side_by_side_, textures, light);
}

void PayoffLayer::read_host_textures() {
  if (lifted_) lifted_->repaint();
}

size_t PayoffLayer::most_quads() const { return Choreography::most_quads(stars_.size()); }

double PayoffLayer::dug_level(const Star& star) const {
  const Size canvas = terrain_.size();
  const double texels = canvas.shorter() / double{kReferenceSide};
  int lowest = kMaxThickness;
  for (const Place spot : star.spots) {
    const Place at = (star.centre + spot.turned(star.turn)) * texels;
    lowest = std::min<int>(
        lowest, terrain_.surface().at(static_cast<int>(std::clamp(at.x, 0.0, canvas.width - 1.0)),
                                      static_cast<int>(std::clamp(at.y, 0.0, canvas.height - 1.0))));
  }
  return floor_ == nullptr ? lowest / (8.25 * kUnitThickness)
                           : (lowest + floor_->lift()) / (16.0 * kUnitThickness);
}

void PayoffLayer::set_vector(size_t index, const std::array<double, 4>& numbers) {
  for (size_t i = 0; i < numbers.size(); ++i) values_[4 * index + i] = static_cast<float>(numbers[i]);
}

void PayoffLayer::set_values(const Below& below) {
  const Light& light = below.light;
  const Look& look = below.look;
  const DrawOptions& options = below.options;
  const SceneValues& scene = below.scene;
  const bool opaque = scene.show_backdrop > 0;
  const auto [width, height] = scene.extent;
  const auto dust = [&](size_t i) {
    return std::sqrt(light.sand[i] * (0.85 * light.colour[i] + light.sky[i]));
  };
  const double bed = 0.5 / 255;
  const double blurred = std::log2(6.0 * PrizeLayer::size_for(terrain_.size()).width / width);
  std::copy_n(Quads::to_canvas(options).begin(), 4, values_.begin());
  std::copy_n(scene.canvas_to_prize_layer.begin(), 4, values_.begin() + 4);
  // Over a game's own scene, no colour may exceed its alpha, and nothing may end at a hard edge.
  set_vector(2, {width, height, opaque ? 0.7 : 1, opaque ? 1e4 : 25});
  set_vector(3, {dust(0), dust(1), dust(2), options.sand_opacity});
  set_vector(4, {look.backdrop.r * bed, look.backdrop.g * bed, look.backdrop.b * bed});
  set_vector(5, {scene.prize_detail, blurred, lifted_ ? 1.0 : 0.0});

  const std::array<float, 4> to_picture = lifted_ ? lifted_->from_canvas() : scene.canvas_to_prize_layer;
  for (size_t i = 0; i < stars_.size(); ++i) {
    const Star& star = stars_[i];
    const Payoff& payoff = star.payoff;
    const Place source =
        lifted_ ? Place{side_by_side_[i].x * width, side_by_side_[i].y * height} : star.centre;
    const Place scale{to_picture[0] / width, to_picture[1] / height};
    const double shrink = lifted_ ? side_by_side_[i].size / star.size : 1;
    const size_t first = kSharedVectors + kVectorsEach * i;
    set_vector(first, {star.centre.x, star.centre.y, star.box.x, star.box.y});
    set_vector(first + 1, {star.turn.x, star.turn.y, star.level, star.reach});
    set_vector(first + 2,
               {payoff.colour.r / 255.0, payoff.colour.g / 255.0, payoff.colour.b / 255.0, payoff.glint});
    set_vector(first + 3, {payoff.flecks, payoff.cracks, payoff.leak, payoff.blow});
    set_vector(first + 4, {source.x * scale.x + to_picture[2], source.y * scale.y + to_picture[3],
                           scale.x * shrink, scale.y * shrink});
  }
}

TileMask PayoffLayer::plan(const Frame& frame, const Below& below, gl::RectBatch& rects) {
  Quads quads(terrain_.size(), below.options, rects);
  const Moments moments(frame.reveal, frame.trail.first_touch());
  Choreography choreography({stars_, below.options, below.light, below.scene.show_backdrop > 0}, moments,
                            frame.tick, quads);
  choreography.add_hints();
  hints_ = rects.end_pass();
  choreography.add_flourishes();
  flourishes_ = rects.end_pass();
  moving_ = choreography.moving();
  if (hints_.count + flourishes_.count > 0) set_values(below);
  return quads.covered();
}

void PayoffLayer::draw(const gl::Texture& prizes, const gl::RectBatch& rects) const {
  if (hints_.count > 0) {
    hints_pass_.use(values_);
    rects.draw(hints_);
  }
  if (flourishes_.count == 0) return;
  (lifted_ ? lifted_->texture() : prizes).bind_to_active_unit();
  flourish_pass_.use(values_);
  rects.draw(flourishes_);
}

}  // namespace sandsweep::sand
