#include "app/examples/preset_sheet.hpp"

#include "app/publish/offscreen/context.hpp"
#include "app/tuning/feel/dig_runner.hpp"

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace sandsweep::examples {
namespace {

constexpr int kSheetCell = 540;
constexpr int kSheetColumns = 3;

// As a typical player digs it, until most of the prize shows.
void dig_part_way(const Preset& preset, Player& player) {
  const JobControl control;
  player.queue(feel::DigRunner(preset, control).dig({feel::Style::kTypical, 1, 0}).gesture);
  while (player.reveal().progress() < 0.62 && !player.finished()) player.run_to(player.tick() + 1);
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
  const int rows = (static_cast<int>(presets.size()) + kSheetColumns - 1) / kSheetColumns;
  Image sheet({kSheetColumns * kSheetCell, rows * kSheetCell});
  int cell = 0;
  for (const Shipped& shipped : presets) {
    Player player(shipped.preset, Backend::kCpu, &context.api());
    dig_part_way(shipped.preset, player);
    const Image frame = capture_frame(context.api(), player,
                                      {kSheetCell, kSheetCell * player.size().height / player.size().width});
    // A tall one shows its middle.
    const int top = (frame.height() - kSheetCell) / 2;
    for (int y = 0; y < kSheetCell; ++y)
      std::copy_n(&frame.at(0, top + y), kSheetCell,
                  &sheet.at(cell % kSheetColumns * kSheetCell, cell / kSheetColumns * kSheetCell + y));
    ++cell;
  }
  return encode_jpeg(sheet);
}

}  // namespace sandsweep::examples
