#pragma once

#include <cstring>
#include <map>

#include "app/publish/engines/program_catalogue.hpp"
#include "render/gl/geometry.hpp"
#include "render/gl/host_state.hpp"
#include "render/gl/program.hpp"
#include "tests/runtime/c_handle.hpp"

namespace sandsweep::c_api {

inline const std::map<uint32_t, publish::CataloguedProgram>& catalogue() {
  static const auto kCatalogue = publish::program_catalogue();
  return kCatalogue;
}

// An engine that knows only sandsweep.h and the catalogue, and is as strict as Vulkan about a texture's uses.
class StepEngine {
 public:
  Image draw(const Handle& player, const sandsweep_draw_options& options) {
    sandsweep_steps steps{.size = sizeof steps};
    REQUIRE(sandsweep_draw_steps(player.get(), &options, &steps) == SANDSWEEP_OK);
    const gl::HostState host(api_);
    bytes_ = steps.bytes;
    for (const sandsweep_step& step : std::span(steps.steps, static_cast<size_t>(steps.count))) take(step);
    REQUIRE(draws_left_ == 0);
    REQUIRE(api_.GetError() == GL_NO_ERROR);
    const gl::Texture& picture = textures_.at(steps.picture).texture;
    const gl::Framebuffer framebuffer({&picture});
    return gl::read_pixels(api_, picture.size());
  }

  [[nodiscard]] size_t texture_count() const { return textures_.size(); }

  std::map<uint32_t, GLuint> game_textures;

 private:
  struct Held {
    gl::Texture texture;
    uint32_t uses;
  };

  template <typename Value>
  [[nodiscard]] std::span<const Value> part(const sandsweep_part& of) const {
    return {reinterpret_cast<const Value*>(bytes_ + of.offset), of.size / sizeof(Value)};
  }

  [[nodiscard]] const gl::Texture* used_as(uint32_t name, uint32_t use) const {
    if (name == 0) return nullptr;
    REQUIRE((textures_.at(name).uses & use) == use);
    return &textures_.at(name).texture;
  }

  void take(const sandsweep_step& step) {
    constexpr std::array kFormats{
        gl::kRgba8, gl::kRg8,      gl::kR8,       gl::Format{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
        gl::kR32ui, gl::kRgba16ui, gl::kRgba32ui, gl::kDepth16};
    REQUIRE((step.kind == SANDSWEEP_STEP_DRAW) == (draws_left_ > 0));
    const uint32_t name = step.textures[0];
    const auto [left, top, width, height] = step.rect;
    if (step.kind == SANDSWEEP_STEP_CREATE) {
      REQUIRE_FALSE(textures_.contains(name));
      textures_.emplace(
          name, Held{{api_, {width, height}, kFormats.at(static_cast<size_t>(step.format))}, step.flags});
    } else if (step.kind == SANDSWEEP_STEP_DELETE) {
      REQUIRE(textures_.erase(name) == 1);
    } else if (step.kind == SANDSWEEP_STEP_UPLOAD) {
      textures_.at(name).texture.upload({left, top, left + width, top + height},
                                        part<char>(step.bytes).data());
    } else if (step.kind == SANDSWEEP_STEP_MIPMAPS) {
      REQUIRE(catalogue().contains(step.program));
      used_as(name, SANDSWEEP_CREATE_MIPMAPS)->make_mipmaps();
    } else if (step.kind == SANDSWEEP_STEP_PASS) {
      begin(step);
    } else {
      --draws_left_;
      draw(step);
    }
  }

  void begin(const sandsweep_step& step) {
    const auto target = [&](size_t i) { return used_as(step.textures[i], SANDSWEEP_CREATE_TARGET); };
    framebuffer_ = target(1) != nullptr ? gl::Framebuffer({target(0), target(1)}, target(2))
                                        : gl::Framebuffer({target(0)}, target(2));
    framebuffer_->bind();
    const float* colours = part<float>(step.bytes).data();
    if ((step.flags & SANDSWEEP_CLEAR_FIRST) != 0) api_.ClearBufferfv(GL_COLOR, 0, colours);
    if ((step.flags & SANDSWEEP_CLEAR_SECOND) != 0) api_.ClearBufferfv(GL_COLOR, 1, colours + 4);
    // An engine need not store depths.
    REQUIRE(((step.flags & SANDSWEEP_CLEAR_DEPTHS) != 0) == (target(2) != nullptr));
    if (target(2) != nullptr) gl::begin_depth_test(api_);
    draws_left_ = step.draw_count;
  }

  void bind_textures(const sandsweep_step& step) const {
    for (int unit = 0; unit < 10; ++unit) {
      const uint32_t name = step.textures[unit];
      const uint32_t how = step.sampling[unit];
      if (name == 0 || name >= SANDSWEEP_GAME_TEXTURE) {
        gl::bind_texture(api_, name == 0 ? 0 : game_textures.at(name - SANDSWEEP_GAME_TEXTURE), unit);
        continue;
      }
      textures_.at(name).texture.bind(unit);
      const GLint filter = (how & SANDSWEEP_SAMPLE_NEAREST) != 0 ? GL_NEAREST : GL_LINEAR;
      const GLint wrap = (how & SANDSWEEP_SAMPLE_REPEAT) != 0 ? GL_REPEAT : GL_CLAMP_TO_EDGE;
      api_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
      api_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                         (how & SANDSWEEP_SAMPLE_MIPMAPS) != 0 ? GL_LINEAR_MIPMAP_LINEAR : filter);
      api_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
      api_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    }
  }

  void use_program(const sandsweep_step& step) {
    const publish::CataloguedProgram& text = catalogue().at(step.program);
    std::array<const char*, 10> names{};
    for (size_t i = 0; i < text.samplers.size(); ++i) names[i] = text.samplers[i].c_str();
    const auto [a, b, c, d, e, f, g, h, i, j] = names;
    const gl::Program program(api_, text.vertex, text.fragment, {a, b, c, d, e, f, g, h, i, j});
    const std::span constants = part<float>(step.bytes);
    const std::string_view declaration = "vec4 values[";
    const std::string both = text.vertex + text.fragment;
    const size_t at = both.find(declaration);
    const size_t values = at == std::string::npos ? 0 : 4 * std::stoul(both.substr(at + declaration.size()));
    program.use(constants.first(std::min(values, constants.size())),
                constants.subspan(std::min(values, constants.size())));
  }

  void draw(const sandsweep_step& step) {
    use_program(step);
    bind_textures(step);
    gl::blend_over(api_);
    for (const auto& [flag, name] : {std::pair<uint32_t, GLenum>{SANDSWEEP_DRAW_BLEND, GL_BLEND},
                                     {SANDSWEEP_DRAW_DEPTH, GL_DEPTH_TEST},
                                     {SANDSWEEP_DRAW_CULL, GL_CULL_FACE}})
      ((step.flags & flag) != 0 ? api_.Enable : api_.Disable)(name);
    const gl::VertexArray layout(api_);
    const gl::Buffer vertices(api_);
    const gl::Buffer indices(api_);
    api_.BindVertexArray(layout.name());
    gl::stream(GL_ARRAY_BUFFER, vertices, part<float>(step.vertices));
    size_t stride = 0;
    for (const int32_t count : step.attributes) stride += sizeof(float) * static_cast<size_t>(count);
    size_t offset = 0;
    for (GLuint location = 0; location < 4 && step.attributes[location] > 0; ++location) {
      gl::set_attribute(api_, location, step.attributes[location], GL_FLOAT, stride, offset);
      offset += sizeof(float) * static_cast<size_t>(step.attributes[location]);
    }
    if (step.indices.size == 0)
      return api_.DrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(step.vertices.size / stride));
    gl::stream(GL_ELEMENT_ARRAY_BUFFER, indices, part<uint32_t>(step.indices));
    api_.DrawElements(GL_TRIANGLES, static_cast<GLsizei>(step.indices.size / 4), GL_UNSIGNED_INT, nullptr);
  }

  const gl::Api& api_ = scenes::shared_gl();
  std::shared_ptr<gl::Library> programs_ = api_.library();
  std::map<uint32_t, Held> textures_;
  std::optional<gl::Framebuffer> framebuffer_;
  const uint8_t* bytes_ = nullptr;
  int draws_left_ = 0;
};

}  // namespace sandsweep::c_api
