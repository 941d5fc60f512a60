#include "app/publish/drawing/lettering.hpp"

#include <cmath>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "app/publish/drawing/chinese_font.hpp"
#include "app/publish/drawing/shapes.hpp"
#include "embedded/fonts.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::publish {
namespace {

// Its `data` is null if it cannot be read.
stbtt_fontinfo face_in(std::string_view bytes) {
  stbtt_fontinfo face{};
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  const int start = bytes.empty() ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
  return start >= 0 && stbtt_InitFont(&face, data, start) != 0 ? face : stbtt_fontinfo{};
}

const stbtt_fontinfo& latin_face(bool strong) {
  static const stbtt_fontinfo kText = face_in(embedded::text_font());
  static const stbtt_fontinfo kStrong = face_in(embedded::strong_font());
  return strong ? kStrong : kText;
}

const stbtt_fontinfo& chinese_face() {
  static const std::string kBytes = read_chinese_font();
  static const stbtt_fontinfo kFace = face_in(kBytes);
  return kFace;
}

// Takes the first character from `text`.
int take_code_point(std::string_view& text) {
  constexpr int kUnreadable = 0xFFFD;
  const size_t length = utf8_length(text);
  int code = static_cast<uint8_t>(text[0]) & (length == 1 ? 0x7F : 0x7F >> length);
  for (size_t at = 1; at < length; ++at) code = code << 6 | (static_cast<uint8_t>(text[at]) & 0x3F);
  text.remove_prefix(std::max<size_t>(length, 1));
  return length == 0 ? kUnreadable : code;
}

struct Letter {
  const stbtt_fontinfo* face;
  int glyph;  // 0 is the box.
  float scale;
  float advance;
};

// In pixels. All faces share it, so that their letters match.
float em_of(const TextStyle& style) {
  const stbtt_fontinfo* latin = &latin_face(style.strong);
  return stbtt_ScaleForPixelHeight(latin, static_cast<float>(style.size)) /
         stbtt_ScaleForMappingEmToPixels(latin, 1);
}

std::vector<Letter> letters_of(std::string_view text, const TextStyle& style) {
  std::vector<Letter> letters;
  while (!text.empty()) {
    const int code = take_code_point(text);
    const auto is_in = [code](const stbtt_fontinfo& face) {
      return face.data != nullptr && stbtt_FindGlyphIndex(&face, code) != 0;
    };
    const stbtt_fontinfo* face = &latin_face(style.strong);
    if (!is_in(*face) && is_in(chinese_face())) face = &chinese_face();
    const int glyph = stbtt_FindGlyphIndex(face, code);
    const float scale = stbtt_ScaleForMappingEmToPixels(face, em_of(style));
    int advance = 0;
    stbtt_GetGlyphHMetrics(face, glyph, &advance, nullptr);
    letters.push_back({face, glyph, scale, static_cast<float>(advance) * scale});
  }
  return letters;
}

float width_of(const std::vector<Letter>& letters) {
  float width = 0;
  for (const Letter& letter : letters) width += letter.advance;
  return width;
}

void draw_letter(const Letter& letter, float pen, int baseline, Colour colour, Image& picture) {
  const float shift = pen - std::floor(pen);
  Rect box;
  stbtt_GetGlyphBitmapBoxSubpixel(letter.face, letter.glyph, letter.scale, letter.scale, shift, 0, &box.left,
                                  &box.top, &box.right, &box.bottom);
  if (box.empty()) return;
  Grid<uint8_t> ink(box.size());
  stbtt_MakeGlyphBitmapSubpixel(letter.face, ink.values().data(), box.width(), box.height(), box.width(),
                                letter.scale, letter.scale, shift, 0, letter.glyph);
  for (int y = 0; y < box.height(); ++y) {
    for (int x = 0; x < box.width(); ++x) {
      tint(picture, static_cast<int>(std::floor(pen)) + box.left + x, baseline + box.top + y, colour,
           ink.at(x, y) / 255.0);
    }
  }
}

}  // namespace

int text_width(std::string_view text, const TextStyle& style) {
  return static_cast<int>(std::ceil(width_of(letters_of(text, style))));
}

void write_text(std::string_view text, const TextStyle& style, const Rect& box, Image& picture) {
  std::vector<Letter> letters = letters_of(text, style);
  const auto room = static_cast<float>(box.width());
  if (width_of(letters) > room) {
    const Letter ellipsis = letters_of("…", style).front();
    while (!letters.empty() && width_of(letters) + ellipsis.advance > room) letters.pop_back();
    if (ellipsis.advance <= room) letters.push_back(ellipsis);
  }
  constexpr float kCapitalHeight = 0.727F;  // Inter's, in ems.
  const auto baseline = static_cast<int>(
      std::lround((static_cast<float>(box.top + box.bottom) + kCapitalHeight * em_of(style)) / 2));
  float pen = static_cast<float>(box.left) + static_cast<float>(style.align) * (room - width_of(letters));
  for (const Letter& letter : letters) {
    draw_letter(letter, pen, baseline, style.colour, picture);
    pen += letter.advance;
  }
}

bool can_write(std::string_view text) {
  return std::ranges::none_of(letters_of(text, {}), [](const Letter& letter) { return letter.glyph == 0; });
}

}  // namespace sandsweep::publish
