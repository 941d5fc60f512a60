#pragma once

struct GLFWwindow;

namespace sandsweep::editor {

// Gives the window its icon, or on Windows, where that is a resource, its place and a dark title bar.
void decorate(GLFWwindow* window);

// On Windows, a Chinese input method takes every letter, so it must be off for B to mean the brush.
void allow_input_method(GLFWwindow* window, bool allowed);

}  // namespace sandsweep::editor
