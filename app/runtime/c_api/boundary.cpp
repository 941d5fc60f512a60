#include "app/runtime/c_api/boundary.hpp"

#include <new>

#include "presets/format/text.hpp"

#ifndef SANDSWEEP_NO_GL
#include "render/gl/api.hpp"
#endif

namespace sandsweep::boundary {

void copy_text(std::string_view text, std::span<char> out) {
  if (!out.empty()) out[utf8_start(text, out.size() - 1).copy(out.data(), out.size())] = '\0';
}

void refuse_new_field() {
  throw TooNewError(message("api.new_field", "the struct sets a field that this runtime lacks"));
}

void begin_dig(sandsweep_player& handle) {
  handle.input.begin(*handle.player);
  handle.polled = {};
  if (handle.config.record != 0) handle.player->record_into(&handle.recording.emplace());
}

Drawing drawing_of(const sandsweep_draw_options* given) {
  constexpr int32_t kFarthestPixel = 1 << 20;
  const sandsweep_draw_options wanted = widened(given);
  require(wanted.view >= SANDSWEEP_VIEW_SHADED && wanted.view <= SANDSWEEP_VIEW_SPEED,
          "view must be from 0 to 7");
  require(wanted.hide <= (SANDSWEEP_HIDE_BACKDROP | SANDSWEEP_HIDE_PRIZES), "hide must be from 0 to 3");
  require(wanted.quality >= SANDSWEEP_QUALITY_DEFAULT && wanted.quality <= SANDSWEEP_QUALITY_HIGH,
          "quality must be from 0 to 3");
  require(wanted.render_scale == 0 || (wanted.render_scale >= kLeastRenderScale && wanted.render_scale <= 1),
          "render_scale must be 0, or from 0.25 to 1");
  const auto [x, y, width, height] = wanted.viewport;
  require(std::min(x, y) >= -kFarthestPixel && std::min(width, height) >= 0 &&
              std::max({x, y, width, height}) <= kFarthestPixel,
          "the viewport's size must not be negative, nor any of its numbers beyond a million");
  const DrawTarget target{wanted.framebuffer, {x, y, x + width, y + height}};
  require(!target.viewport.empty() || (wanted.framebuffer == 0 && width == 0 && height == 0),
          "a named target needs a viewport with both a width and a height");

  DrawOptions options{.view = static_cast<View>(wanted.view),
                      .backdrop = (wanted.hide & SANDSWEEP_HIDE_BACKDROP) == 0,
                      .prizes = (wanted.hide & SANDSWEEP_HIDE_PRIZES) == 0,
                      .only_changes = wanted.only_changes != 0};
  if (wanted.flip_y != 0) std::swap(options.top, options.bottom);
  if (wanted.quality != SANDSWEEP_QUALITY_DEFAULT)
    options.quality = static_cast<Quality>(wanted.quality - SANDSWEEP_QUALITY_LOW);
  if (wanted.render_scale != 0) options.render_scale = wanted.render_scale;
  return {options, target};
}

sandsweep_result report_exception(std::span<char> message) {
  const auto failure = [&](sandsweep_result result, const std::exception& error) {
    copy_text(error.what(), message);
    return result;
  };
  try {
    throw;
  } catch (const TooNewError& error) {
    return failure(SANDSWEEP_TOO_NEW, error);
  } catch (const InputError& error) {
    return failure(SANDSWEEP_MALFORMED, error);
#ifndef SANDSWEEP_NO_GL
  } catch (const gl::Error& error) {
    return failure(SANDSWEEP_GL_FAILED, error);
#endif
  } catch (const std::invalid_argument& error) {
    return failure(SANDSWEEP_BAD_ARGUMENT, error);
  } catch (const std::bad_alloc& error) {
    return failure(SANDSWEEP_OUT_OF_MEMORY, error);
  } catch (const std::exception& error) {
    return failure(SANDSWEEP_FAILED, error);
  } catch (...) {
    copy_text("the game's own callback threw an exception", message);
    return SANDSWEEP_FAILED;
  }
}

}  // namespace sandsweep::boundary
