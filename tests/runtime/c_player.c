/* Plays PRESET with GESTURE through sandsweep.h, at 50 frames a second, and prints its events and hash. */
#include <inttypes.h>
#include <sandsweep.h>
#include <stdio.h>
#include <stdlib.h>

static char* read_all(const char* path, size_t* size) {
  FILE* file = fopen(path, "rb");
  char* bytes = NULL;
  if (file == NULL) return NULL;
  if (fseek(file, 0, SEEK_END) == 0) {
    *size = (size_t)ftell(file);
    if (fseek(file, 0, SEEK_SET) == 0) bytes = malloc(*size + 1);
    if (bytes != NULL) *size = fread(bytes, 1, *size, file);
  }
  fclose(file);
  return bytes;
}

static int play(sandsweep_player* player, const char* gesture, size_t gesture_size) {
  sandsweep_event event;
  uint64_t hash = 0;
  if (sandsweep_queue_gesture(player, gesture, gesture_size) != SANDSWEEP_OK) return 0;
  for (int frame = 1; frame <= 100; ++frame) {
    if (sandsweep_advance(player, frame / 50.0) != SANDSWEEP_OK) return 0;
  }
  if (sandsweep_finish(player) != SANDSWEEP_OK || sandsweep_state_hash(player, &hash) != SANDSWEEP_OK)
    return 0;
  while (sandsweep_poll_event(player, &event)) printf("%s %" PRId64 "\n", event.name, event.tick);
  printf("%016" PRIx64 "\n", hash);
  return 1;
}

int main(int argc, char** argv) {
  char message[256] = "usage: sandsweep-c-player PRESET GESTURE";
  size_t preset_size = 0;
  size_t gesture_size = 0;
  char* preset = argc == 3 ? read_all(argv[1], &preset_size) : NULL;
  char* gesture = argc == 3 ? read_all(argv[2], &gesture_size) : NULL;
  sandsweep_player* player = NULL;
  int played = 0;
  if (preset != NULL &&
      sandsweep_create(preset, preset_size, NULL, &player, message, sizeof message) == SANDSWEEP_OK) {
    played = play(player, gesture, gesture_size);
  }
  if (!played) fprintf(stderr, "%s\n", player == NULL ? message : sandsweep_last_error(player));
  sandsweep_destroy(player);
  free(preset);
  free(gesture);
  return played ? 0 : 1;
}
