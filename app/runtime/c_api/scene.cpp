// The calls of sandsweep.h that change the picture, or hand its parts to an engine that draws by itself.
#include "app/runtime/c_api/boundary.hpp"
#include "presets/format/png.hpp"
#include "sim/core/digest.hpp"

using namespace sandsweep;
using namespace sandsweep::boundary;

namespace {

static_assert(sizeof(water::Mesh::Vertex) == 6 * sizeof(float));

size_t prize_index(const Player& dig, int32_t index) {
  require(index >= 0 && static_cast<size_t>(index) < dig.prizes().size(),
          "the index must be less than the preset's number of prizes");
  return static_cast<size_t>(index);
}

sandsweep_picture picture_of(const Image* image) {
  if (image == nullptr) return {};
  return {reinterpret_cast<const uint8_t*>(image->values().data()), image->width(), image->height()};
}

template <typename Make>
std::shared_ptr<const Image> shared_picture(const sandsweep_player& handle, uint64_t key, const Make& make) {
  PictureStore& store = handle.shared->pictures;
  const std::shared_ptr<const Image> found = store.find(key);
  return found ? found : store.share(key, make());
}

[[noreturn]] void refuse_key(const char* key) {
  throw std::invalid_argument(std::string(key) + ": this kind of preset has no such key");
}

// Null if this medium has none, though another has the key.
const Image* texture_in(const Settings& settings, const char* key) {
  bool known = false;
  for (const MediumFormat* format : medium_formats()) {
    for (const TextureSetting& texture : format->textures()) {
      if (texture.key == key && format == &format_of(settings)) return texture.of(settings).get();
      known = known || texture.key == key;
    }
  }
  if (!known) refuse_key(key);
  return nullptr;
}

}  // namespace

sandsweep_result sandsweep_get_prize(sandsweep_player* player, int32_t index, sandsweep_prize* prize) {
  return with(player, [&](const Player& dig) {
    const size_t at = prize_index(dig, index);
    const Size canvas = dig.size();
    const Placement frame = place(dig.prizes()[at], canvas);
    fill(prize, [&] {
      return sandsweep_prize{.picture = picture_of(dig.prizes()[at].image.get()),
                             .left = frame.left / canvas.width,
                             .top = frame.top / canvas.height,
                             .width = frame.width / canvas.width,
                             .height = frame.height / canvas.height,
                             .progress = dig.reveal().progress(at),
                             .angle = dig.prizes()[at].angle};
    });
  });
}

sandsweep_result sandsweep_set_prize_png(sandsweep_player* player, int32_t index, const void* png,
                                         size_t png_size) {
  return with(player, [&](Player& dig) {
    const size_t at = prize_index(dig, index);
    const std::string_view bytes = bytes_of(png, png_size);
    dig.show_prize(at, shared_picture(*player, digest(bytes),
                                      [&] { return to_8_bits(decode_png(bytes, kMaxCanvasSide)); }));
  });
}

sandsweep_result sandsweep_set_prize_rgba(sandsweep_player* player, int32_t index, const uint8_t* rgba,
                                          int32_t width, int32_t height) {
  return with(player, [&](Player& dig) {
    const size_t at = prize_index(dig, index);
    require(rgba != nullptr, "rgba must not be null");
    require(std::min(width, height) >= 1 && std::max(width, height) <= kMaxCanvasSide,
            "each side of the picture must be from 1 to 2048");
    const size_t size = Size{width, height}.area() * sizeof(Pixel<uint8_t>);
    dig.show_prize(at, shared_picture(*player, digest_bytes(rgba, size, static_cast<uint64_t>(width)), [&] {
                     Image image({width, height});
                     std::memcpy(static_cast<void*>(image.values().data()), rgba, size);
                     return image;
                   }));
  });
}

sandsweep_result sandsweep_get_field(sandsweep_player* player, sandsweep_field* field) {
  return with(player, [&](Player& dig) {
    fill(field, [&] {
      std::span<const Rect> changed;
      player->changed.reserve(most_rects(dig.size()));
      const Grid<uint16_t>& thickness = dig.bed().field(changed);
      player->changed.clear();
      for (const Rect& rect : changed)
        player->changed.push_back({rect.left, rect.top, rect.width(), rect.height()});
      return sandsweep_field{.width = thickness.width(),
                             .height = thickness.height(),
                             .changed_count = static_cast<int32_t>(changed.size()),
                             .thickness = thickness.values().data(),
                             .changed = player->changed.data()};
    });
  });
}

sandsweep_result sandsweep_read_thickness(sandsweep_player* player, uint16_t* thickness, size_t count) {
  return with(player, [&](Player& dig) {
    const Grid<uint16_t> field = dig.thickness();
    require(thickness != nullptr && count >= field.values().size(),
            "thickness must have room for width * height values");
    std::copy(field.values().begin(), field.values().end(), thickness);
  });
}

sandsweep_result sandsweep_get_mesh(sandsweep_player* player, sandsweep_mesh* mesh) {
  return with(player, [&](Player& dig) {
    fill(mesh, [&] {
      const water::Mesh& surface = dig.liquid().mesh();
      const Vec3 tank = dig.liquid().tank();
      return sandsweep_mesh{
          .vertex_count = static_cast<int32_t>(surface.vertices.size()),
          .index_count = static_cast<int32_t>(surface.indices.size()),
          .tank = {static_cast<float>(tank.x), static_cast<float>(tank.y), static_cast<float>(tank.z)},
          .vertices = reinterpret_cast<const float*>(surface.vertices.data()),
          .indices = surface.indices.data()};
    });
  });
}

sandsweep_result sandsweep_get_particles(sandsweep_player* player, sandsweep_particles* particles) {
  return with(player, [&](const Player& dig) {
    fill(particles, [&] {
      const water::Particles all = dig.liquid().particles();
      return sandsweep_particles{.count = static_cast<int32_t>(all.size()),
                                 .x = all.x.data(),
                                 .y = all.y.data(),
                                 .z = all.z.data(),
                                 .vx = all.vx.data(),
                                 .vy = all.vy.data(),
                                 .vz = all.vz.data(),
                                 .density = all.density.data()};
    });
  });
}

sandsweep_result sandsweep_get_setting(sandsweep_player* player, const char* key, double values[3]) {
  return with(player, [&](const Player& dig) {
    require(values != nullptr, "values must not be null");
    require(key != nullptr, "key must not be null");
    const Setting<Settings>* setting = find_setting(dig.settings(), key);
    if (setting == nullptr) refuse_key(key);
    const std::array numbers = numbers_of(setting->of(dig.settings()));
    std::copy(numbers.begin(), numbers.end(), values);
  });
}

sandsweep_result sandsweep_set_setting(sandsweep_player* player, const char* key, const double values[3]) {
  return with(player, [&](Player& dig) {
    require(values != nullptr, "values must not be null");
    require(key != nullptr, "key must not be null");
    Settings settings = dig.settings();
    const Setting<Settings>* setting = find_setting(settings, key);
    if (setting == nullptr) refuse_key(key);
    if (setting->object() != "look" && setting->object() != "camera")
      throw std::invalid_argument(std::string(key) +
                                  ": only the look and the camera can change during a dig");
    set_numbers({*setting, setting->in(settings)}, {values[0], values[1], values[2]});
    if (settings != dig.settings()) dig.set_settings(settings);
  });
}

sandsweep_result sandsweep_get_texture(sandsweep_player* player, const char* key,
                                       sandsweep_picture* texture) {
  return with(player, [&](const Player& dig) {
    require(texture != nullptr, "texture must not be null");
    require(key != nullptr, "key must not be null");
    *texture = picture_of(texture_in(dig.settings(), key));
  });
}
