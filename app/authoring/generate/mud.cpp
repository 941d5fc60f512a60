#include <array>

#include "app/authoring/generate/ground.hpp"
#include "app/authoring/paint/noise.hpp"
#include "sim/core/integer_math.hpp"

namespace sandsweep {
namespace {

// The plate that a place is on, among plates about 1 across.
struct MudPlate {
  uint32_t id = 0;
  glm::vec2 from_middle{};
  float inset = 1;     // From its edge, with the corners rounded. Negative in a crack.
  float to_crack = 1;  // From the middle of the nearest crack.
};

float mud_share(uint32_t id, uint32_t which) {
  return static_cast<float>(mix32(id + which) >> 8) / (1 << 24);
}

// A power diagram of one site to each cell of a lattice. Each crack is about `gap` wide on either side.
MudPlate plate_at(glm::vec2 at, float gap, float rounding, uint32_t seed) {
  struct Site {
    uint32_t id;
    glm::vec2 offset;
    float power;
  };
  std::array<Site, 16> sites{};
  const glm::ivec2 first = glm::ivec2(glm::floor(at - 0.5F)) - 1;
  auto next = sites.begin();
  for (int y = first.y; y < first.y + 4; ++y) {
    const uint32_t row = row_key(y, seed);
    for (int x = first.x; x < first.x + 4; ++x) {
      const uint32_t id = mix32(row + static_cast<uint32_t>(x));
      const glm::vec3 dice = glm::vec3(id & 1023, (id >> 10) & 1023, id >> 22) / 1024.0F;
      const glm::vec2 offset = glm::vec2(x, y) + 0.08F + 0.84F * glm::vec2(dice) - at;
      *next++ = {id, offset, glm::dot(offset, offset) - 0.22F * dice.z};
    }
  }
  const Site own = *std::ranges::min_element(sites, {}, &Site::power);
  MudPlate plate{.id = own.id, .from_middle = -own.offset};
  for (const Site& other : sites) {
    if (other.id == own.id || other.power - own.power > 3) continue;
    const float to_crack = (other.power - own.power) / (2 * glm::distance(other.offset, own.offset));
    const float width = mud_share(own.id ^ other.id, 0);
    plate.inset = ground::soft_min(plate.inset, to_crack - gap * (0.45F + 1.4F * width * width), rounding);
    plate.to_crack = ground::soft_min(plate.to_crack, to_crack, 0.25F);
  }
  return plate;
}

}  // namespace

ThicknessMap generate_mud(Size size, const MudSettings& settings, JobControl* control) {
  using namespace ground;
  const float across = std::max(static_cast<float>(settings.plate_size), 2.0F);
  const float gap = std::min(static_cast<float>(settings.crack_width) / 2 / across, 0.15F);
  const auto curl = static_cast<float>(settings.curl);
  const auto fine = static_cast<float>(settings.fine_cracks);
  const uint32_t seed = noise_seed(settings.seed);
  const glm::vec2 grain = heading(kFullTurn * white_noise(0, 0, seed));
  // However sharp, a wall is over a texel wide.
  const float wall = std::max(1.3F, 1.2F * texel_of(size)) / across;

  return sampled(size, control, [&](glm::vec2 place) {
    const glm::vec2 at = along(place, grain) / across;
    const glm::vec2 jagged = at + 0.028F * drift(at * 4.0F, 3, seed);
    const glm::vec2 bent =
        jagged + 0.36F * drift(at / 2.6F, 1, seed + 8) + 0.08F * drift(at * 1.2F, 1, seed + 16);
    const MudPlate plate =
        plate_at(bent, gap * (1 + 0.55F * lumps(at * 1.1F, 3, seed + 24)), 0.02F + 1.5F * gap, mix32(seed));
    const float solid = glm::smoothstep(-wall, wall, plate.inset);
    if (solid == 0) return 0.0F;

    const float rim = glm::smoothstep(0.36F, -0.16F, plate.to_crack - gap);
    const glm::vec2 tilt = glm::vec2(mud_share(plate.id, 1), mud_share(plate.id, 2)) - 0.5F;
    const float top =
        0.94F + 0.12F * mud_share(plate.id, 3) + 0.22F * glm::dot(tilt, plate.from_middle) +
        curl * (0.45F + 0.7F * mud_share(plate.id, 4)) * rim * (1 + 0.5F * lumps(at * 2.2F, 1, seed + 28)) +
        0.03F * lumps(at * 5.0F, 4, seed + 32);

    // Later cracks belong to one plate, so they meet its edge in a T. They open from there, and thin out.
    constexpr float kFiner = 1.9F;
    const float opened =
        glm::smoothstep(0.0F, 0.7F,
                        1.5F * fine - 0.75F + 0.45F * rim + 0.5F * (mud_share(plate.id, 5) - 0.5F) +
                            0.75F * gradient_noise(at * 2.0F, plate.id)) *
        std::min(fine * 8, 1.0F);
    float cut = 0;
    if (opened > 0) {
      const MudPlate piece = plate_at(jagged * kFiner, 0.22F * gap * kFiner * opened, 0.02F, plate.id);
      cut = 0.6F * opened * glm::smoothstep(wall * kFiner, -wall * kFiner, piece.inset);
    }
    return static_cast<float>(settings.height) * top * solid * (1 - cut);
  });
}

}  // namespace sandsweep
