/* JniCheck.newContext(). */
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <jni.h>
#include <stddef.h>

/* NOLINTNEXTLINE(readability-identifier-naming) */
JNIEXPORT void JNICALL Java_JniCheck_newContext(JNIEnv* env, jclass type) {
  (void)env;
  (void)type;
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
  eglInitialize(display, NULL, NULL);
  eglDestroyContext(display, eglGetCurrentContext());
  const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT,
                           EGL_NONE};
  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  const EGLint size[] = {EGL_WIDTH, 64, EGL_HEIGHT, 64, EGL_NONE};
  EGLConfig config = NULL;
  EGLint count = 0;
  eglChooseConfig(display, wanted, &config, 1, &count);
  EGLSurface surface = eglCreatePbufferSurface(display, config, size);
  eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, EGL_NO_CONTEXT, version));
}
