/* Links each pair of shader files that it is given, so that the driver prints its statistics. */
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl32.h>
#include <stdio.h>

static void attach(GLuint program, GLenum stage, const char* path) {
  static char text[1 << 18];
  FILE* file = fopen(path, "rb");
  text[file ? fread(text, 1, sizeof text - 1, file) : 0] = 0;
  if (file) fclose(file);
  const char* start = text;
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &start, NULL);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog(shader, sizeof text, NULL, text);
  if (!compiled) printf("%s\n", text);
  glAttachShader(program, shader);
}

static void print_message(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                          const GLchar* text, const void* user) {
  (void)type, (void)id, (void)severity, (void)user;
  if (source == GL_DEBUG_SOURCE_SHADER_COMPILER) printf("%.*s\n", length, text);
}

int main(int count, char** paths) {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_OPENGL_DEBUG, EGL_TRUE, EGL_NONE};
  if (!eglInitialize(display, NULL, NULL) ||
      !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                      eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version))) {
    printf("no context: EGL error %#x\n", (unsigned)eglGetError());
    return 1;
  }
  printf("%s on %s\n", glGetString(GL_VERSION), glGetString(GL_RENDERER));
  glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
  glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, NULL, GL_TRUE);
  glDebugMessageCallback(print_message, NULL);
  for (int i = 1; i + 1 < count; i += 2) {
    printf("=== program\n");
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, paths[i]);
    attach(program, GL_FRAGMENT_SHADER, paths[i + 1]);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    char log[1024] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    if (!linked) printf("not linked: %s\n", log);
  }
  return 0;
}
