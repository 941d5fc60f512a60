#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "app/authoring/paint/paper.hpp"
#include "app/authoring/paint/tips.hpp"
#include "presets/format/settings_table.hpp"

namespace sandsweep {

enum class PaintMode : uint8_t { kAdd, kSubtract, kSmooth, kSmudge, kFlatten };
inline constexpr std::array kPaintModeNames{"add", "subtract", "smooth", "smudge", "flatten"};

enum class TipShape : uint8_t { kRound, kStick, kBlock, kCrayon, kBristles, kSponge, kDrops, kPour };
inline constexpr std::array kTipShapeNames{"round",    "stick",  "block", "crayon",
                                           "bristles", "sponge", "drops", "pour"};

// A value that is cheap to copy. brush_table() gives each number's range and meaning.
struct Brush {
  std::string name = "Brush";
  PaintMode mode = PaintMode::kAdd;
  TipShape tip = TipShape::kRound;
  Tips images;  // If there are any, they replace `tip`.
  Paper paper = Paper::kRough;

  double size = 64;  // The diameter, in texels.
  double flow = 0.5;
  double opacity = 1;
  double hardness = 0.5;
  double spacing = 0.08;
  double scatter = 0;
  double angle = 0;
  double roundness = 1;
  double follow = 0;
  double spin = 0;
  double grain = 0;
  double grain_size = 8;
  double pressure_curve = 1;
  double pressure_size = 0.3;
  double stabiliser = 0;

  // Whether it heaps or digs at the angle of repose, and so goes on while the pen is held still.
  [[nodiscard]] bool pours() const;
  // Its images, or those generated for `tip`. Empty if it is plain round.
  [[nodiscard]] const Tips& tips() const;

  bool operator==(const Brush&) const = default;
};

// Every value is a double*.
std::span<const Setting<Brush>> brush_table();
// False where the rest of the brush leaves a setting with no effect, such as the angle of a circle.
bool setting_applies(const SettingInfo& setting, const Brush& brush);
// With every number moved into its range.
Brush within_ranges(Brush brush);

// The first is the default.
std::span<const Brush> builtin_brushes();
// 255 is full paint, and dabs take the tips in turn. Throws InputError if none holds any paint.
Brush brush_from_tips(std::string name, std::vector<Grid<uint8_t>> tips);

}  // namespace sandsweep
