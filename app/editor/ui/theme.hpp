#pragma once

#include "app/editor/platform/imgui_compat.hpp"
#include "sim/core/image.hpp"

namespace sandsweep::editor {

// Neutral greys, so that the interface does not tint the artist's view of the sand.
inline constexpr ImU32 kSurround = IM_COL32(19, 20, 23, 255);
inline constexpr ImU32 kPanel = IM_COL32(31, 32, 37, 255);
inline constexpr ImU32 kRaised = IM_COL32(38, 40, 46, 255);
inline constexpr ImU32 kField = IM_COL32(45, 47, 54, 255);
inline constexpr ImU32 kHover = IM_COL32(57, 60, 69, 255);
inline constexpr ImU32 kSelected = IM_COL32(74, 66, 53, 255);
inline constexpr ImU32 kFill = IM_COL32(88, 78, 60, 255);
inline constexpr ImU32 kVeil = IM_COL32(8, 8, 10, 170);  // Behind a dialog.
inline constexpr ImU32 kText = IM_COL32(232, 230, 226, 255);
inline constexpr ImU32 kDim = IM_COL32(152, 154, 163, 255);
inline constexpr ImU32 kFaint = IM_COL32(92, 95, 104, 255);
inline constexpr ImU32 kAccent = IM_COL32(236, 184, 102, 255);
inline constexpr ImU32 kAccentHover = IM_COL32(248, 202, 128, 255);
inline constexpr ImU32 kOnAccent = IM_COL32(34, 26, 12, 255);
// Stands against kAccent, also for the colour-blind.
inline constexpr ImU32 kCool = IM_COL32(116, 190, 236, 255);
inline constexpr ImU32 kAlert = IM_COL32(240, 108, 96, 255);

constexpr ImU32 faded(ImU32 colour, int alpha) {
  return (colour & ~IM_COL32_A_MASK) | (static_cast<ImU32>(alpha) << IM_COL32_A_SHIFT);
}

constexpr ImU32 solid(Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, 255); }

void apply_theme(float scale);
// A length at the interface's scale, in whole pixels.
float px(float length);
glm::vec2 px(float x, float y);

// From Fork Awesome.
namespace icon {
inline constexpr const char* kBrush = "\uf1fc";
inline constexpr const char* kEraser = "\uf12d";
inline constexpr const char* kMove = "\uf047";
inline constexpr const char* kSelect = "\uf248";
inline constexpr const char* kTransform = "\uf0b2";
inline constexpr const char* kFinger = "\uf25a";
inline constexpr const char* kPool = "\uf219";
inline constexpr const char* kPlay = "\uf04b";
inline constexpr const char* kPause = "\uf04c";
inline constexpr const char* kStepBack = "\uf048";
inline constexpr const char* kStepOn = "\uf051";
inline constexpr const char* kToStart = "\uf049";
inline constexpr const char* kSkip = "\uf050";
inline constexpr const char* kLoop = "\uf079";
inline constexpr const char* kSound = "\uf028";
inline constexpr const char* kMuted = "\uf026";
inline constexpr const char* kUndo = "\uf0e2";
inline constexpr const char* kRedo = "\uf01e";
inline constexpr const char* kRefresh = "\uf021";
inline constexpr const char* kExport = "\uf045";
inline constexpr const char* kImport = "\uf019";
inline constexpr const char* kSave = "\uf0c7";
inline constexpr const char* kAdd = "\uf067";
inline constexpr const char* kRemove = "\uf1f8";
inline constexpr const char* kCopy = "\uf24d";
inline constexpr const char* kMerge = "\uf066";
inline constexpr const char* kUp = "\uf062";
inline constexpr const char* kDown = "\uf063";
inline constexpr const char* kShown = "\uf06e";
inline constexpr const char* kHidden = "\uf070";
inline constexpr const char* kLink = "\uf0c1";
inline constexpr const char* kFolder = "\uf07b";
inline constexpr const char* kFile = "\uf016";
inline constexpr const char* kPicture = "\uf03e";
inline constexpr const char* kHome = "\uf015";
inline constexpr const char* kOpen = "\uf107";
inline constexpr const char* kClosed = "\uf105";
inline constexpr const char* kPhone = "\uf10b";
inline constexpr const char* kCode = "\uf029";
inline constexpr const char* kRename = "\uf040";
inline constexpr const char* kSettings = "\uf1de";
inline constexpr const char* kUpgrade = "\uf0d0";
inline constexpr const char* kCheck = "\uf00c";
}  // namespace icon

}  // namespace sandsweep::editor
