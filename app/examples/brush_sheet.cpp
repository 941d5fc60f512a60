#include "app/examples/brush_sheet.hpp"

#include <cmath>
#include <glm/glm.hpp>
#include <numbers>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "app/authoring/paint/noise.hpp"
#include "app/authoring/paint/stroke.hpp"
#include "embedded/fonts.hpp"
#include "presets/format/png.hpp"
#include "sim/sand/look.hpp"

namespace sandsweep::examples {
namespace {

constexpr int kCellWidth = 500;
constexpr int kCellHeight = 150;
// The canvas is of the reference size, so that the pour's slope is true. A cell shows its top.
constexpr Size kCanvas{sand::kReferenceSide, sand::kReferenceSide};
const sand::Look kLook;

glm::vec3 vector_of(Colour colour) { return {colour.r, colour.g, colour.b}; }

Pixel<uint8_t> opaque(glm::vec3 colour) {
  const glm::u8vec3 bytes(glm::clamp(colour + 0.5F, 0.0F, 255.0F));
  return {bytes.r, bytes.g, bytes.b, 255};
}

// From left to right, with the pressure rising from `lightest` to full.
void draw_wave(const Brush& brush, float lightest, TiledMap& layer) {
  Stroke stroke(brush, layer, {.seed = 3});
  for (int sample = 0; sample <= 100; ++sample) {
    const float along = static_cast<float>(sample) / 100;
    const glm::vec2 at(50 + 395 * along, 84 + 14 * std::sin(2 * std::numbers::pi_v<float> * along));
    stroke.add({.at = at, .pressure = glm::mix(lightest, 1.0F, std::min(1.3F * along, 1.0F))}, layer);
  }
  stroke.finish(layer);
}

TiledMap ridges() {
  TiledMap layer(kCanvas);
  for (int x = 50; x < 460; x += 28) {
    Stroke stroke({.size = 26, .flow = 0.45, .hardness = 0.2}, layer);
    for (const int y : {42, 134}) stroke.add({.at = {x, y}}, layer);
    stroke.finish(layer);
  }
  return layer;
}

// A plain stand-in for the sand shader, so that the sheet is the same with any GPU or none.
void shade(const TiledMap& layer, glm::ivec2 corner, Image& sheet) {
  const glm::vec3 light = glm::normalize(glm::vec3(-1, -1, 1.1F));
  const auto thickness = [&](int x, int y) { return static_cast<float>(layer.at(x, y)) / 65535; };
  for (int y = 1; y < kCellHeight; ++y) {
    for (int x = 1; x < kCellWidth; ++x) {
      // Thin sand is single grains.
      if (thickness(x, y) <= 0.1F * white_noise(x, y, 1)) continue;
      const glm::vec3 normal =
          glm::normalize(glm::vec3(thickness(x - 1, y) - thickness(x + 1, y),
                                   thickness(x, y - 1) - thickness(x, y + 1), 2.0F / sand::kUnitHeight));
      const float lit = 0.32F + 0.85F * std::max(glm::dot(normal, light), 0.0F);
      // Few levels keep the file small, and dithering between them reads as grain.
      const float level = std::floor(lit * 14 + white_noise(x, y, 2)) / 14;
      sheet.at(corner.x + x, corner.y + y) = opaque(vector_of(kLook.colour) * level);
    }
  }
}

void write_label(const std::string& text, glm::ivec2 pen, Image& sheet) {
  stbtt_fontinfo font{};
  stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(embedded::strong_font().data()), 0);
  const float scale = stbtt_ScaleForPixelHeight(&font, 19);
  for (const char letter : text) {
    Rect box;
    stbtt_GetCodepointBitmapBox(&font, letter, scale, scale, &box.left, &box.top, &box.right, &box.bottom);
    Grid<uint8_t> glyph({box.width(), box.height()});
    stbtt_MakeCodepointBitmap(&font, glyph.values().data(), box.width(), box.height(), box.width(), scale,
                              scale, letter);
    for (int y = 0; y < box.height(); ++y) {
      for (int x = 0; x < box.width(); ++x) {
        Pixel<uint8_t>& pixel = sheet.at(pen.x + box.left + x, pen.y + box.top + y);
        pixel = opaque(glm::mix(glm::vec3(pixel.r, pixel.g, pixel.b), glm::vec3(240),
                                static_cast<float>(glyph.at(x, y)) / 255));
      }
    }
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, letter, &advance, nullptr);
    pen.x += static_cast<int>(std::lround(static_cast<float>(advance) * scale));
  }
}

}  // namespace

std::string brush_sheet_png() {
  const auto cells = static_cast<int>(builtin_brushes().size() + kPaintModeNames.size() - 1);
  Image sheet({2 * kCellWidth, (cells + 1) / 2 * kCellHeight + 10}, opaque(vector_of(kLook.backdrop)));
  int cell = 0;
  const auto show = [&](const std::string& label, const TiledMap& layer) {
    const glm::ivec2 corner(cell % 2 * kCellWidth, cell / 2 * kCellHeight);
    shade(layer, corner, sheet);
    write_label(label, corner + glm::ivec2(16, 26), sheet);
    ++cell;
  };
  for (const Brush& brush : builtin_brushes()) {
    TiledMap layer(kCanvas);
    draw_wave(brush, 0.1F, layer);
    show(brush.name, layer);
  }
  for (size_t mode = 1; mode < kPaintModeNames.size(); ++mode) {
    TiledMap layer = ridges();
    draw_wave({.mode = static_cast<PaintMode>(mode), .size = 56, .flow = 0.7}, 1, layer);
    show(std::string("Mode: ") + kPaintModeNames[mode], layer);
  }
  return encode_png(sheet);
}

}  // namespace sandsweep::examples
