#include "app/editor/ui/fonts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/publish/drawing/chinese_font.hpp"
#include "embedded/fonts.hpp"
#include "embedded/icons.hpp"

namespace sandsweep::editor {
namespace {

constexpr std::array<float, 4> kSizes{16, 16, 14.5F, 20};
constexpr std::array<ImWchar, 3> kIconRange{0xF000, 0xF2FF, 0};

struct Glyphs {
  ImFontGlyphRangesBuilder wanted;
  bool grown = true;
  bool beyond_latin = false;
  float scale = 1;
};

Glyphs& glyphs() {
  static Glyphs all;
  return all;
}

void add_font(std::string_view bytes, float size, const ImWchar* ranges, bool merge) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
  config.OversampleH = 2;
  config.RasterizerMultiply = 1.1F;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                             size, &config, ranges);
}

}  // namespace

ImFont* font_of(Font font) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)]; }

float size_of(Font font) { return std::round(kSizes[static_cast<size_t>(font)] * glyphs().scale); }

void need_glyphs(std::string_view text) {
  for (size_t i = 0; i + 1 < text.size(); ++i) {
    const auto byte = [&](size_t offset) {
      return i + offset < text.size() ? static_cast<uint8_t>(text[i + offset]) : 0;
    };
    if (byte(0) < 0xC0 || byte(0) >= 0xF0) continue;
    const int two_bytes = (byte(0) & 0x1F) << 6 | (byte(1) & 0x3F);
    const auto code = static_cast<ImWchar>(byte(0) < 0xE0 ? two_bytes : two_bytes << 6 | (byte(2) & 0x3F));
    if (glyphs().wanted.GetBit(code) || (code >= kIconRange[0] && code <= kIconRange[1])) continue;
    glyphs().wanted.AddChar(code);
    glyphs().grown = true;
    glyphs().beyond_latin = glyphs().beyond_latin || code >= 0x2E80;
  }
}

bool FontAtlas::has_new_glyphs() { return glyphs().grown; }

void FontAtlas::update(float scale) {
  if (!glyphs().grown && scale == scale_) return;
  glyphs().grown = false;
  glyphs().scale = scale_ = scale;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  glyphs().wanted.AddRanges(atlas.GetGlyphRangesDefault());
  glyphs().wanted.AddText("θσ…←→“”’");
  ranges_.clear();
  glyphs().wanted.BuildRanges(&ranges_);
  if (glyphs().beyond_latin && !chinese_font_) chinese_font_ = publish::read_chinese_font();

  atlas.Clear();
  for (const Font font : {Font::kText, Font::kStrong, Font::kSmall, Font::kTitle}) {
    const bool strong = font == Font::kStrong || font == Font::kTitle;
    add_font(strong ? embedded::strong_font() : embedded::text_font(), size_of(font), ranges_.Data, false);
    if (font != Font::kTitle)
      add_font(embedded::icon_font(), std::round(size_of(font) * 0.86F), kIconRange.data(), true);
    if (chinese_font_ && !chinese_font_->empty()) add_font(*chinese_font_, size_of(font), ranges_.Data, true);
  }
  unsigned char* texels = nullptr;
  Size size;
  atlas.GetTexDataAsRGBA32(&texels, &size.width, &size.height);
  texture_.emplace(api_, size, gl::kRgba8, texels);
  atlas.SetTexID(texture_id(texture_->name()));
}

}  // namespace sandsweep::editor
