#include "app/authoring/paint/brush.hpp"

namespace sandsweep {

std::span<const Brush> builtin_brushes() {
  // clang-format off
  static const std::array kBrushes{
      Brush{.name = "Pastel", .tip = TipShape::kCrayon, .size = 88, .flow = 0.6, .hardness = 0.35,
            .spacing = 0.07, .scatter = 0.04, .spin = 1, .grain = 0.3, .grain_size = 7},
      Brush{.name = "Charcoal", .tip = TipShape::kStick, .paper = Paper::kLaid, .size = 60, .flow = 0.24,
            .hardness = 0.7, .spacing = 0.08, .scatter = 0.03, .angle = 50, .roundness = 0.5, .spin = 0.04,
            .grain = 0.75, .grain_size = 4, .pressure_curve = 0.7, .pressure_size = 0.6},
      Brush{.name = "Chalk", .tip = TipShape::kBlock, .paper = Paper::kPitted, .size = 48, .flow = 0.3,
            .opacity = 0.3, .hardness = 1, .spacing = 0.07, .scatter = 0.02, .follow = 1, .spin = 0.02,
            .grain = 0.85, .grain_size = 4, .pressure_curve = 0.8, .pressure_size = 0.1},
      Brush{.name = "Pencil", .paper = Paper::kWoven, .size = 8, .flow = 0.3, .opacity = 0.6,
            .hardness = 0.3, .spacing = 0.15, .grain = 0.6, .grain_size = 4, .pressure_curve = 0.8,
            .pressure_size = 0.45, .stabiliser = 2},
      Brush{.name = "Dry bristle", .tip = TipShape::kBristles, .size = 64, .flow = 0.3, .hardness = 1,
            .spacing = 0.05, .follow = 1, .grain = 0.7, .grain_size = 14, .pressure_size = 0.25,
            .stabiliser = 4},
      Brush{.name = "Sponge", .tip = TipShape::kSponge, .size = 76, .flow = 0.28, .hardness = 0.85,
            .spacing = 0.5, .scatter = 0.12, .spin = 1, .grain = 0.25, .grain_size = 5, .pressure_curve = 0.7},
      Brush{.name = "Spatter", .tip = TipShape::kDrops, .size = 80, .flow = 0.45, .hardness = 1,
            .spacing = 0.4, .scatter = 0.25, .spin = 1, .pressure_curve = 0.5, .pressure_size = 0.6},
      Brush{.name = "Pour", .tip = TipShape::kPour, .size = 48, .hardness = 0.85, .spacing = 0.06,
            .scatter = 0.02, .grain = 0.2, .grain_size = 12, .pressure_size = 0.8},
      Brush{.name = "Soft round", .size = 96, .hardness = 0},
      Brush{.name = "Hard round", .size = 40, .flow = 1, .opacity = 0.35, .hardness = 0.9, .spacing = 0.04,
            .pressure_size = 0.8},
  };
  // clang-format on
  return kBrushes;
}

}  // namespace sandsweep
