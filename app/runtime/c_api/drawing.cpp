// The calls of sandsweep.h that draw, and their options.
#include "app/runtime/c_api/boundary.hpp"

using namespace sandsweep;
using namespace sandsweep::boundary;

namespace {

static_assert(SANDSWEEP_VIEW_SPEED == static_cast<int>(View::kSpeed));
static_assert(SANDSWEEP_QUALITY_HIGH - SANDSWEEP_QUALITY_LOW == static_cast<int>(Quality::kHigh));
static_assert(SANDSWEEP_COLOURS_LINEAR == static_cast<int>(Colours::kLinear));
static_assert(SANDSWEEP_MOST_PRIZES == kMaxBuried);

// Nothing if the game left them all at zero.
template <size_t kCount>
std::optional<std::array<float, kCount>> floats_given(const float (&numbers)[kCount],
                                                      const char* if_not_finite) {
  std::array<float, kCount> copy{};
  std::copy_n(numbers, kCount, copy.begin());
  for (const float number : copy) require(std::isfinite(number), if_not_finite);
  return copy == std::array<float, kCount>{} ? std::nullopt : std::optional(copy);
}

HostTexture host_texture_of(const sandsweep_host_texture& given, bool in_steps) {
  if (given.name == 0) return {};
  require(given.flags < 2 * SANDSWEEP_TEXTURE_MIPMAPS, "a texture's flags must be from 0 to 15");
  require(given.aspect >= 0 && std::isfinite(given.aspect),
          "a texture's aspect must be finite, and not negative");
  require(!in_steps || given.name < SANDSWEEP_GAME_TEXTURE,
          "a texture's name must be under SANDSWEEP_GAME_TEXTURE");
  return {.name = given.name + (in_steps ? SANDSWEEP_GAME_TEXTURE : 0),
          .straight = (given.flags & SANDSWEEP_TEXTURE_PREMULTIPLIED) == 0,
          .linear = (given.flags & SANDSWEEP_TEXTURE_LINEAR) != 0,
          .keeps_outline = (given.flags & SANDSWEEP_TEXTURE_KEEPS_OUTLINE) != 0,
          .mipmaps = (given.flags & SANDSWEEP_TEXTURE_MIPMAPS) != 0,
          .region =
              floats_given(given.region, "a texture's region must be finite").value_or(HostTexture().region),
          .aspect = given.aspect};
}

DrawOptions options_of(const sandsweep_draw_options& wanted) {
  require(wanted.view >= SANDSWEEP_VIEW_SHADED && wanted.view <= SANDSWEEP_VIEW_SPEED,
          "view must be from 0 to 7");
  require(wanted.hide <= (SANDSWEEP_HIDE_BACKDROP | SANDSWEEP_HIDE_PRIZES), "hide must be from 0 to 3");
  require(wanted.quality >= SANDSWEEP_QUALITY_DEFAULT && wanted.quality <= SANDSWEEP_QUALITY_HIGH,
          "quality must be from 0 to 3");
  require(wanted.render_scale == 0 || (wanted.render_scale >= kLeastRenderScale && wanted.render_scale <= 1),
          "render_scale must be 0, or from 0.25 to 1");
  DrawOptions options{.view = static_cast<View>(wanted.view),
                      .backdrop = (wanted.hide & SANDSWEEP_HIDE_BACKDROP) == 0,
                      .prizes = (wanted.hide & SANDSWEEP_HIDE_PRIZES) == 0,
                      .only_changes = wanted.only_changes != 0};
  if (wanted.flip_y != 0) std::swap(options.top, options.bottom);
  if (wanted.quality != SANDSWEEP_QUALITY_DEFAULT)
    options.quality = static_cast<Quality>(wanted.quality - SANDSWEEP_QUALITY_LOW);
  if (wanted.render_scale != 0) options.render_scale = wanted.render_scale;
  return options;
}

Presentation presentation_of(const sandsweep_draw_options& wanted, bool in_steps) {
  const Size picture{wanted.picture_size[0], wanted.picture_size[1]};
  require(picture == Size{} ||
              (picture.shorter() >= 1 && std::max(picture.width, picture.height) <= kLargestPictureSide),
          "picture_size must be 0, or from 1 to 4096 each way");
  require(wanted.transparency >= 0 && wanted.transparency <= 1, "transparency must be from 0 to 1");
  require(wanted.soft_edge >= 0 && wanted.soft_edge <= 0.5F, "soft_edge must be from 0 to 0.5");
  require(wanted.colours >= SANDSWEEP_COLOURS_AUTO && wanted.colours <= SANDSWEEP_COLOURS_LINEAR,
          "colours must be from 0 to 2");
  return {.transform = floats_given(wanted.transform, "the transform must be finite"),
          .picture = picture,
          .opacity = 1 - wanted.transparency,
          .soft_edge = wanted.soft_edge,
          .colours = static_cast<Colours>(wanted.colours),
          .backdrop = host_texture_of(wanted.backdrop, in_steps)};
}

DrawTarget target_of(const sandsweep_draw_options& wanted, bool in_steps) {
  constexpr int32_t kFarthestPixel = 1 << 20;
  const auto [x, y, width, height] = wanted.viewport;
  require(std::min(x, y) >= -kFarthestPixel && std::min(width, height) >= 0 &&
              std::max({x, y, width, height}) <= kFarthestPixel,
          "the viewport's size must not be negative, nor any of its numbers beyond a million");
  const Rect viewport{x, y, x + width, y + height};
  require(!viewport.empty() || (wanted.framebuffer == 0 && wanted.texture == 0 && width == 0 && height == 0),
          "a named target needs a viewport with both a width and a height");
  require((wanted.texture == 0 && !in_steps) || (wanted.framebuffer == 0 && x == 0 && y == 0),
          "a picture in a texture names no framebuffer, and its viewport starts at 0, 0");
  require(!in_steps || (wanted.texture == 0 && std::max(width, height) <= kLargestPictureSide),
          "steps make their own texture, of at most 4096 each way");
  require(wanted.clip <= (SANDSWEEP_CLIP_SCISSOR | SANDSWEEP_CLIP_STENCIL), "clip must be from 0 to 3");
  return {.framebuffer = wanted.framebuffer,
          .viewport = viewport,
          .texture = wanted.texture,
          .scissors = (wanted.clip & SANDSWEEP_CLIP_SCISSOR) != 0,
          .stencils = (wanted.clip & SANDSWEEP_CLIP_STENCIL) != 0,
          .presentation = presentation_of(wanted, in_steps)};
}

void draw(sandsweep_player& handle, const Drawing& wanted) {
  handle.textures_version = 0;
  handle.player->draw(wanted.options, wanted.target);
  handle.textures_version = wanted.textures_version;
}

}  // namespace

Drawing boundary::drawing_of(const sandsweep_player& handle, const sandsweep_draw_options* given) {
  const sandsweep_draw_options wanted = widened(given);
  const bool in_steps = handle.config.draw_in_steps != 0;
  Drawing drawing{options_of(wanted), target_of(wanted, in_steps), wanted.textures_version};
  DrawOptions& options = drawing.options;
  for (size_t i = 0; i < kMaxBuried; ++i)
    options.prize_textures[i] = host_texture_of(wanted.prizes[i], in_steps);
  options.textures_changed =
      (any_named(options.prize_textures) || wanted.backdrop.name != 0) &&
      (wanted.textures_version == 0 || wanted.textures_version != handle.textures_version);
  options.only_changes = options.only_changes || in_steps;
  if (in_steps) drawing.target.texture = handle.steps_picture;
  return drawing;
}

sandsweep_result sandsweep_draw(sandsweep_player* player, const sandsweep_draw_options* options) {
  return with(player, [&](Player& /*dig*/) {
    require(player->config.draw_in_steps == 0, "this player draws through sandsweep_draw_steps");
    draw(*player, drawing_of(*player, options));
  });
}

sandsweep_result sandsweep_draw_steps(sandsweep_player* player,
                                      [[maybe_unused]] const sandsweep_draw_options* options,
                                      [[maybe_unused]] sandsweep_steps* steps) {
  return with(player, [&](Player& /*dig*/) {
    require(player->config.draw_in_steps != 0, "steps need `draw_in_steps` in the config");
#ifndef SANDSWEEP_NO_GL
    fill(steps, [&] {
      Drawing wanted = drawing_of(*player, options);
      require(!wanted.target.viewport.empty(), "steps need a viewport, which gives the picture's size");
      wanted.target.texture = player->steps_picture =
          player->recorder->picture(wanted.target.viewport.size());
      draw(*player, wanted);
      return player->recorder->hand_over();
    });
#endif
  });
}

int sandsweep_needs_draw(sandsweep_player* player, const sandsweep_draw_options* options) {
  bool needed = true;
  with(player, [&](const Player& dig) {
    const Drawing wanted = drawing_of(*player, options);
    needed = dig.needs_draw(wanted.options, wanted.target);
  });
  return needed ? 1 : 0;
}
