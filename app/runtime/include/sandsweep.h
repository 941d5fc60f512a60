/* The Sandsweep runtime: plays a preset inside a game. C99.
 *
 * Players are independent of each other. Use each from one thread at a time and, if it has OpenGL,
 * with its context current. Every call leaves the context's state as it found it.
 */
#ifndef SANDSWEEP_H
#define SANDSWEEP_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sandsweep_player sandsweep_player;

typedef enum sandsweep_result {
  SANDSWEEP_OK = 0,
  SANDSWEEP_BAD_ARGUMENT = 1,
  SANDSWEEP_MALFORMED = 2, /* The preset or gesture cannot be used. */
  SANDSWEEP_TOO_NEW = 3,   /* It needs a later runtime. */
  SANDSWEEP_GL_FAILED = 4,
  SANDSWEEP_OUT_OF_MEMORY = 5,
  SANDSWEEP_FAILED = 6
} sandsweep_result;

/* Both solvers give the same bits. */
enum {
  SANDSWEEP_BACKEND_AUTO = 0, /* The GPU if there is a real one, otherwise the CPU. */
  SANDSWEEP_BACKEND_CPU = 1,
  SANDSWEEP_BACKEND_GPU = 2
};
enum {
  SANDSWEEP_TOUCH_DOWN = 0,
  SANDSWEEP_TOUCH_MOVE = 1,
  SANDSWEEP_TOUCH_UP = 2,
  SANDSWEEP_TOUCH_CANCEL = 3
};
enum { SANDSWEEP_EVENT_GLIMPSE = 0, SANDSWEEP_EVENT_RECOGNISED = 1, SANDSWEEP_EVENT_COMPLETE = 2 };
enum {
  SANDSWEEP_VIEW_SHADED = 0,
  SANDSWEEP_VIEW_THICKNESS = 1,
  SANDSWEEP_VIEW_VELOCITY = 2,
  SANDSWEEP_VIEW_FALSE_COLOUR = 3,
  SANDSWEEP_VIEW_CONTOURS = 4
};
enum { SANDSWEEP_HIDE_BACKDROP = 1, SANDSWEEP_HIDE_PRIZES = 2 };

enum {
  SANDSWEEP_TICKS_PER_SECOND = 60,
  SANDSWEEP_UNIT_THICKNESS = 8192 /* A fully painted texel, in sandsweep_read_thickness(). */
};

/* Structs that may grow start with their size. Set `size` to sizeof the struct and the rest to zero:
 * zero always means the default. */

typedef void (*sandsweep_gl_function)(void);

typedef struct sandsweep_config {
  uint32_t size;
  int32_t backend;
  /* Looks up a function of the current OpenGL ES 3.0 or OpenGL 3.3 context, as eglGetProcAddress does.
   * Without it the player uses no GL and cannot draw. */
  sandsweep_gl_function (*get_gl_function)(void* user, const char* name);
  void* user;
  /* The most ticks that one sandsweep_advance() simulates; later calls catch up. The default is 8. */
  int32_t max_ticks_per_advance;
} sandsweep_config;

typedef struct sandsweep_draw_options {
  uint32_t size;
  int32_t view;
  uint32_t hide;  /* SANDSWEEP_HIDE_* flags. What the game drew shows through instead. */
  int32_t flip_y; /* Non-zero puts the canvas's top at the bottom of the viewport. */
} sandsweep_draw_options;

typedef struct sandsweep_status {
  uint32_t size;
  int32_t backend; /* The one that runs. */
  int32_t width;   /* Of the canvas, in texels. */
  int32_t height;
  int64_t tick;
  double progress; /* The share of the prize that shows. On the GPU it may be a few ticks old. */
  int32_t at_rest; /* Non-zero if nothing will move until the next touch is applied. */
} sandsweep_status;

typedef struct sandsweep_event {
  int64_t tick; /* When it happened: the same on both backends, even if it is delivered later. */
  int32_t kind;
  const char* name; /* "glimpse", "recognised" or "complete". Static. */
} sandsweep_event;

/* Loads a preset from memory, which may be freed afterwards. `config` may be null. On failure `*player` is
 * null. `message`, if not null, gets the cause of a failure, or else any warnings, as UTF-8. */
sandsweep_result sandsweep_create(const void* preset, size_t preset_size, const sandsweep_config* config,
                                  sandsweep_player** player, char* message, size_t message_size);
void sandsweep_destroy(sandsweep_player* player);
/* The cause of the player's last failure. It stays valid until the next one. */
const char* sandsweep_last_error(const sandsweep_player* player);

/* Times are seconds since the player was made or restarted. Pass each frame's touches before you advance.
 * `x` and `y` run from 0 to 1 from the top left, and may lie outside. `pressure` runs from 0 to 1. */
sandsweep_result sandsweep_touch(sandsweep_player* player, double seconds, int32_t id, int32_t phase,
                                 double x, double y, double pressure);
/* Queues a whole gesture file, exactly as `sandsweep play` would feed it. */
sandsweep_result sandsweep_queue_gesture(sandsweep_player* player, const void* gesture, size_t gesture_size);
/* Simulates the ticks that have ended by `seconds`. It never waits for the GPU. */
sandsweep_result sandsweep_advance(sandsweep_player* player, double seconds);
sandsweep_result sandsweep_restart(sandsweep_player* player);

/* Fills the viewport of the bound framebuffer with the canvas, blended over what is there.
 * `options` may be null. */
sandsweep_result sandsweep_draw(sandsweep_player* player, const sandsweep_draw_options* options);

sandsweep_result sandsweep_get_status(sandsweep_player* player, sandsweep_status* status);
/* Returns 1 and fills `event` with the oldest one not yet polled, or returns 0. */
int sandsweep_poll_event(sandsweep_player* player, sandsweep_event* event);

/* With the GPU backend the rest wait for it, so keep them out of the frame loop. */

/* Simulates until every queued touch is applied and the sand rests. */
sandsweep_result sandsweep_finish(sandsweep_player* player);
/* The `hash` that `sandsweep play` prints in hexadecimal. */
sandsweep_result sandsweep_state_hash(sandsweep_player* player, uint64_t* hash);
/* Copies width * height values, top row first. `count` is how many fit. */
sandsweep_result sandsweep_read_thickness(sandsweep_player* player, uint16_t* thickness, size_t count);

#ifdef __cplusplus
}
#endif

#endif
