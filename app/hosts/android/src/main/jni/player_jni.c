/* The native half of Player.java. */
#include <dlfcn.h>
#include <jni.h>
#include <sandsweep.h>
#include <string.h>

#define METHOD(type, name) JNIEXPORT type JNICALL Java_dev_sandsweep_sample_Player_##name

#ifdef __ANDROID__
#define GL_LIBRARY "libGLESv3.so"
#else
#define GL_LIBRARY "libGLESv2.so.2"
#endif

/* On older phones, eglGetProcAddress finds only extensions. */
static sandsweep_gl_function get_gl_function(void* library, const char* name) {
  void* address = dlsym(library, name);
  sandsweep_gl_function function = NULL;
  memcpy((void*)&function, (const void*)&address, sizeof function);
  return function;
}

static sandsweep_player* player_of(jlong handle) {
  return (sandsweep_player*)(intptr_t)handle; /* NOLINT(performance-no-int-to-ptr) */
}

/* A cause is UTF-8, which JNI's own strings are not quite, so Java decodes it. */
static void fail(JNIEnv* env, jclass type, const char* cause) {
  const jsize length = (jsize)strlen(cause);
  jmethodID thrower = (*env)->GetStaticMethodID(env, type, "fail", "([B)V");
  jbyteArray bytes = thrower == NULL ? NULL : (*env)->NewByteArray(env, length);
  if (bytes == NULL) return;
  (*env)->SetByteArrayRegion(env, bytes, 0, length, (const jbyte*)cause);
  (*env)->CallStaticVoidMethod(env, type, thrower, bytes);
}

static void check(JNIEnv* env, jclass type, jlong handle, sandsweep_result result) {
  if (result != SANDSWEEP_OK) fail(env, type, sandsweep_last_error(player_of(handle)));
}

METHOD(jlong, create)(JNIEnv* env, jclass type, jbyteArray preset) {
  /* The view owns its context, and says when that is new. */
  sandsweep_config config = {.size = sizeof config, .get_gl_function = get_gl_function, .waive_gl_state = 1};
  config.user = dlopen(GL_LIBRARY, RTLD_NOW);
  if (config.user == NULL) {
    fail(env, type, GL_LIBRARY " cannot be loaded");
    return 0;
  }
  const size_t size = (size_t)(*env)->GetArrayLength(env, preset);
  jbyte* bytes = (*env)->GetByteArrayElements(env, preset, NULL);
  if (bytes == NULL) return 0;
  char message[512];
  sandsweep_player* player = NULL;
  sandsweep_create(bytes, size, &config, &player, message, sizeof message);
  (*env)->ReleaseByteArrayElements(env, preset, bytes, JNI_ABORT);
  if (player == NULL) fail(env, type, message);
  return (jlong)(intptr_t)player;
}

METHOD(void, destroy)(JNIEnv* env, jclass type, jlong handle) {
  (void)env;
  (void)type;
  sandsweep_destroy(player_of(handle));
}

METHOD(void, recoverGl)(JNIEnv* env, jclass type, jlong handle) {
  check(env, type, handle, sandsweep_recover_gl(player_of(handle)));
}

METHOD(void, touch)
(JNIEnv* env, jclass type, jlong handle, jdouble seconds, jint id, jint phase, jdouble x, jdouble y,
 jdouble aspect) {
  sandsweep_result result = sandsweep_aim_point(player_of(handle), aspect, &x, &y);
  /* A screen's pressure is made up, and often 0. */
  if (result == SANDSWEEP_OK) result = sandsweep_touch(player_of(handle), seconds, id, phase, x, y, 1);
  check(env, type, handle, result);
}

METHOD(void, cancelTouches)(JNIEnv* env, jclass type, jlong handle, jdouble seconds) {
  check(env, type, handle, sandsweep_cancel_touches(player_of(handle), seconds));
}

METHOD(void, setTool)(JNIEnv* env, jclass type, jlong handle, jdouble seconds, jint tool) {
  check(env, type, handle, sandsweep_set_tool(player_of(handle), seconds, tool));
}

METHOD(void, queueGesture)(JNIEnv* env, jclass type, jlong handle, jbyteArray gesture) {
  const size_t size = (size_t)(*env)->GetArrayLength(env, gesture);
  jbyte* bytes = (*env)->GetByteArrayElements(env, gesture, NULL);
  if (bytes == NULL) return;
  const sandsweep_result result = sandsweep_queue_gesture(player_of(handle), bytes, size);
  (*env)->ReleaseByteArrayElements(env, gesture, bytes, JNI_ABORT);
  check(env, type, handle, result);
}

METHOD(void, advance)(JNIEnv* env, jclass type, jlong handle, jdouble seconds) {
  check(env, type, handle, sandsweep_advance(player_of(handle), seconds));
}

static sandsweep_draw_options options_of(JNIEnv* env, jintArray viewport, jint quality, jfloat render_scale) {
  sandsweep_draw_options options = {.size = sizeof options, .quality = quality, .render_scale = render_scale};
  (*env)->GetIntArrayRegion(env, viewport, 0, 4, options.viewport);
  return options;
}

METHOD(jboolean, needsDraw)
(JNIEnv* env, jclass type, jlong handle, jintArray viewport, jint quality, jfloat render_scale) {
  (void)type;
  const sandsweep_draw_options options = options_of(env, viewport, quality, render_scale);
  return sandsweep_needs_draw(player_of(handle), &options) != 0;
}

METHOD(jboolean, draw)
(JNIEnv* env, jclass type, jlong handle, jintArray viewport, jint quality, jfloat render_scale) {
  const sandsweep_draw_options options = options_of(env, viewport, quality, render_scale);
  const sandsweep_result result = sandsweep_draw(player_of(handle), &options);
  /* While the context is lost, draws may fail until the view gets a new one. That is no error. */
  if (result != SANDSWEEP_GL_FAILED) check(env, type, handle, result);
  return result == SANDSWEEP_OK;
}

METHOD(jdouble, aspect)(JNIEnv* env, jclass type, jlong handle) {
  sandsweep_status status = {.size = sizeof status};
  check(env, type, handle, sandsweep_get_status(player_of(handle), &status));
  return (double)status.width / status.height;
}

METHOD(jstring, pollEvent)(JNIEnv* env, jclass type, jlong handle) {
  (void)type;
  sandsweep_event event;
  return sandsweep_poll_event(player_of(handle), &event) ? (*env)->NewStringUTF(env, event.name) : NULL;
}

METHOD(jobject, pollNotice)(JNIEnv* env, jclass type, jlong handle) {
  (void)type;
  sandsweep_notice notice;
  if (!sandsweep_poll_notice(player_of(handle), &notice)) return NULL;
  jclass made = (*env)->FindClass(env, "dev/sandsweep/sample/Player$Notice");
  jmethodID make =
      made == NULL ? NULL : (*env)->GetMethodID(env, made, "<init>", "(JIIILjava/lang/String;)V");
  jstring cause = make == NULL ? NULL : (*env)->NewStringUTF(env, notice.cause);
  if (cause == NULL) return NULL;
  return (*env)->NewObject(env, made, make, (jlong)notice.tick, notice.kind, notice.count, notice.id, cause);
}

METHOD(jlong, stateHash)(JNIEnv* env, jclass type, jlong handle) {
  uint64_t hash = 0;
  check(env, type, handle, sandsweep_state_hash(player_of(handle), &hash));
  return (jlong)hash;
}
