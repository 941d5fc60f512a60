// The least that a window can do. It clears and swaps for as many seconds as its argument says, and prints a
// line after the first frame and the frames a second after the last.
#include <GLFW/glfw3.h>

#include <cstdio>
#include <cstdlib>

#include "render/gl/api.hpp"

int main(int argc, char** argv) {
  if (argc != 2 || glfwInit() == GLFW_FALSE) return 1;
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  GLFWwindow* window = glfwCreateWindow(1280, 800, "Bare", nullptr, nullptr);
  if (window == nullptr) return 1;
  glfwMakeContextCurrent(window);
  const sandsweep::gl::Api api([](void* /*user*/, const char* name) { return glfwGetProcAddress(name); },
                               nullptr);
  const auto frame = [&] {
    glfwPollEvents();
    api.Clear(GL_COLOR_BUFFER_BIT);
    glfwSwapBuffers(window);
  };
  frame();
  std::puts(api.renderer.c_str());
  std::fflush(stdout);

  const double seconds = std::strtod(argv[1], nullptr);
  int frames = 0;
  for (glfwSetTime(0); glfwGetTime() < seconds; ++frames) frame();
  std::printf("%f\n", frames / glfwGetTime());
  glfwTerminate();
}
