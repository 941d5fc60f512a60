#pragma once

#include "tests/runtime/c_handle.hpp"

// What the tests of drawing through the C API share.
namespace sandsweep::c_api {

inline constexpr int kSide = 96;  // As picture_of() draws.

inline sandsweep_draw_options whole_view(sandsweep_draw_options options = {}) {
  options.size = sizeof options;
  options.viewport[2] = options.viewport[3] = kSide;
  return options;
}

// In levels of 255, over all four channels.
inline double mean_difference(const Image& a, const Image& b) {
  REQUIRE(a.size() == b.size());
  double sum = 0;
  for (size_t i = 0; i < a.values().size(); ++i) {
    const Pixel<uint8_t> p = a.values()[i];
    const Pixel<uint8_t> q = b.values()[i];
    sum += std::abs(p.r - q.r) + std::abs(p.g - q.g) + std::abs(p.b - q.b) + std::abs(p.a - q.a);
  }
  return sum / 4 / static_cast<double>(a.values().size());
}

// Every corner differs, and its left half is translucent.
inline Image card(uint8_t blue = 0, Size size = {32, 32}) {
  Image image(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      image.at(x, y) = {static_cast<uint8_t>(255 * x / size.width),
                        static_cast<uint8_t>(255 * y / size.height), blue,
                        static_cast<uint8_t>(x < size.width / 2 ? 160 : 255)};
    }
  }
  return image;
}

inline void swap_prize(const Handle& player, const Image& picture) {
  REQUIRE(sandsweep_set_prize_rgba(player.get(), 0, reinterpret_cast<const uint8_t*>(picture.values().data()),
                                   picture.width(), picture.height()) == SANDSWEEP_OK);
}

// Part of its prize shows, and its sand or water is still moving.
inline Handle under_way(const Preset& preset, const sandsweep_config& config) {
  Handle player = create(preset, config);
  queue(player, scenes::stroke(kCanvas, {10, 64}, {118, 70}, 4));
  advance_to(player, 20);
  return player;
}

inline sandsweep_config with_gl(int32_t waived = 0) {
  scenes::shared_gl();
  return {.backend = SANDSWEEP_BACKEND_CPU,
          .get_gl_function = HeadlessContext::get_function,
          .waive_gl_state = waived};
}

inline Preset big_prize(Preset preset) {
  preset.prizes = {scenes::coin(0.9)};
  return preset;
}

}  // namespace sandsweep::c_api
