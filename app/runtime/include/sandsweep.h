/* The Sandsweep runtime: plays a sand or water preset inside a game. C99.
 *
 * Players are independent of each other, unless they join a group. Use each from one thread at a time and, if
 * it has OpenGL, with its context current. Every call leaves the context's state as it found it, unless the
 * game waives that.
 *
 * Later releases only add: calls, enumerators, and fields at the end of the structs that start with their
 * size. Treat an unknown result as a failure, and pass over an unknown kind of event.
 */
#ifndef SANDSWEEP_H
#define SANDSWEEP_H

#include <stddef.h>
#include <stdint.h>

/* SANDSWEEP_SHARED is defined for a shared library and its users, and SANDSWEEP_BUILDING while it is built.
 */
#ifndef SANDSWEEP_API
#if defined(_WIN32) && defined(SANDSWEEP_SHARED) && defined(SANDSWEEP_BUILDING)
#define SANDSWEEP_API __declspec(dllexport)
#elif defined(_WIN32) && defined(SANDSWEEP_SHARED)
#define SANDSWEEP_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SANDSWEEP_API __attribute__((visibility("default")))
#else
#define SANDSWEEP_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* It rises with each release that adds to this header. */
#define SANDSWEEP_API_LEVEL 2

typedef struct sandsweep_player sandsweep_player;
typedef struct sandsweep_group sandsweep_group; /* Level 2. */

typedef int32_t sandsweep_result;
enum {
  SANDSWEEP_OK = 0,
  SANDSWEEP_BAD_ARGUMENT = 1,
  SANDSWEEP_MALFORMED = 2, /* The preset, gesture, picture or saved dig cannot be used. */
  SANDSWEEP_TOO_NEW = 3,   /* A file, or a field that is set, needs a later runtime. */
  SANDSWEEP_GL_FAILED = 4, /* Also while the context is lost. */
  SANDSWEEP_OUT_OF_MEMORY = 5,
  SANDSWEEP_FAILED = 6,
  SANDSWEEP_DIFFERS = 7 /* Level 2. A receipt is not of this dig. */
};

enum { SANDSWEEP_KIND_SAND = 0, SANDSWEEP_KIND_WATER = 1 };
/* Both sand solvers give the same bits. Water always runs on the CPU. */
enum {
  SANDSWEEP_BACKEND_AUTO = 0, /* The cheaper: the GPU if it is a graphics card, otherwise the CPU. */
  SANDSWEEP_BACKEND_CPU = 1,
  SANDSWEEP_BACKEND_GPU = 2
};
enum {
  SANDSWEEP_TOUCH_DOWN = 0,
  SANDSWEEP_TOUCH_MOVE = 1,
  SANDSWEEP_TOUCH_UP = 2,
  SANDSWEEP_TOUCH_CANCEL = 3
};
enum {
  SANDSWEEP_TOOL_SOFT_BRUSH = 0,
  SANDSWEEP_TOOL_FINGER = 1,
  SANDSWEEP_TOOL_TROWEL = 2,
  SANDSWEEP_TOOL_PICK = 3,  /* Level 2. */
  SANDSWEEP_TOOL_BLOWER = 4 /* Level 2. */
};
enum { SANDSWEEP_EVENT_GLIMPSE = 0, SANDSWEEP_EVENT_RECOGNISED = 1, SANDSWEEP_EVENT_COMPLETE = 2 };
/* What fired the whole dig's `complete`. */
enum {
  SANDSWEEP_ENDING_NONE = 0,
  SANDSWEEP_ENDING_DUG = 1,
  SANDSWEEP_ENDING_SKIPPED = 2,
  SANDSWEEP_ENDING_TIME_LIMIT = 3
};
enum {
  SANDSWEEP_VIEW_SHADED = 0,
  /* Sand only. Silt has all but velocity. */
  SANDSWEEP_VIEW_THICKNESS = 1,
  SANDSWEEP_VIEW_VELOCITY = 2,
  SANDSWEEP_VIEW_FALSE_COLOUR = 3,
  SANDSWEEP_VIEW_CONTOURS = 4,
  /* Water only. */
  SANDSWEEP_VIEW_DENSITY = 5,
  SANDSWEEP_VIEW_PRESSURE = 6,
  SANDSWEEP_VIEW_SPEED = 7
};
enum { SANDSWEEP_HIDE_BACKDROP = 1, SANDSWEEP_HIDE_PRIZES = 2 };
/* Level 2. The default is medium. */
enum {
  SANDSWEEP_QUALITY_DEFAULT = 0,
  SANDSWEEP_QUALITY_LOW = 1,
  SANDSWEEP_QUALITY_MEDIUM = 2,
  SANDSWEEP_QUALITY_HIGH = 3
};
/* Level 2. What a target takes. */
enum {
  SANDSWEEP_COLOURS_AUTO =
      0, /* Linear if GL says that the target is sRGB. A game that waives its state says so. */
  SANDSWEEP_COLOURS_DISPLAY = 1,
  SANDSWEEP_COLOURS_LINEAR = 2
};
enum { SANDSWEEP_CLIP_SCISSOR = 1, SANDSWEEP_CLIP_STENCIL = 2 }; /* Level 2. */
/* Level 2. Of a game's own texture. */
enum {
  SANDSWEEP_TEXTURE_PREMULTIPLIED = 1,
  SANDSWEEP_TEXTURE_LINEAR = 2, /* Sampling it gives linear light, as an sRGB format does. */
  /* Only its colours change. The shadow and relief of its first draw then stay, which costs far less. */
  SANDSWEEP_TEXTURE_KEEPS_OUTLINE = 4,
  SANDSWEEP_TEXTURE_MIPMAPS = 8 /* It has them all. Without, a picture that is shown small shimmers. */
};
/* Level 2. What the next sandsweep_prepare() needs. */
enum {
  SANDSWEEP_NEXT_NOTHING = 0,    /* The player is ready. */
  SANDSWEEP_NEXT_ANY_THREAD = 1, /* It uses no GL. */
  SANDSWEEP_NEXT_GL = 2,         /* The context must be current. */
  SANDSWEEP_NEXT_LATER = 3       /* Likewise, but the driver is compiling, so leave it for the next frame. */
};
/* Level 2. Why input was dropped, held back or repaired. */
enum {
  SANDSWEEP_NOTICE_NOT_DOWN = 0,           /* A move, up or cancel with no stroke was ignored. */
  SANDSWEEP_NOTICE_ALREADY_DOWN = 1,       /* A second down ended the finger's earlier stroke. */
  SANDSWEEP_NOTICE_TOO_MANY_FINGERS = 2,   /* Ten were down, and this one gave way. */
  SANDSWEEP_NOTICE_TOO_MANY_STROKES = 3,   /* A flood of them was cut short. */
  SANDSWEEP_NOTICE_STROKE_RESUMED = 4,     /* A held finger had lost its stroke, and began another. */
  SANDSWEEP_NOTICE_NO_PRESSURE = 5,        /* A move had pressure 0, and moved nothing. */
  SANDSWEEP_NOTICE_OUT_OF_RANGE = 6,       /* A position or pressure was clamped. */
  SANDSWEEP_NOTICE_LATE = 7,               /* A touch was over half a second late. */
  SANDSWEEP_NOTICE_EARLY = 8,              /* Input waits for a time over 2 s ahead. */
  SANDSWEEP_NOTICE_BROUGHT_FORWARD = 9,    /* Input was applied before its time. */
  SANDSWEEP_NOTICE_GESTURE_POSTPONED = 10, /* Its first sample was past. */
  SANDSWEEP_NOTICE_CLOCK_STEPPED_BACK = 11,
  SANDSWEEP_NOTICE_CLOCK_LEAPT = 12,  /* By over 2 s: a pause, or a spike. */
  SANDSWEEP_NOTICE_CLOCK_STANDS = 13, /* Input keeps coming, but time does not pass. */
  SANDSWEEP_NOTICE_TIME_DROPPED = 14  /* The tick trails the clock from here on. */
};
/* Level 2. A sound to play once, or a pulse of the phone's motor. */
enum {
  SANDSWEEP_CUE_SCRAPE = 0,      /* A tool meets packed ground, or a stone. */
  SANDSWEEP_CUE_CRACK = 1,       /* Packed ground breaks. */
  SANDSWEEP_CUE_PRIZE_TOUCH = 2, /* A tool first touches a prize. */
  SANDSWEEP_CUE_GLIMPSE = 3,     /* A prize's events. */
  SANDSWEEP_CUE_RECOGNISED = 4,
  SANDSWEEP_CUE_COMPLETE = 5,
  SANDSWEEP_CUE_PULSE = 6 /* One starts at least 50 ms after the last has ended. */
};

enum {
  SANDSWEEP_TICKS_PER_SECOND = 60,
  SANDSWEEP_MOST_PRIZES = 10,     /* Level 2. In a pull. A preset has at most 8. */
  SANDSWEEP_UNIT_THICKNESS = 8192 /* A fully painted texel, in a thickness field. */
};

/* Structs that may grow start with their size. Set `size` to sizeof the struct and the rest to zero:
 * zero always means the default. An older runtime leaves the fields that it lacks as they are. */

typedef void (*sandsweep_gl_function)(void);
/* Level 2. Does the items from `begin` up to `end`. */
typedef void (*sandsweep_task)(int32_t begin, int32_t end, void* context);

typedef struct sandsweep_config {
  uint32_t size;
  int32_t backend;
  /* Looks up a function of the current OpenGL ES 3.0 or OpenGL 3.3 context, as eglGetProcAddress does.
   * Without it the player uses no GL and cannot draw. */
  sandsweep_gl_function (*get_gl_function)(void* user, const char* name);
  void* user; /* Every function here gets it. */
  /* The most ticks that one sandsweep_advance() simulates; later calls catch up. The default is 8. */
  int32_t max_ticks_per_advance;
  int32_t threads; /* The most that water may use. The default is 1, and results never depend on it. */
  int32_t wipe;    /* Non-zero turns on `sand.wipe`, for the weakest phones: sand is erased, never moved. */
  int32_t record;  /* Non-zero keeps what was applied, for sandsweep_get_recording(). That allocates. */

  /* The rest is of level 2. */
  sandsweep_group* group; /* Null shares nothing. */
  /* Both or neither. A block must be aligned to 8 bytes; null fails the call with SANDSWEEP_OUT_OF_MEMORY.
   * Any thread that works for the player may call them, until it and its group are destroyed. */
  void* (*allocate)(void* user, size_t size);
  void (*release)(void* user, void* block, size_t size);
  /* Both or neither. Water then starts no thread, and splits each pass into at most `threads` items. The game
   * calls `task` on any threads, for ranges that cover 0 up to `count` once. `enqueue_task` returns null if
   * it has done so already. Anything else goes to `finish_task`, which returns when they are done. */
  void* (*enqueue_task)(void* user, sandsweep_task task, int32_t count, void* context);
  void (*finish_task)(void* user, void* enqueued);
  /* A cache of compiled programs, kept between runs. `load_program` returns what was stored for `key`, which
   * must last until the game's next function is called, or null. A stale or damaged entry is compiled and
   * stored again. */
  const void* (*load_program)(void* user, uint64_t key, size_t* size);
  void (*store_program)(void* user, uint64_t key, const void* bytes, size_t size);
  /* Non-zero: GL's state is neither read nor put back, so that a frame takes few calls and no queries. The
   * game names its target in the draw options, and calls sandsweep_recover_gl() itself after a lost context.
   * - It must leave these as GL starts them: the colour mask, depth function and range, cull mode, front
   * face, pixel store but for the unpack alignment, pixel buffers, the samplers of units 0 to 9, polygon
   * offset, rasterizer discard, sample coverage, transform feedback, and desktop GL's logic op and primitive
   * restart.
   * - Any call with GL may change: the blend, cull, depth, dither, scissor and stencil switches, depth
   * writes, the blend function and equation, the unpack alignment, the viewport, the active unit, and the
   * bindings of framebuffers, the program, the vertex array, array and uniform buffers, and 2D textures on
   * units 0 to 9. */
  int32_t waive_gl_state;
  /* Non-zero, with no `get_gl_function`: the player draws through sandsweep_draw_steps(). */
  int32_t draw_in_steps;
} sandsweep_config;

/* Level 2. A picture that the game keeps on the GPU. It is read only during a draw or a prepare that names
 * it. */
typedef struct sandsweep_host_texture {
  uint32_t name;  /* Of a 2D texture of GL. For steps, any number under SANDSWEEP_GAME_TEXTURE. 0 is none. */
  uint32_t flags; /* SANDSWEEP_TEXTURE_* */
  /* The coordinates of the picture's top left corner, then of its bottom right. The default is 0, 0, 1, 1. */
  float region[4];
  float
      aspect; /* A prize's width over its height, to fit it inside its frame. The default fills the frame. */
} sandsweep_host_texture;

typedef struct sandsweep_draw_options {
  uint32_t size;
  int32_t view;
  uint32_t hide;  /* SANDSWEEP_HIDE_* flags. What the game drew shows through instead. */
  int32_t flip_y; /* Non-zero puts the canvas's top at the bottom of the viewport. */

  /* The rest is of level 2. None of it changes the simulation, and all may change from draw to draw. */
  int32_t quality;
  float render_scale; /* From 0.25 to 1, the default: the share of the viewport's pixels shaded each way. */
  /* Non-zero promises that the viewport still holds this player's last picture, with nothing drawn over it.
   * Then only what changed is drawn, unless the backdrop is hidden. */
  int32_t only_changes;
  /* Where to draw: a framebuffer's name, and x, y, width and height as for glViewport. Left at zero, they are
   * the bound framebuffer and the current viewport. With `waive_gl_state`, framebuffer 0 is the window's. */
  uint32_t framebuffer;
  int32_t viewport[4];
  /* A texture of GL to draw into instead, whose size the viewport gives. What it held is replaced, with
   * premultiplied alpha. With `flip_y`, its first row is the canvas's top. */
  uint32_t texture;
  /* With `waive_gl_state`, the SANDSWEEP_CLIP_* tests to draw under. Otherwise they are those that are on. */
  uint32_t clip;
  int32_t colours;
  /* A matrix, column by column, from the picture to clip space. The picture runs from (0, 0, 0) at its top
   * left to (1, 1, 0). By default it fills the viewport. */
  float transform[16];
  /* The pixels to shade, at most 4096 each way. The default is as many as the picture covers. Name them while
   * a transform changes its size, or all is shaded again at each draw. */
  int32_t picture_size[2];
  float transparency; /* One less the opacity. */
  float soft_edge;    /* How far in from its sides the picture fades, up to 0.5 of the shorter one. */
  /* The game's own pictures, in place of the preset's. Progress keeps the preset's masks. */
  sandsweep_host_texture backdrop;
  sandsweep_host_texture prizes[SANDSWEEP_MOST_PRIZES];
  /* Non-zero promises that those hold what they held at the last draw with this number. */
  uint32_t textures_version;
} sandsweep_draw_options;

typedef struct sandsweep_status {
  uint32_t size;
  int32_t backend; /* The one that runs. */
  int32_t width;   /* Of the canvas, in texels. Without sand or silt, the shape of the tank from above. */
  int32_t height;
  int64_t tick;
  double progress; /* The share of all the prizes that shows. On the GPU it may be a few ticks old. */
  int32_t at_rest; /* Non-zero if nothing will move until the next input or the time limit. */
  int32_t kind;
  int32_t prize_count;
  int32_t tool;
  int32_t ending;
  double seconds_left; /* Until the time limit. Negative if the preset has none. */
  int32_t reveals;     /* Level 2. Zero for water without silt, which has no progress and no events. */
} sandsweep_status;

typedef struct sandsweep_event {
  int64_t tick; /* When it happened: the same on both backends, even if it is delivered later. */
  int32_t kind;
  int32_t prize;    /* Its index, or -1 for the whole dig. */
  const char* name; /* "glimpse", "recognised" or "complete". Static. */
} sandsweep_event;

/* Level 2. One notice stands for every time that its kind came up since it was last polled. */
typedef struct sandsweep_notice {
  int64_t tick; /* Of the latest time. */
  int32_t kind;
  int32_t count;
  int32_t id;        /* The latest finger, or 0 if it is not about one. */
  const char* cause; /* A sentence for the game's log. Static. */
} sandsweep_notice;

/* For sound and haptics. Each describes the latest tick, and is 0 at rest. */
typedef struct sandsweep_signals {
  uint32_t size;
  /* Sand in flight or just gone, where 1 would cover a square of the canvas's shorter side with thickness 1.
   * On the GPU it is a frame or two old. For silt, it is what the tick lifted. */
  double sand_moved;
  double brush_speed; /* Of the fastest finger, in shorter sides of the canvas a second. */
  double water_speed; /* The mean, in metres a second. */

  /* Level 2. For a brushing loop that always plays. They are smoothed, so the level fades after a stroke. */
  double loop_level; /* Its gain, from 0 to 1. */
  double loop_pitch; /* Its speed, from 0.5 to 2. */
  int32_t material;  /* The stratum under the tool, from 1. It is 0 on bare ground. */
} sandsweep_signals;

/* Level 2. */
typedef struct sandsweep_cue {
  int64_t tick;
  int32_t kind;
  int32_t prize;    /* Its index, or -1. */
  double strength;  /* A sound's gain, or a pulse's amplitude, from 0 to 1. */
  double pitch;     /* A sound's speed, from 0.5 to 2. */
  double seconds;   /* How long a pulse lasts. */
  const char* name; /* "scrape", "crack", "prize_touch", an event's, or "pulse". Static. */
} sandsweep_cue;

/* Level 2. A prize that the game's server has granted. */
typedef struct sandsweep_won {
  const void* file; /* Its file from the banner's export, or any PNG of up to 2048 a side. */
  size_t file_size;
  const char* rarity; /* One of the banner's. Null takes the file's, which a PNG lacks. */
  const char* id;     /* For receipts. Null takes the file's. */
} sandsweep_won;

/* Eight bits each of red, green, blue and straight alpha, top row first, with no padding. */
typedef struct sandsweep_picture {
  const uint8_t* rgba;
  int32_t width;
  int32_t height;
} sandsweep_picture;

typedef struct sandsweep_prize {
  uint32_t size;
  sandsweep_picture picture; /* Valid until it is replaced. */
  double left;               /* The picture's frame, from 0 to 1 across and down the canvas. */
  double top;
  double width;
  double height;
  double progress; /* The share of this prize that shows. */
  double angle;    /* Level 2. Degrees that the frame is turned, clockwise about its centre. */
} sandsweep_prize;

typedef struct sandsweep_rect {
  int32_t left; /* In texels, from the top left. */
  int32_t top;
  int32_t width;
  int32_t height;
} sandsweep_rect;

typedef struct sandsweep_field {
  uint32_t size;
  int32_t width;
  int32_t height;
  int32_t changed_count;
  const uint16_t* thickness;     /* Resting plus moving sand, top row first. The address never changes. */
  const sandsweep_rect* changed; /* Since the last call. The first call gives the whole canvas. */
} sandsweep_field;

/* Water is in metres and seconds, with y up and the tank's corner at the origin. A touch's x and y run
 * along x and z. */
typedef struct sandsweep_mesh {
  uint32_t size;
  int32_t vertex_count;
  int32_t index_count;
  float tank[3];
  const float* vertices;   /* Six each: position, then normal. */
  const uint32_t* indices; /* Triangles, anticlockwise as seen from the air. */
} sandsweep_mesh;

typedef struct sandsweep_particles {
  uint32_t size;
  int32_t count;
  const float* x;
  const float* y;
  const float* z;
  const float* vx;
  const float* vy;
  const float* vz;
  const float* density;
} sandsweep_particles;

/* ---- Steps: level 2 ----
 * What an engine must do, in order, to draw the runtime's own picture with any graphics API. The programs are
 * those that `sandsweep shaders` writes. Rows are numbered as in GL: the first is at -1 in clip space, at 0
 * in a texture's coordinates, and first in an upload. */
enum {
  SANDSWEEP_STEP_CREATE = 0, /* The texture `textures[0]`, with `format` and the size of `rect`. */
  SANDSWEEP_STEP_DELETE = 1,
  SANDSWEEP_STEP_UPLOAD = 2, /* `bytes`, in rows with no padding, into `rect` of its first level. */
  /* Makes its smaller levels. An API that cannot may draw `program` and `vertices` into each from the last.
   */
  SANDSWEEP_STEP_MIPMAPS = 3,
  /* The next `draw_count` steps draw all over `textures[0]`, `textures[1]` and the depths `textures[2]`, of
   * which the last two may be 0. `bytes` holds two clear colours of four floats. Depths clear to far. */
  SANDSWEEP_STEP_PASS = 4,
  /* Triangles, with `program`, `textures` by unit, and as `bytes` the start of its `values` and `tones`. */
  SANDSWEEP_STEP_DRAW = 5
};
/* OpenGL ES 3.0, Metal and Vulkan all have these. */
enum {
  SANDSWEEP_FORMAT_RGBA8 = 0,
  SANDSWEEP_FORMAT_RG8 = 1,
  SANDSWEEP_FORMAT_R8 = 2,
  SANDSWEEP_FORMAT_RGBA16F = 3,
  SANDSWEEP_FORMAT_R32UI = 4,
  SANDSWEEP_FORMAT_RGBA16UI = 5,
  SANDSWEEP_FORMAT_RGBA32UI = 6,
  SANDSWEEP_FORMAT_DEPTH16 = 7
};
/* A step's flags, by its kind. */
enum { SANDSWEEP_CREATE_TARGET = 1, SANDSWEEP_CREATE_MIPMAPS = 2 };
enum { SANDSWEEP_CLEAR_FIRST = 1, SANDSWEEP_CLEAR_SECOND = 2, SANDSWEEP_CLEAR_DEPTHS = 4 };
enum {
  SANDSWEEP_DRAW_BLEND = 1, /* Over the target, with premultiplied alpha. */
  SANDSWEEP_DRAW_DEPTH = 2, /* Keep what is nearer, and write its depth. */
  SANDSWEEP_DRAW_CULL = 4   /* Drop what runs clockwise in clip space, with y up. */
};
/* With none of these, a texture's first level is filtered linearly, and clamped. */
enum { SANDSWEEP_SAMPLE_NEAREST = 1, SANDSWEEP_SAMPLE_REPEAT = 2, SANDSWEEP_SAMPLE_MIPMAPS = 4 };
enum {
  SANDSWEEP_GAME_TEXTURE = 0x40000000
}; /* In a step, it is added to the name of the game's own texture. */

typedef struct sandsweep_part {
  uint32_t offset; /* In the steps' bytes. It is a multiple of 4. */
  uint32_t size;
} sandsweep_part;

typedef struct sandsweep_step {
  int32_t kind;
  uint32_t flags;
  int32_t format;
  uint32_t program;
  sandsweep_rect rect;
  uint32_t textures[10]; /* A draw may name some that its program never reads, and 0 for others. */
  uint32_t sampling[10];
  int32_t attributes[4]; /* How many floats of each vertex go to each location. */
  sandsweep_part bytes;
  sandsweep_part vertices;
  sandsweep_part indices; /* Of 32 bits. With none, the vertices are in order. */
  int32_t draw_count;
} sandsweep_step;

typedef struct sandsweep_steps {
  uint32_t size;
  uint32_t picture; /* The texture that then holds the picture: RGBA8, with premultiplied alpha. */
  int32_t count;
  uint32_t stride; /* From one step to the next, in bytes. */
  const sandsweep_step* steps;
  const uint8_t* bytes;
  size_t byte_count;
} sandsweep_steps;

/* ---- Life ---- */

/* The SANDSWEEP_API_LEVEL of the library itself, which if it is shared may be older or newer. */
SANDSWEEP_API int32_t sandsweep_api_level(void);
/* Loads a preset from memory, which may be freed afterwards. `config` may be null. On failure `*player` is
 * null. `message`, if not null, gets the cause of a failure, or else any warnings, as UTF-8. */
SANDSWEEP_API sandsweep_result sandsweep_create(const void* preset, size_t preset_size,
                                                const sandsweep_config* config, sandsweep_player** player,
                                                char* message, size_t message_size);
/* Level 2. The same, but it does none of the work: call sandsweep_prepare() until nothing is left. Until then
 * keep `preset`, and expect other calls to be refused. The player may be destroyed at any step. */
SANDSWEEP_API sandsweep_result sandsweep_begin_create(const void* preset, size_t preset_size,
                                                      const sandsweep_config* config,
                                                      sandsweep_player** player, char* message,
                                                      size_t message_size);
/* Level 2. Takes one short step toward a first draw with `options`, which may be null, and sets `*next`. The
 * first step needs no GL. Name the viewport, so that what depends on it is made too. It also serves before a
 * change of quality. If making a player fails it stays failed, except after SANDSWEEP_GL_FAILED. */
SANDSWEEP_API sandsweep_result sandsweep_prepare(sandsweep_player* player,
                                                 const sandsweep_draw_options* options, int32_t* next);
/* Level 2. The preset's warnings, a line each, once the player is made. */
SANDSWEEP_API const char* sandsweep_warnings(const sandsweep_player* player);
SANDSWEEP_API void sandsweep_destroy(sandsweep_player* player);
/* The cause of the player's last failure. It stays valid until the next one. */
SANDSWEEP_API const char* sandsweep_last_error(const sandsweep_player* player);
SANDSWEEP_API sandsweep_result sandsweep_restart(sandsweep_player* player);
/* Level 2. For a player of a banner, which until now shows its pile with nothing in it. Buries from 1 to 10
 * prizes as `seed` says, and starts the dig and its clock afresh. It compiles no shader. The files may be
 * freed afterwards. If they are refused, the dig is as it was. */
SANDSWEEP_API sandsweep_result sandsweep_pull(sandsweep_player* player, const sandsweep_won* prizes,
                                              int32_t count, uint32_t seed);
/* Level 2. Loads another preset in place of the player's, and drops swapped pictures. If only the look and
 * the prizes' colours differ, the dig and its clock go on. Otherwise it restarts. `*kept`, if not null, says
 * which. After a failure the player is as it was. Pointers into the old preset and its field are no longer
 * valid. A banner keeps the pull, if it still has those rarities. */
SANDSWEEP_API sandsweep_result sandsweep_reload(sandsweep_player* player, const void* preset,
                                                size_t preset_size, int32_t* kept);
/* Call this with a new context current, after the old one was lost. The dig goes on where it was. The old
 * context's objects are forgotten, not deleted. For a player that draws in steps, the next ones start afresh.
 */
SANDSWEEP_API sandsweep_result sandsweep_recover_gl(sandsweep_player* player);
/* Level 2. The players of a group share their programs, and pictures that are the same. Those with GL must
 * use one context, or what replaces it after a loss. Only the allocator of `config` is used, and it may be
 * null. */
SANDSWEEP_API sandsweep_result sandsweep_create_group(const sandsweep_config* config,
                                                      sandsweep_group** group);
/* Level 2. With the context current, since it keeps the programs for later players. Its players may outlive
 * it. */
SANDSWEEP_API void sandsweep_destroy_group(sandsweep_group* group);

/* ---- Input ----
 * Times are seconds since the player was made, restarted or restored. Pass each frame's input before you
 * advance. All of it is recorded, and replays exactly. A time over two hours ahead of the last advance is
 * of another clock, and is refused. Other faults are repaired, and sandsweep_poll_notice() names them. */

/* `x` and `y` run from 0 to 1 from the top left, and may lie outside. `pressure` runs from 0 to 1, and
 * 0 moves nothing: pass 1 for a screen that does not measure it. */
SANDSWEEP_API sandsweep_result sandsweep_touch(sandsweep_player* player, double seconds, int32_t id,
                                               int32_t phase, double x, double y, double pressure);
/* Level 2. Cancels every finger but a gesture's: for when the game loses the screen, or restores a dig. */
SANDSWEEP_API sandsweep_result sandsweep_cancel_touches(sandsweep_player* player, double seconds);
/* The share of gravity, from -1 to 1, that pulls right and down the canvas from then on. Sand ignores it. */
SANDSWEEP_API sandsweep_result sandsweep_tilt(sandsweep_player* player, double seconds, double x, double y);
/* Every finger uses this tool from then on. Water ignores it. */
SANDSWEEP_API sandsweep_result sandsweep_set_tool(sandsweep_player* player, double seconds, int32_t tool);
/* Clears the sand or silt, and fires the events that have not fired. Water without silt ignores it. */
SANDSWEEP_API sandsweep_result sandsweep_skip(sandsweep_player* player, double seconds);
/* Queues a whole gesture file, exactly as `sandsweep play` would feed it. If its first sample is already
 * past, it starts at the next tick, at its own pace. Its fingers never mix with others of the same id. */
SANDSWEEP_API sandsweep_result sandsweep_queue_gesture(sandsweep_player* player, const void* gesture,
                                                       size_t gesture_size);
/* Turns a point of the drawn picture, from 0 to 1 from its top left, into a touch's position. `aspect` is
 * the viewport's width over its height. Only water under the orbit camera moves the point. */
SANDSWEEP_API sandsweep_result sandsweep_map_point(sandsweep_player* player, double aspect, double* x,
                                                   double* y);
/* Level 2. The same, but it finds the water's sides, streams and splashes as well as its level top. */
SANDSWEEP_API sandsweep_result sandsweep_aim_point(sandsweep_player* player, double aspect, double* x,
                                                   double* y);

/* ---- Each frame ----
 * None of these waits for the GPU and, for sand, none allocates. */

/* Simulates the ticks that have ended by `seconds`. Moving water that falls over a second behind drops the
 * rest of that time, so its tick then trails the clock. If the clock steps back and runs on, so does the
 * dig, from where it was. */
SANDSWEEP_API sandsweep_result sandsweep_advance(sandsweep_player* player, double seconds);
/* Fills the viewport of the bound framebuffer with the canvas, blended over what is there, under the scissor
 * and stencil tests if they are on. `options` may be null. */
SANDSWEEP_API sandsweep_result sandsweep_draw(sandsweep_player* player,
                                              const sandsweep_draw_options* options);
/* Level 2. Returns 0 if that draw would give the same pixels as the last one, so that a game whose target
 * still holds them may skip it. It sees a change of viewport only if the options name it. On any failure it
 * returns 1. */
SANDSWEEP_API int sandsweep_needs_draw(sandsweep_player* player, const sandsweep_draw_options* options);
SANDSWEEP_API sandsweep_result sandsweep_get_status(sandsweep_player* player, sandsweep_status* status);
SANDSWEEP_API sandsweep_result sandsweep_get_signals(sandsweep_player* player, sandsweep_signals* signals);
SANDSWEEP_API sandsweep_result sandsweep_get_prize(sandsweep_player* player, int32_t index,
                                                   sandsweep_prize* prize);
/* Returns 1 and fills `event` with the whole dig's oldest one not yet polled, or returns 0. */
SANDSWEEP_API int sandsweep_poll_event(sandsweep_player* player, sandsweep_event* event);
/* The same for the three events of each prize. */
SANDSWEEP_API int sandsweep_poll_prize_event(sandsweep_player* player, sandsweep_event* event);
/* Level 2. The same for faults in the input and the clock. A game need not poll them. */
SANDSWEEP_API int sandsweep_poll_notice(sandsweep_player* player, sandsweep_notice* notice);
/* Level 2. The same for sounds and pulses. They are worked out only from the first call on. */
SANDSWEEP_API int sandsweep_poll_cue(sandsweep_player* player, sandsweep_cue* cue);

/* ---- The picture ----
 * None of these changes the simulation, the masks or the hash. */

/* Shows another picture for a prize, fitted inside the preset's frame for it. Each side is at most 2048. */
SANDSWEEP_API sandsweep_result sandsweep_set_prize_png(sandsweep_player* player, int32_t index,
                                                       const void* png, size_t png_size);
SANDSWEEP_API sandsweep_result sandsweep_set_prize_rgba(sandsweep_player* player, int32_t index,
                                                        const uint8_t* rgba, int32_t width, int32_t height);
/* Level 2. A setting under "look" or "camera", with values as sandsweep_get_setting() gives them. */
SANDSWEEP_API sandsweep_result sandsweep_set_setting(sandsweep_player* player, const char* key,
                                                     const double values[3]);
/* Water only. With `orbit` zero it is seen from the top. Angles are degrees; at zoom 1 the tank fits. */
SANDSWEEP_API sandsweep_result sandsweep_set_camera(sandsweep_player* player, int32_t orbit, double yaw,
                                                    double pitch, double zoom);

/* ---- For an engine that draws by itself ---- */

/* Level 2. Needs `draw_in_steps`. It draws as for a texture of the viewport's size, and gives every step
 * since the last call. The engine must carry out all of them. They last until the player is next called, and
 * their textures are this player's alone. `only_changes` is implied. */
SANDSWEEP_API sandsweep_result sandsweep_draw_steps(sandsweep_player* player,
                                                    const sandsweep_draw_options* options,
                                                    sandsweep_steps* steps);
/* Settled silt, or sand on the CPU backend. It copies just what changed, so call it every frame. For a player
 * with GL, the first call allocates the field. */
SANDSWEEP_API sandsweep_result sandsweep_get_field(sandsweep_player* player, sandsweep_field* field);
/* Water only. The arrays last until the player next changes. */
SANDSWEEP_API sandsweep_result sandsweep_get_mesh(sandsweep_player* player, sandsweep_mesh* mesh);
SANDSWEEP_API sandsweep_result sandsweep_get_particles(sandsweep_player* player,
                                                       sandsweep_particles* particles);
/* A setting by its key, such as "look.colour". A colour fills all three values with sRGB from 0 to 1. A
 * number, a flag or the index of an option fills the first, and the others are 0. */
SANDSWEEP_API sandsweep_result sandsweep_get_setting(sandsweep_player* player, const char* key,
                                                     double values[3]);
/* "look.colour_texture" or "look.normal_texture". Its `rgba` is null if the preset has none. */
SANDSWEEP_API sandsweep_result sandsweep_get_texture(sandsweep_player* player, const char* key,
                                                     sandsweep_picture* texture);

/* ---- Outside the frame loop ----
 * These allocate and, with the GPU backend, wait for it. */

/* The dig as bytes that any backend and processor can restore. They last until the next save. */
SANDSWEEP_API sandsweep_result sandsweep_save(sandsweep_player* player, const void** bytes, size_t* size);
/* Level 2. The same in fewer bytes, which only level 2 can restore. A dig of usual length is kept as its
 * input, so restoring it replays that, for up to about 2 s on a cheap phone. */
SANDSWEEP_API sandsweep_result sandsweep_save_compact(sandsweep_player* player, const void** bytes,
                                                      size_t* size);
/* Needs a player of the same preset; its look and prize pictures may differ. Events that were polled before
 * the save do not come again. If the bytes are refused as malformed or too new, the dig is as it was. */
SANDSWEEP_API sandsweep_result sandsweep_restore(sandsweep_player* player, const void* bytes, size_t size);
/* A gesture file of the input since the start or the last restart, ending in a zero byte. It needs `record`
 * in the config, and lasts until the next call of this. */
SANDSWEEP_API sandsweep_result sandsweep_get_recording(sandsweep_player* player, const char** gesture);
/* Level 2. All that a replay of the dig so far needs, as JSON that ends in a zero byte. It needs `record` in
 * the config, goes on through a save and a restore, and lasts until the next call of this. */
SANDSWEEP_API sandsweep_result sandsweep_get_receipt(sandsweep_player* player, const char** receipt);
/* Level 2. Restarts, and replays a receipt. A server first makes the pull that it granted. The result is
 * SANDSWEEP_DIFFERS if the receipt is of anything else, and the last error names the first thing that
 * differs. Otherwise the player is where the dig ended. A receipt that would take more than `most_ticks` of
 * work is refused as malformed; 0 is the default bound. */
SANDSWEEP_API sandsweep_result sandsweep_verify(sandsweep_player* player, const void* receipt,
                                                size_t receipt_size, int64_t most_ticks);
/* Simulates until every queued touch is applied and the sand rests, or the water's duration is over. */
SANDSWEEP_API sandsweep_result sandsweep_finish(sandsweep_player* player);
/* The `hash` that `sandsweep play` prints in hexadecimal. */
SANDSWEEP_API sandsweep_result sandsweep_state_hash(sandsweep_player* player, uint64_t* hash);
/* Copies width * height values, top row first, on either backend. `count` is how many fit. */
SANDSWEEP_API sandsweep_result sandsweep_read_thickness(sandsweep_player* player, uint16_t* thickness,
                                                        size_t count);

#ifdef __cplusplus
}
#endif

#endif
