#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/editor/platform/imgui_compat.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

enum class Font : uint8_t { kText, kStrong, kSmall, kTitle };

ImFont* font_of(Font font);
float size_of(Font font);
// Call with any text before it is drawn. Characters that are new are baked for the next frame.
void need_glyphs(std::string_view text);

// ImGui's glyphs, baked again when the scale changes or new characters appear.
class FontAtlas {
 public:
  explicit FontAtlas(const gl::Api& api) : api_(api) {}

  [[nodiscard]] static bool has_new_glyphs();
  // Call between frames.
  void update(float scale);

 private:
  const gl::Api& api_;
  std::optional<gl::Texture> texture_;
  std::optional<std::string> chinese_font_;
  ImVector<ImWchar> ranges_;
  float scale_ = 0;
};

}  // namespace sandsweep::editor
