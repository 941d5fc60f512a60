#include "app/examples/preset_sheet.hpp"

#include "app/examples/carving.hpp"
#include "app/publish/offscreen/context.hpp"

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace sandsweep::examples {
namespace {

constexpr int kColumn = 480;

// Flicks from beside the prize and over it, fanned as a hand would, until half of it shows.
void dig_half(Player& player) {
  constexpr int kTicks = 26;
  const glm::vec2 sides =
      glm::vec2(player.size().width, player.size().height) / static_cast<float>(player.size().shorter());
  for (int stroke = 0; stroke < 16 && player.reveal().progress() < 0.55; ++stroke) {
    const float spread = glm::fract(0.5F + 0.618F * static_cast<float>(stroke)) - 0.5F;
    for (int tick = 0; tick <= kTicks; ++tick) {
      const float along = static_cast<float>(tick) / kTicks;
      const glm::vec2 flick(0.55F * along - 0.15F + 0.1F * spread,
                            0.1F * spread + 0.09F * along * along - 0.02F);
      const glm::vec2 at = 0.5F + turned(flick, 0.3F * spread + (sides.y > 1 ? -0.23F : -0.14F)) / sides;
      const Phase phase = tick == 0 ? Phase::kDown : tick == kTicks ? Phase::kUp : Phase::kMove;
      player.touch(
          make_touch(static_cast<double>(player.tick() + tick) / kTicksPerSecond, 0, phase, at.x, at.y));
    }
    player.run_to_rest();
  }
}

// Grain is noise, which a PNG cannot shrink.
std::string encode_jpeg(const Image& image) {
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<size_t>(size));
  };
  stbi_write_jpg_to_func(append, &bytes, image.width(), image.height(), 4, image.values().data(), 88);
  return bytes;
}

}  // namespace

std::string preset_sheet(std::span<const Shipped> presets) {
  const HeadlessContext context;
  Image sheet({4 * kColumn, 2 * kColumn});
  std::array<int, 4> filled{};
  for (const Shipped& shipped : presets) {
    Player player(shipped.preset, Backend::kCpu, &context.api());
    dig_half(player);
    const Image frame =
        capture_frame(context.api(), player, {kColumn, kColumn * player.size().height / player.size().width});
    size_t column = 0;
    while (filled.at(column) + frame.height() > sheet.height()) ++column;
    for (int y = 0; y < frame.height(); ++y) {
      std::copy_n(&frame.at(0, y), kColumn, &sheet.at(static_cast<int>(column) * kColumn, filled[column]++));
    }
  }
  return encode_jpeg(sheet);
}

}  // namespace sandsweep::examples
