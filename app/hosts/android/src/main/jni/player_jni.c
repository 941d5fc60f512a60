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

/* The runtime's text is UTF-8, which JNI's own strings are not quite, so Java decodes it. */
static jbyteArray bytes_of(JNIEnv* env, const char* text) {
  const jsize length = (jsize)strlen(text);
  jbyteArray bytes = (*env)->NewByteArray(env, length);
  if (bytes != NULL) (*env)->SetByteArrayRegion(env, bytes, 0, length, (const jbyte*)text);
  return bytes;
}

static void fail(JNIEnv* env, jclass type, const char* cause) {
  jmethodID thrower = (*env)->GetStaticMethodID(env, type, "fail", "([B)V");
  jbyteArray bytes = thrower == NULL ? NULL : bytes_of(env, cause);
  if (bytes != NULL) (*env)->CallStaticVoidMethod(env, type, thrower, bytes);
}

static jobject new_object(JNIEnv* env, const char* name, const char* signature, const jvalue* fields) {
  jclass made = (*env)->FindClass(env, name);
  jmethodID make = made == NULL ? NULL : (*env)->GetMethodID(env, made, "<init>", signature);
  return make == NULL ? NULL : (*env)->NewObjectA(env, made, make, fields);
}

static void check(JNIEnv* env, jclass type, jlong handle, sandsweep_result result) {
  if (result != SANDSWEEP_OK) fail(env, type, sandsweep_last_error(player_of(handle)));
}

METHOD(jlong, create)(JNIEnv* env, jclass type, jbyteArray preset, jboolean record) {
  /* The view owns its context, and says when that is new. */
  sandsweep_config config = {
      .size = sizeof config, .get_gl_function = get_gl_function, .record = record, .waive_gl_state = 1};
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

/* Each prize is three parts: its file, and its rarity and id, which may be null. */
METHOD(void, pull)(JNIEnv* env, jclass type, jlong handle, jobjectArray parts, jint seed) {
  enum { kMostParts = 3 * SANDSWEEP_MOST_PRIZES };
  const jsize count = (*env)->GetArrayLength(env, parts);
  if (count > kMostParts) {
    fail(env, type, "a pull has at most 10 prizes");
    return;
  }
  if ((*env)->EnsureLocalCapacity(env, kMostParts + 1) != 0) return;
  jbyteArray arrays[kMostParts] = {NULL};
  jbyte* bytes[kMostParts] = {NULL};
  jsize held = 0;
  for (; held < count; ++held) {
    arrays[held] = (*env)->GetObjectArrayElement(env, parts, held);
    if (arrays[held] == NULL) continue;
    bytes[held] = (*env)->GetByteArrayElements(env, arrays[held], NULL);
    if (bytes[held] == NULL) break;
  }
  sandsweep_result result = SANDSWEEP_OK;
  if (held == count) {
    sandsweep_won won[SANDSWEEP_MOST_PRIZES];
    for (jsize i = 0; i + 2 < count; i += 3) {
      won[i / 3] = (sandsweep_won){bytes[i], (size_t)(*env)->GetArrayLength(env, arrays[i]),
                                   (const char*)bytes[i + 1], (const char*)bytes[i + 2]};
    }
    result = sandsweep_pull(player_of(handle), won, count / 3, (uint32_t)seed);
  }
  for (jsize i = 0; i < held; ++i)
    if (bytes[i] != NULL) (*env)->ReleaseByteArrayElements(env, arrays[i], bytes[i], JNI_ABORT);
  check(env, type, handle, result);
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

METHOD(void, skip)(JNIEnv* env, jclass type, jlong handle, jdouble seconds) {
  check(env, type, handle, sandsweep_skip(player_of(handle), seconds));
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
  jstring cause = (*env)->NewStringUTF(env, notice.cause);
  if (cause == NULL) return NULL;
  const jvalue fields[] = {
      {.j = notice.tick}, {.i = notice.kind}, {.i = notice.count}, {.i = notice.id}, {.l = cause}};
  return new_object(env, "dev/sandsweep/sample/Player$Notice", "(JIIILjava/lang/String;)V", fields);
}

METHOD(jobject, pollCue)(JNIEnv* env, jclass type, jlong handle) {
  (void)type;
  sandsweep_cue cue;
  if (!sandsweep_poll_cue(player_of(handle), &cue)) return NULL;
  jstring name = (*env)->NewStringUTF(env, cue.name);
  if (name == NULL) return NULL;
  const jvalue fields[] = {{.j = cue.tick},  {.i = cue.prize},   {.d = cue.strength},
                           {.d = cue.pitch}, {.d = cue.seconds}, {.l = name}};
  return new_object(env, "dev/sandsweep/sample/Player$Cue", "(JIDDDLjava/lang/String;)V", fields);
}

METHOD(jobject, loop)(JNIEnv* env, jclass type, jlong handle) {
  sandsweep_signals now = {.size = sizeof now};
  check(env, type, handle, sandsweep_get_signals(player_of(handle), &now));
  if ((*env)->ExceptionCheck(env)) return NULL;
  const jvalue fields[] = {{.d = now.loop_level}, {.d = now.loop_pitch}, {.i = now.material}};
  return new_object(env, "dev/sandsweep/sample/Player$Loop", "(DDI)V", fields);
}

METHOD(jbyteArray, receipt)(JNIEnv* env, jclass type, jlong handle) {
  const char* receipt = NULL;
  const sandsweep_result result = sandsweep_get_receipt(player_of(handle), &receipt);
  check(env, type, handle, result);
  return result == SANDSWEEP_OK ? bytes_of(env, receipt) : NULL;
}

METHOD(void, verify)(JNIEnv* env, jclass type, jlong handle, jbyteArray receipt, jlong most_ticks) {
  const size_t size = (size_t)(*env)->GetArrayLength(env, receipt);
  jbyte* bytes = (*env)->GetByteArrayElements(env, receipt, NULL);
  if (bytes == NULL) return;
  const sandsweep_result result = sandsweep_verify(player_of(handle), bytes, size, most_ticks);
  (*env)->ReleaseByteArrayElements(env, receipt, bytes, JNI_ABORT);
  check(env, type, handle, result);
}

METHOD(jlong, stateHash)(JNIEnv* env, jclass type, jlong handle) {
  uint64_t hash = 0;
  check(env, type, handle, sandsweep_state_hash(player_of(handle), &hash));
  return (jlong)hash;
}
