#include "app/authoring/import/pictures/layer_stack.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "app/authoring/import/binary/byte_reader.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

using Deep = Pixel<uint16_t>;

constexpr float kFull = 65535;
constexpr int64_t kMostOpenPixels = int64_t{1} << 28;  // 2 GiB.
constexpr int64_t kMostMixedPixels = 2'000'000'000;

float share_of(uint16_t level) { return static_cast<float>(level) / kFull; }
uint16_t level_of(float share) {
  return static_cast<uint16_t>(std::lrint(std::clamp(share, 0.0F, 1.0F) * kFull));
}

void collect_names(const std::vector<PictureLayer>& layers, std::vector<std::string>& names) {
  for (const PictureLayer& layer : layers) {
    names.push_back(layer.name);
    collect_names(layer.children, names);
  }
}

// Gives the layers their unique names, and leaves visible only what should show. Returns whether any does.
bool choose(std::vector<PictureLayer>& layers, std::span<const std::string>& names,
            std::span<const std::string> chosen, bool inherited) {
  bool any = false;
  for (PictureLayer& layer : layers) {
    layer.name = names.front();
    names = names.subspan(1);
    const bool named = std::find(chosen.begin(), chosen.end(), layer.name) != chosen.end();
    const bool shows = named || (inherited && layer.visible);
    layer.visible = choose(layer.children, names, chosen, shows) || shows;
    layer.chosen = named;
    any = any || layer.visible;
  }
  return any;
}

float mixed(Mixing mixing, float below, float above) {
  switch (mixing) {
    case Mixing::kMultiply:
      return below * above;
    case Mixing::kScreen:
      return below + above - below * above;
    case Mixing::kOverlay:
      return below <= 0.5F ? 2 * below * above : 1 - 2 * (1 - below) * (1 - above);
    case Mixing::kDarken:
      return std::min(below, above);
    case Mixing::kLighten:
      return std::max(below, above);
    case Mixing::kAdd:
      return std::min(below + above, 1.0F);
    case Mixing::kSubtract:
      return std::max(below - above, 0.0F);
    case Mixing::kDifference:
      return std::abs(below - above);
    default:
      return above;
  }
}

// Source-over from the W3C's Compositing and Blending, or source-atop if `keep_alpha`.
void mix_pixel(Deep& below, const Deep& above, float opacity, Mixing mixing, bool keep_alpha) {
  const float cover = share_of(above.a) * opacity;
  if (cover == 0) return;
  const float ground = keep_alpha ? 1 : share_of(below.a);
  const float total = cover + ground * (1 - cover);
  for (uint16_t Deep::*channel : {&Deep::r, &Deep::g, &Deep::b}) {
    const float old = share_of(below.*channel);
    const float paint = share_of(above.*channel);
    const float laid = paint + ground * (mixed(mixing, old, paint) - paint);
    below.*channel = level_of(old + (laid - old) * cover / total);
  }
  if (!keep_alpha) below.a = level_of(total);
}

Rect rect_of(const PlacedImage& placed) {
  return {placed.left, placed.top, placed.left + placed.image.width(), placed.top + placed.image.height()};
}

void mix_image(PlacedImage& below, const PlacedImage& above, const PictureLayer& layer, bool keep_alpha) {
  const Rect both = rect_of(below).clipped(rect_of(above));
  for (int y = both.top; y < both.bottom; ++y) {
    for (int x = both.left; x < both.right; ++x) {
      mix_pixel(below.image.at(x - below.left, y - below.top), above.image.at(x - above.left, y - above.top),
                layer.opacity, layer.mixing, keep_alpha);
    }
  }
}

void apply_mask(PlacedImage& placed, const LayerMask& mask) {
  const Grid<uint16_t> levels = mask.rect.empty() ? Grid<uint16_t>() : mask.decode();
  for (int y = 0; y < placed.image.height(); ++y) {
    for (int x = 0; x < placed.image.width(); ++x) {
      const int column = x + placed.left - mask.rect.left;
      const int row = y + placed.top - mask.rect.top;
      const bool inside = column >= 0 && row >= 0 && column < levels.width() && row < levels.height();
      uint16_t& alpha = placed.image.at(x, y).a;
      alpha = level_of(share_of(alpha) * share_of(inside ? levels.at(column, row) : mask.outside));
    }
  }
}

// Whether a group needs no canvas of its own, provided that nothing is clipped to it.
bool passes_through(const PictureLayer& layer) {
  return layer.mixing == Mixing::kPassThrough && layer.opacity == 1 && layer.masks.empty() &&
         layer.ignored.empty();
}

// A few bytes can ask for another huge layer or group, so the work is added up before any is done.
void add_up_work(const std::vector<PictureLayer>& layers, int64_t canvas, int64_t open, int64_t& mixed) {
  if (open > kMostOpenPixels)
    throw InputError(message("layers.too_deep_for_size",
                             "its groups are nested too deeply for an image this large; merge some"));
  bool under_clipped = false;
  for (const PictureLayer& layer : layers) {
    const bool clips = std::exchange(under_clipped, layer.clipped) || layer.clipped;
    if (!layer.visible) continue;
    const int64_t own = layer.decode ? layer.measure() : passes_through(layer) && !clips ? 0 : canvas;
    mixed += own;
    for (const LayerMask& mask : layer.masks) mixed += checked_area({mask.rect.width(), mask.rect.height()});
    if (mixed > kMostMixedPixels)
      throw InputError(message("layers.many_pixels",
                               "its layers hold more than 2,000 million pixels; merge or hide some"));
    if (!layer.decode) add_up_work(layer.children, canvas, open + own, mixed);
  }
}

class Flattener {
 public:
  Flattener(Size size, Warnings& warnings) : size_(size), warnings_(warnings) {}

  PlacedImage group_image(const std::vector<PictureLayer>& layers) {
    PlacedImage canvas{DeepImage(size_)};
    draw_all(layers, canvas);
    return canvas;
  }

 private:
  using Layers = std::span<const PictureLayer>;

  PlacedImage image_of(const PictureLayer& layer) {
    for (const Message& feature : layer.ignored) {
      warnings_.push_back(message("layers.ignored",
                                  "layer \"{}\": ignored its {}; merge or rasterise the layer to keep that",
                                  layer.name, feature));
    }
    PlacedImage placed = layer.decode ? layer.decode() : group_image(layer.children);
    for (const LayerMask& mask : layer.masks) apply_mask(placed, mask);
    return placed;
  }

  void draw(const PictureLayer& base, Layers clipped, PlacedImage& canvas) {
    if (passes_through(base) && clipped.empty()) {
      draw_all(base.children, canvas);
      return;
    }
    PlacedImage placed = image_of(base);
    for (size_t i = clipped.size(); i-- > 0;) {
      if (clipped[i].visible) mix_image(placed, image_of(clipped[i]), clipped[i], true);
    }
    mix_image(canvas, placed, base, false);
  }

  void draw_all(Layers layers, PlacedImage& canvas) {
    while (!layers.empty()) {
      const PictureLayer& base = layers.back();
      size_t first = layers.size() - 1;
      while (first > 0 && layers[first - 1].clipped) --first;
      const Layers clipped = layers.subspan(first, layers.size() - 1 - first);
      if (base.visible) {
        draw(base, clipped, canvas);
      } else {
        for (size_t i = clipped.size(); i-- > 0;) {
          if (clipped[i].chosen) draw(clipped[i], {}, canvas);
        }
      }
      layers = layers.first(first);
    }
  }

  Size size_;
  Warnings& warnings_;
};

[[noreturn]] void refuse_name(const std::string& name, const std::vector<std::string>& names) {
  if (names.empty())
    throw InputError(message("layers.none", "there is no layer \"{}\": the file has no layers.", name));
  std::string list;
  for (const std::string& known : names) list += (list.empty() ? "\"" : ", \"") + known + '"';
  throw InputError(with_suggestion(
      message("layers.unknown", "there is no layer \"{}\": the layers are {}.", name, list), name, names));
}

}  // namespace

void check_layer_count(size_t count) {
  if (count > kMaxPictureLayers)
    throw InputError(message("layers.too_many", "it has more than 8,000 layers; merge some"));
}

std::vector<std::string> layer_names(const LayerStack& stack) {
  std::vector<std::string> names;
  collect_names(stack.layers, names);
  // A made-up name must not take one that the artist gave to another layer.
  std::set<std::string> taken(names.begin(), names.end());
  std::map<std::string, int> counts;
  for (std::string& name : names) {
    const std::string given = name;
    int& count = counts[given];
    if (!given.empty() && count == 0) {
      count = 1;
      continue;
    }
    do {
      const std::string number = std::to_string(++count);
      name = given.empty() ? "Layer " + number : std::string(given).append(" (").append(number).append(")");
    } while (!taken.insert(name).second);
  }
  return names;
}

DeepImage flatten(LayerStack stack, std::span<const std::string> chosen, Warnings& warnings) {
  const std::vector<std::string> names = layer_names(stack);
  for (const std::string& name : chosen) {
    if (std::find(names.begin(), names.end(), name) == names.end()) refuse_name(name, names);
  }
  std::span<const std::string> unused = names;
  choose(stack.layers, unused, chosen, chosen.empty());
  const int64_t canvas = checked_area(stack.size);
  int64_t mixed = 0;
  add_up_work(stack.layers, canvas, canvas, mixed);
  return Flattener(stack.size, warnings).group_image(stack.layers).image;
}

}  // namespace sandsweep
