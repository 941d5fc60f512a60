#include "app/runtime/sand/ground_sense.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "sim/core/vec3.hpp"

namespace sandsweep::sand {
namespace {

struct Voice {
  float loudness;
  float pitch;
  float grating;  // How much of the ground's hardness it gives voice to.
};

// By tool.
constexpr std::array<Voice, kToolCount> kVoices{
    {{0.8F, 1, 0.6F}, {0.6F, 0.8F, 0.5F}, {1, 0.9F, 1}, {0.6F, 1.1F, 1}, {0.7F, 1.5F, 0}}};

constexpr float kLeastHardnessToCrack = 0.2F;
// Less loose sand than this does not muffle what is under it.
constexpr int kMuffling = kUnitThickness / 8;

// It stands over the level, and well over the ground beside it.
bool is_stone(const Terrain& terrain, Point at) {
  const Size size = terrain.size();
  const int reach = size.shorter() / 40 + 1;
  const int beside = std::min({terrain.floor(std::max(at.x - reach, 0), at.y),
                               terrain.floor(std::min(at.x + reach, size.width - 1), at.y),
                               terrain.floor(at.x, std::max(at.y - reach, 0)),
                               terrain.floor(at.x, std::min(at.y + reach, size.height - 1))});
  return terrain.floor(at.x, at.y) > std::max(beside, terrain.datum()) + kUnitThickness / 8;
}

}  // namespace

GroundSense::Ground GroundSense::read(Simulation& dig, Point texel) {
  dig.solver().read({texel.x, texel.y, texel.x + 1, texel.y + 1}, texel_);
  const PlaneValues values = texel_.at(0, 0);
  const Terrain& terrain = dig.terrain();
  const int floor = terrain.floor(texel.x, texel.y);
  const int thickness = values.height() - floor;
  if (!terrain.excavated()) return {thickness, 0, false};
  const int packed = values[Plane::kPacked];
  if (packed > floor && values[Plane::kResting] - packed < kMuffling)
    return {thickness, terrain.stratum_under(packed, texel.x, texel.y), true};
  return {thickness, values.stratum_on_top(thickness), false};
}

GroundSense::Ground GroundSense::reckon(const Terrain& terrain, Point texel) const {
  const Size canvas = terrain.size();
  const int cell = texel.y * kCells / canvas.height * kCells + texel.x * kCells / canvas.width;
  const int height = terrain.surface().at(texel.x, texel.y) - dug_[static_cast<size_t>(cell)];
  const int thickness = height - terrain.floor(texel.x, texel.y);
  return {thickness, terrain.stratum_under(height, texel.x, texel.y), terrain.excavated() && thickness > 0};
}

void GroundSense::note_digging(Size canvas, Point centre, int radius, int depth) {
  for (size_t cell = 0; cell < dug_.size(); ++cell) {
    const int x = (static_cast<int>(cell) % kCells * 2 + 1) * canvas.width / (2 * kCells) - centre.x;
    const int y = (static_cast<int>(cell) / kCells * 2 + 1) * canvas.height / (2 * kCells) - centre.y;
    if (x * x + y * y <= radius * radius)
      dug_[cell] = static_cast<uint16_t>(std::min(dug_[cell] + depth, kMaxThickness));
  }
}

std::optional<Footing> GroundSense::footing(Simulation& dig, const Parameters& parameters, const Sweep& sweep,
                                            DigTool tool) {
  const Rules& rules = dig.rules();
  const Terrain& terrain = dig.terrain();
  const auto in_texels = [&](Point at) {
    return Vec3{static_cast<double>(at.x) * rules.canvas.width / kCanvasSpan,
                static_cast<double>(at.y) * rules.canvas.height / kCanvasSpan, 0};
  };
  const bool taps = rules.excavates && tool == DigTool::kPick && sweep.lands;
  const bool blows = rules.excavates && tool == DigTool::kBlower;
  const Vec3 from = in_texels(sweep.from);
  const Vec3 to = taps ? from : in_texels(sweep.to);
  const double travel = length(to - from);
  const int radius = rules.radius / 256;
  // Under its middle, a tool has already done half its work.
  const Vec3 front = to + (to - from) * (0.8 * radius / std::max(travel, 0.01));
  if (to.x < 0 || to.y < 0 || to.x > rules.canvas.width || to.y > rules.canvas.height) return std::nullopt;
  const Point texel{std::clamp(static_cast<int>(front.x), 0, rules.canvas.width - 1),
                    std::clamp(static_cast<int>(front.y), 0, rules.canvas.height - 1)};

  const auto ground_at = [&](Point at) { return can_read_ ? read(dig, at) : reckon(terrain, at); };
  const auto hardness_of = [&](const Ground& ground) {
    return ground.packed
               ? static_cast<float>(parameters.physics.stratum(static_cast<size_t>(ground.stratum)).hardness)
               : 0;
  };
  // A pick's middle may come down on rubble, and it still breaks what lies around.
  float breaking = 0;
  for (int spot = 0; spot < 9 && taps; ++spot) {
    const Point at{texel.x + (spot % 3 - 1) * radius * 2 / 3, texel.y + (spot / 3 - 1) * radius * 2 / 3};
    if (at.x >= 0 && at.y >= 0 && at.x < rules.canvas.width && at.y < rules.canvas.height)
      breaking = std::max(breaking, hardness_of(ground_at(at)));
  }
  const Ground ground = ground_at(texel);
  const auto stratum = static_cast<size_t>(ground.stratum);
  if (!can_read_) {
    const double passes = taps ? 1 : std::min(travel / (2 * radius) + (blows ? 1.0 / 12 : 0), 1.0);
    const double cut = rules.excavates && !taps ? rules.digging.cut[stratum] / 65536.0 : 1;
    note_digging(rules.canvas, {static_cast<int>(to.x), static_cast<int>(to.y)}, radius,
                 static_cast<int>(rules.bite * passes * cut * sweep.pressure / kFullPressure));
  }

  const Voice& voice = kVoices[static_cast<size_t>(tool)];
  Footing footing{voice.loudness, voice.pitch, taps || blows ? 0.6F : 0};
  footing.breaking = breaking >= kLeastHardnessToCrack ? breaking : 0;
  if (ground.thickness - terrain.shelter(texel.x, texel.y) < rules.clear_below) {
    const unsigned prizes = dig.mask().at(texel.x, texel.y);
    // Without prizes the mask follows the pile, and no prize has progress.
    const auto prize = static_cast<size_t>(std::countr_zero(prizes));
    if (prizes != 0 && dig.reveal().progress(prize) > 0) footing.bare_prize = static_cast<int>(prize);
    const bool stone = prizes == 0 && is_stone(terrain, texel);
    footing.loudness *= blows ? 1 : 0.4F;
    footing.pitch *= footing.bare_prize >= 0 ? 1.5F : 1.25F;
    footing.grating = stone || taps ? voice.grating : 0;
    return footing;
  }
  const float hardness = hardness_of(ground);
  footing.pitch *= (1 + 0.3F * hardness) /
                   std::sqrt(std::sqrt(static_cast<float>(parameters.look.material(stratum).grain_size)));
  footing.loudness *= 1 - 0.3F * hardness;
  footing.grating = hardness * voice.grating;
  footing.material = ground.stratum + 1;
  return footing;
}

}  // namespace sandsweep::sand
