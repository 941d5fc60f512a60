#include "app/tuning/sand/cost.hpp"

#include "app/authoring/document/resize.hpp"
#include "app/tuning/painted_maps.hpp"
#include "app/tuning/sand/stand_in.hpp"
#include "presets/format/sand/format.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::tuning {
namespace {

constexpr Figures kSandTargets{4, 2, 24 * kMebibyte};

// Down to the reference's width at once, and from there by a quarter.
Saving smaller_canvas(Size canvas) {
  const Size size = canvas.scaled(std::min(1.0 * sand::kReferenceSide / canvas.shorter(), 0.75));
  return {message("saving.canvas", "a canvas of {} x {}", size.width, size.height),
          [size](Preset& preset, PhoneSetup& /*phone*/) {
            for (ThicknessMap* map : painted_maps(preset)) *map = resized(*map, size);
          }};
}

// Down to the default at once, and from there by a quarter.
double lowered(double value, double usual) { return std::round(std::min(usual, 0.75 * value) * 1000) / 1000; }

class SandCost final : public MediumCost {
 public:
  [[nodiscard]] Figures targets() const override { return kSandTargets; }
  [[nodiscard]] Gesture reference_take(const Preset& preset) const override {
    return steady_brushing(preset);
  }

  [[nodiscard]] int64_t work_done(const Player& player) const override {
    const sand::Work& work = player.bed().work();
    return player.backend() == Backend::kGpu ? work.texels : work.cpu_texels;
  }
  [[nodiscard]] FrameEffort effort(const Player& player, int64_t work,
                                   const GlTally& /*drawn*/) const override {
    const auto texels = static_cast<double>(work);
    if (player.backend() == Backend::kGpu)
      return {{"sand on the GPU: a texel-pass", texels}, {"sand on the GPU: drawing, a texel-pass", texels}};
    if (sand_of(player.settings()).physics.wipe)
      return {{"wiped sand: a texel-pass", texels}, {"wiped sand: drawing, a texel-pass", texels}};
    if (has_floor(player.settings()))
      return {{"excavation: a texel-pass", texels}, {"excavation: drawing, a texel-pass", texels}};
    return {{"sand: a texel-pass", texels}, {"sand: drawing, a texel-pass", texels}};
  }

  [[nodiscard]] std::vector<Saving> savings(const Preset& preset, const Figures& /*cost*/) const override {
    constexpr int kLeastShrunkSide = 128;
    const sand::Physics& physics = sand_of(preset.settings).physics;
    const sand::Physics usual;
    std::vector<Saving> found;
    if (preset.canvas().shorter() > kLeastShrunkSide) found.push_back(smaller_canvas(preset.canvas()));
    if (const double radius = lowered(physics.brush_radius, usual.brush_radius);
        radius > usual.brush_radius / 2) {
      found.push_back({message("saving.brush", "a smaller brush (brush.radius {})", number_text(radius)),
                       [radius](Preset& changed, PhoneSetup& /*phone*/) {
                         sand_of(changed.settings).physics.brush_radius = radius;
                       }});
    }
    if (const double sigma = lowered(physics.sigma, usual.sigma); sigma > usual.sigma / 2) {
      found.push_back(
          {message("saving.sigma", "sand that flies less far (sand.sigma {})", number_text(sigma)),
           [sigma](Preset& changed, PhoneSetup& /*phone*/) {
             sand_of(changed.settings).physics.sigma = sigma;
           }});
    }
    return found;
  }
};

}  // namespace

const MediumCost& sand_cost() {
  static const SandCost kCost;
  return kCost;
}

}  // namespace sandsweep::tuning
