#pragma once

// Everything that differs between Dear ImGui 1.86 and 1.92 goes through this folder.
#include <imgui.h>

#include <cstdint>
#include <glm/vec2.hpp>

namespace sandsweep::editor {

inline ImVec2 im(glm::vec2 value) { return {value.x, value.y}; }
inline glm::vec2 vec(ImVec2 value) { return {value.x, value.y}; }

// ImTextureID is a pointer in some versions and an integer in others.
// NOLINTBEGIN(performance-no-int-to-ptr)
inline ImTextureID texture_id(unsigned name) { return (ImTextureID)(uintptr_t{name}); }
// NOLINTEND(performance-no-int-to-ptr)
inline unsigned texture_name(ImTextureID id) { return static_cast<unsigned>((uintptr_t)id); }

// Before 1.87 this takes an index, which ImGuiInput makes equal to the key.
inline bool pressed(ImGuiKey key) { return ImGui::IsKeyPressed(key, false); }

}  // namespace sandsweep::editor
