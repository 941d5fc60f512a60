/* Plays PRESET with GESTURE for TICKS, and prints the hash. A banner also takes a SEED and a PRIZE file. */
#include <inttypes.h>
#include <sandsweep.h>
#include <stdio.h>
#include <stdlib.h>

static char bytes[16 << 20];

static size_t load(const char* path) {
  FILE* file = fopen(path, "rb");
  if (file == NULL) return 0;
  const size_t size = fread(bytes, 1, sizeof bytes, file);
  fclose(file);
  return size;
}

int main(int argc, char** argv) {
  char message[256] = "usage: game PRESET GESTURE TICKS [SEED PRIZE]";
  sandsweep_player* player = NULL;
  if ((argc != 4 && argc != 6) ||
      sandsweep_create(bytes, load(argv[1]), NULL, &player, message, sizeof message) != SANDSWEEP_OK) {
    fprintf(stderr, "%s\n", message);
    return 1;
  }
  const long ticks = strtol(argv[3], NULL, 10);
  uint64_t hash = 0;
  sandsweep_result result = SANDSWEEP_OK;
  if (argc == 6) {
    const sandsweep_won won = {bytes, load(argv[5]), NULL, NULL};
    result = sandsweep_pull(player, &won, 1, (uint32_t)strtoul(argv[4], NULL, 10));
  }
  if (result == SANDSWEEP_OK) result = sandsweep_queue_gesture(player, bytes, load(argv[2]));
  for (long tick = 1; tick <= ticks && result == SANDSWEEP_OK; ++tick) {
    result = sandsweep_advance(player, (double)tick / (double)SANDSWEEP_TICKS_PER_SECOND);
  }
  if (result == SANDSWEEP_OK) result = sandsweep_state_hash(player, &hash);
  if (result == SANDSWEEP_OK) {
    printf("%016" PRIx64 "\n", hash);
  } else {
    fprintf(stderr, "%s\n", sandsweep_last_error(player));
  }
  sandsweep_destroy(player);
  return result == SANDSWEEP_OK ? 0 : 1;
}
