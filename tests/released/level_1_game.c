/* A game written against the first release's header. It makes every call of level 1 on PRESET and GESTURE,
 * and prints what it gets. */
#include <inttypes.h>
#include <sandsweep.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  char* bytes;
  size_t size;
} sandsweep_test_file;

static sandsweep_player* player;

static sandsweep_test_file read_file(const char* path) {
  enum { kLargest = 4 << 20 };
  sandsweep_test_file file = {NULL, 0};
  FILE* stream = fopen(path, "rb");
  if (stream == NULL) exit(2);
  file.bytes = malloc(kLargest);
  if (file.bytes != NULL) file.size = fread(file.bytes, 1, kLargest, stream);
  fclose(stream);
  return file;
}

/* FNV-1a. */
static uint32_t digest(const void* data, size_t size) {
  uint32_t hash = 2166136261U;
  for (size_t i = 0; i < size; ++i) hash = (hash ^ ((const uint8_t*)data)[i]) * 16777619U;
  return hash;
}

static int succeeded(const char* call, sandsweep_result result) {
  if (result != SANDSWEEP_OK)
    printf("%s: %d, %s\n", call, (int)result, *sandsweep_last_error(player) ? "with a cause" : "silently");
  return result == SANDSWEEP_OK;
}
#define CALL(name, ...) succeeded(#name, sandsweep_##name(__VA_ARGS__))

static void print_state(const char* moment) {
  sandsweep_status status = {.size = sizeof status};
  sandsweep_signals signals = {.size = sizeof signals};
  sandsweep_event event;
  uint64_t hash = 0;
  CALL(get_status, player, &status);
  CALL(get_signals, player, &signals);
  CALL(state_hash, player, &hash);
  printf("%s: tick %" PRId64 ", hash %016" PRIx64 ", kind %d, backend %d, %d x %d, %d prizes\n", moment,
         status.tick, hash, (int)status.kind, (int)status.backend, (int)status.width, (int)status.height,
         (int)status.prize_count);
  printf("  progress %.6f, rest %d, tool %d, ending %d, left %.2f, signals %.6f %.6f %.6f\n", status.progress,
         (int)status.at_rest, (int)status.tool, (int)status.ending, status.seconds_left, signals.sand_moved,
         signals.brush_speed, signals.water_speed);
  while (sandsweep_poll_event(player, &event) || sandsweep_poll_prize_event(player, &event))
    printf("  %s (%d) of %d at %" PRId64 "\n", event.name, (int)event.kind, (int)event.prize, event.tick);
}

static void print_parts(void) {
  static uint16_t thickness[1024 * 1024];
  sandsweep_field field = {.size = sizeof field};
  sandsweep_mesh mesh = {.size = sizeof mesh};
  sandsweep_particles particles = {.size = sizeof particles};
  sandsweep_picture texture;
  double values[3];
  size_t bytes = 0;
  if (CALL(get_field, player, &field)) {
    bytes = (size_t)field.width * (size_t)field.height * sizeof *thickness;
    printf("field %08" PRIx32 "\n", digest(field.thickness, bytes));
  }
  if (CALL(read_thickness, player, thickness, sizeof thickness / sizeof *thickness))
    printf("thickness %08" PRIx32 "\n", digest(thickness, bytes));
  if (CALL(get_mesh, player, &mesh))
    printf("mesh %d %d in %.3f\n", (int)mesh.vertex_count, (int)mesh.index_count, mesh.tank[0]);
  if (CALL(get_particles, player, &particles))
    printf("particles %08" PRIx32 "\n", digest(particles.y, (size_t)particles.count * sizeof(float)));
  if (CALL(get_setting, player, "look.colour", values))
    printf("colour %.4f %.4f %.4f\n", values[0], values[1], values[2]);
  if (CALL(get_setting, player, "brush.radius", values)) printf("radius %.4f\n", values[0]);
  if (CALL(get_texture, player, "look.colour_texture", &texture)) printf("texture %d\n", (int)texture.width);
}

static void change_picture(void) {
  const uint8_t red[8] = {255, 0, 0, 255, 255, 0, 0, 255};
  sandsweep_prize prize = {.size = sizeof prize};
  double x = 0.4;
  double y = 0.6;
  CALL(set_prize_rgba, player, 0, red, 2, 1);
  printf("bad picture %d\n", (int)sandsweep_set_prize_png(player, 0, red, sizeof red));
  if (CALL(get_prize, player, 0, &prize))
    printf("prize %.4f %.4f %.4f %.4f %.6f\n", prize.left, prize.top, prize.width, prize.height,
           prize.progress);
  CALL(set_camera, player, 1, 30, 40, 1.5);
  if (CALL(map_point, player, 1.5, &x, &y)) printf("point %.4f %.4f\n", x, y);
  CALL(draw, player, NULL);
  CALL(recover_gl, player);
}

static void touch_and_skip(void) {
  const char* recording = NULL;
  CALL(restart, player);
  CALL(set_tool, player, 0, SANDSWEEP_TOOL_TROWEL);
  CALL(tilt, player, 0, 0.3, 0);
  CALL(touch, player, 0, 7, SANDSWEEP_TOUCH_DOWN, 0.3, 0.5, 1);
  CALL(touch, player, 0.1, 7, SANDSWEEP_TOUCH_UP, 0.7, 0.5, 0.5);
  CALL(skip, player, 0.15);
  CALL(advance, player, 0.25);
  print_state("skipped");
  if (CALL(get_recording, player, &recording))
    printf("recording %08" PRIx32 "\n", digest(recording, strlen(recording)));
}

int main(int argc, char** argv) {
  const sandsweep_config config = {.size = sizeof config, .max_ticks_per_advance = 60, .record = 1};
  char message[256];
  const void* saved = NULL;
  size_t size = 0;
  if (argc != 3 || sandsweep_api_level() < SANDSWEEP_API_LEVEL) return 2;
  const sandsweep_test_file preset = read_file(argv[1]);
  const sandsweep_test_file gesture = read_file(argv[2]);
  const sandsweep_result made =
      sandsweep_create(preset.bytes, preset.size, &config, &player, message, sizeof message);
  printf("create %d%s\n", (int)made, message);
  CALL(queue_gesture, player, gesture.bytes, gesture.size);
  free(preset.bytes);
  free(gesture.bytes);
  CALL(advance, player, 0.35);
  print_state("moving");
  print_parts();
  change_picture();
  /* Equal bytes here mean that the released runtime's saved dig is the one that is restored below. */
  if (CALL(save, player, &saved, &size)) printf("saved %08" PRIx32 "\n", digest(saved, size));
  touch_and_skip();
  CALL(restore, player, saved, size);
  CALL(finish, player);
  print_state("finished");
  sandsweep_destroy(player);
  return 0;
}
