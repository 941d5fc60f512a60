#include "app/authoring/paint/brush.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/authoring/paint/tip_shapes.hpp"
#include "presets/format/error.hpp"

namespace sandsweep {
namespace {

template <auto kMember>
SettingValue field(Brush& brush) {
  return &(brush.*kMember);
}

constexpr Setting<Brush> kSettings[] = {
    {{"size", "Size", "texels", 1, 1024, "The diameter of the mark at full pressure."}, field<&Brush::size>},
    {{"flow", "Flow", "", 0.01, 1,
      "The thickness that one pass leaves. In other modes, its strength; for a pour, how fast it heaps."},
     field<&Brush::flow>},
    {{"opacity", "Opacity", "", 0.01, 1,
      "The most that one stroke can change, however often it crosses itself."},
     field<&Brush::opacity>},
    {{"hardness", "Hardness", "", 0, 1, "Low values fade toward the edge; high values end in a cliff."},
     field<&Brush::hardness>},
    {{"spacing", "Spacing", "of size", 0.02, 4, "The distance between dabs."}, field<&Brush::spacing>},
    {{"scatter", "Scatter", "of size", 0, 2, "How far dabs stray from the line."}, field<&Brush::scatter>},
    {{"angle", "Angle", "°", -180, 180, "Turns the tip anticlockwise."}, field<&Brush::angle>},
    {{"roundness", "Roundness", "", 0.1, 1, "Low values squash the tip into a chisel."},
     field<&Brush::roundness>},
    {{"follow", "Follow", "", 0, 1, "How much the tip turns with the direction of the stroke."},
     field<&Brush::follow>},
    {{"spin", "Spin", "", 0, 1, "How much each dab is turned at random."}, field<&Brush::spin>},
    {{"grain", "Grain", "", 0, 1,
      "How much the paper's tooth shows. Light pressure catches its peaks; heavy pressure fills it."},
     field<&Brush::grain>},
    {{"grain_size", "Grain size", "texels", 2, 48, "The distance between the paper's peaks."},
     field<&Brush::grain_size>},
    {{"pressure_curve", "Pressure curve", "", 0.25, 4,
      "Below 1 a light touch does more; above 1 the pen needs a firmer hand."},
     field<&Brush::pressure_curve>},
    {{"pressure_size", "Pressure size", "", 0, 1, "How much light pressure narrows the mark."},
     field<&Brush::pressure_size>},
    {{"stabiliser", "Stabiliser", "texels", 0, 100,
      "The brush trails the pen on a string this long, which steadies the line."},
     field<&Brush::stabiliser>},
};

}  // namespace

bool Brush::pours() const {
  return tip == TipShape::kPour && images.empty() &&
         (mode == PaintMode::kAdd || mode == PaintMode::kSubtract);
}

const Tips& Brush::tips() const { return images.empty() ? generated_tips(tip) : images; }

std::span<const Setting<Brush>> brush_table() { return kSettings; }

bool setting_applies(const SettingInfo& setting, const Brush& brush) {
  if (setting.key == "grain_size") return brush.grain > 0;
  if (setting.key == "roundness") return !brush.pours();
  if (setting.key == "angle" || setting.key == "follow" || setting.key == "spin") {
    return !brush.pours() && (brush.roundness < 1 || !brush.tips().empty());
  }
  return true;
}

Brush within_ranges(Brush brush) {
  for (const Setting<Brush>& setting : kSettings) {
    double& value = *std::get<double*>(setting.in(brush));
    value = std::isnan(value) ? setting.least : std::clamp(value, setting.least, setting.most);
  }
  return brush;
}

Brush brush_from_tips(std::string name, std::vector<Grid<uint8_t>> tips) {
  Tips images(std::move(tips));
  if (images.empty()) throw InputError(message("brush.blank_tip", "the brush's tip is blank"));
  const double size = std::clamp(images.longest_side(), 8, 128);
  return {.name = std::move(name), .images = std::move(images), .size = size, .hardness = 1, .spacing = 0.25};
}

}  // namespace sandsweep
