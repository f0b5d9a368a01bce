/* The runtime for C99, and for bindings to other languages. docs/c-api.md is its guide.
 *
 * - Nothing allocates. An object is created in the caller's memory, which may have any alignment and must stay where it
 *   is. It needs no destructor: free the memory when nothing uses the object any more. Only a bank is closed.
 * - Text is UTF-8 and ends with a NUL. Text, clips and data that the library gives lie in the blob.
 * - Times are in milliseconds.
 * - A pointer may be NULL only where its function says so, or if it is an array of no items. A function with a status
 *   refuses any other NULL. One without gives 0, false, NULL or its fallback, as it does for an index past a count.
 * - A function that fills an array sets `*count` to the number of items that there are. If that is more than
 *   `capacity`, its status is ANIM_BUFFER_TOO_SMALL.
 */
#ifndef ANIM_ANIM_H
#define ANIM_ANIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- Statuses ---- */

/** ANIM_OK, or why a call was refused. A refused call changes nothing. */
typedef int32_t anim_status;
enum {
  ANIM_OK,
  /* Opening a blob, or restoring a state */
  ANIM_UNREADABLE,
  ANIM_EMPTY,
  ANIM_FOREIGN,
  ANIM_NEWER_FORMAT,
  ANIM_TRUNCATED,
  ANIM_DAMAGED,
  ANIM_MISALIGNED,
  /* Calls */
  ANIM_UNKNOWN_CLIP,
  ANIM_UNKNOWN_SLOT,
  ANIM_UNKNOWN_NODE,
  ANIM_UNKNOWN_BANK,
  ANIM_NO_LIBRARY,
  ANIM_BAD_NUMBER,
  ANIM_INSIDE_HANDLER,
  ANIM_HANDLERS_TOO_DEEP,
  ANIM_DESTROYED,
  ANIM_UNKNOWN_MASK,
  ANIM_UNKNOWN_PARAMETER,
  ANIM_UNKNOWN_RIG,
  ANIM_UNKNOWN_PART,
  ANIM_UNKNOWN_SHEET,
  ANIM_BAD_OPTION,
  ANIM_BAD_LAYER_NAME,
  ANIM_HAS_RIG,
  /* Lack of room */
  ANIM_NO_ROOM_FOR_SLOT,
  ANIM_NO_ROOM_FOR_CALLBACK,
  ANIM_NO_ROOM_FOR_TARGETS,
  ANIM_NO_ROOM_FOR_VALUES,
  ANIM_NO_ROOM_IN_LIBRARY,
  ANIM_BUFFER_TOO_SMALL,
  ANIM_ROOM_IN_USE,
  ANIM_ROOM_TAKEN,
  ANIM_NO_ROOM_FOR_LAYER,
  ANIM_NO_ROOM_FOR_PARAMETERS,
  ANIM_NO_ROOM_FOR_WINDOWS,
  ANIM_NOWHERE_TO_WRITE,
  ANIM_LOG_FULL,
  /* Arguments that only C can get wrong */
  ANIM_NULL_ARGUMENT = 256,
  ANIM_NOT_FOUND,
  ANIM_BAD_CONSTANT,
  ANIM_NO_RIG
};

/** A sentence for people. It is never NULL. */
const char* anim_message(anim_status status);

/* ---- Plain data ---- */

/** Room for the name of a layer or of a stage's player, with its NUL. */
enum { ANIM_NAME_SIZE = 48 };

typedef int32_t anim_loop;
enum { ANIM_DEFAULT_LOOP, ANIM_ONCE, ANIM_LOOP, ANIM_PINGPONG };

typedef struct anim_color {
  uint8_t r, g, b, a;
} anim_color;

/** To and from 0xRRGGBBAA. */
uint32_t anim_color_pack(const anim_color* color);
anim_status anim_color_unpack(uint32_t rgba, anim_color* color);

/** A run of sprites in the game's atlas. A node's sprite is `first_sprite + frame`. No frames means no sheet. */
typedef struct anim_sheet {
  int32_t frames, first_sprite;
} anim_sheet;

/** What a player writes to. The game owns it, and sets `gone` and `sheet`. */
typedef struct anim_node {
  float x, y, scale_x, scale_y, angle, alpha;
  anim_color color;
  int32_t frame;
  bool visible, gone;
  anim_sheet sheet;
} anim_node;

/** Puts a node at the origin: unscaled, opaque, white and visible. */
anim_status anim_node_init(anim_node* node);

/** How much a player has room for. A field at 0 asks for nothing, but there are always 4 slots and 6 callbacks. */
typedef struct anim_capacity {
  uint32_t targets, values, slots, callbacks, layers, parameters, points, windows;
} anim_capacity;

/* ---- The JSON data of events and windows ---- */

/** A handle that is read in place. Asking for what is not there gives the fallback, or absent data. */
typedef struct anim_data {
  const void* opaque[2];
} anim_data;

enum {
  ANIM_DATA_ABSENT,
  ANIM_DATA_NULL,
  ANIM_DATA_BOOLEAN,
  ANIM_DATA_NUMBER,
  ANIM_DATA_STRING,
  ANIM_DATA_ARRAY,
  ANIM_DATA_OBJECT
};

int32_t anim_data_kind(const anim_data* data);
bool anim_data_boolean(const anim_data* data, bool fallback);
double anim_data_number(const anim_data* data, double fallback);
const char* anim_data_text(const anim_data* data, const char* fallback);
/** The bytes of a string, which may have NULs inside it, or the items of an array, or the members of an object. */
size_t anim_data_size(const anim_data* data);
/** An object's members are in order of key. Both functions make `item` absent if they do not find it. */
anim_status anim_data_at(const anim_data* data, size_t index, anim_data* item);
anim_status anim_data_member(const anim_data* data, const char* key, anim_data* item);
/** Empty unless it is a member of an object. */
const char* anim_data_key(const anim_data* data);

/* ---- Banks ---- */

/** A verified blob. It may be moved with `memcpy`. One that is all zeros, closed or refused has no clips. */
typedef struct anim_bank {
  uint64_t opaque[32];
} anim_bank;

/** An immutable clip inside a blob. Any number of threads may share it. */
typedef struct anim_clip anim_clip;

/** Flags for opening. Without its checksum a damaged blob is still safe to play, but may play wrongly. */
enum { ANIM_SKIP_CHECKSUM = 1, ANIM_NARROW_VECTORS = 2 };

/** Maps a file read-only, into a bank that is not open. Replace the file only by renaming another over it. */
anim_status anim_bank_open(anim_bank* bank, const char* path, uint32_t flags);
/** Uses the caller's bytes in place. They must be aligned to 8, and stay alive and unchanged. */
anim_status anim_bank_view(anim_bank* bank, const void* bytes, size_t size, uint32_t flags);
/** Why the bank did not open, in more detail than `anim_message` has. The text lies in the bank. */
const char* anim_bank_message(const anim_bank* bank);
/** Stop or reload the players that use the bank first. */
void anim_bank_close(anim_bank* bank);

/** The lists that a bank has, each in order of name. A clip has its own targets, values and parameters. */
typedef int32_t anim_list;
enum {
  ANIM_CLIPS,
  ANIM_TARGETS,
  ANIM_VALUES,
  ANIM_HOOKS,
  ANIM_PARAMETERS,
  ANIM_MASKS,
  ANIM_RIGS,
  ANIM_SHEETS,
  ANIM_IMAGES
};

size_t anim_bank_count(const anim_bank* bank, anim_list list);
const char* anim_bank_name(const anim_bank* bank, anim_list list, size_t index);
/** NULL if there is no such clip, which a player refuses as ANIM_UNKNOWN_CLIP. */
const anim_clip* anim_bank_clip(const anim_bank* bank, const char* name);
/** The name of a part's sheet, or NULL if it has none of this bank's. */
const char* anim_bank_sheet_name(const anim_bank* bank, const anim_sheet* sheet);
/** Enough for a player to bind every target and play every clip. It may look at every clip, so keep the result. */
anim_status anim_bank_needs(const anim_bank* bank, anim_capacity* capacity);

typedef struct anim_image_info {
  const char* name; /**< Its path below the folder that was compiled. */
  float width, height;
  const void* bytes; /**< The whole file, if the blob was built with `--embed-images`. */
  size_t size;
} anim_image_info;

anim_status anim_bank_image(const anim_bank* bank, size_t index, anim_image_info* image);

/* ---- Clips ---- */

typedef struct anim_clip_info {
  const char* name;
  const char* next; /**< Empty for none. */
  double duration;  /**< For a blend, that of its first point. */
  double speed;
  anim_loop loop;
  size_t target_count, value_count, parameter_count, event_count, window_count, marker_count, point_count;
} anim_clip_info;

/** An event, window or marker as its clip declares it. Only a window ends later than it starts. */
typedef struct anim_cue {
  const char* name;
  const char* hook; /**< Empty for none. */
  double from, to;
  anim_data data;
} anim_cue;

/** One of a blend's clips, and the parameters at which it plays alone. */
typedef struct anim_blend_point {
  double x, y;
  const anim_clip* clip;
} anim_blend_point;

anim_status anim_clip_describe(const anim_clip* clip, anim_clip_info* info);
/** `list` is ANIM_TARGETS, ANIM_VALUES or ANIM_PARAMETERS. */
const char* anim_clip_name(const anim_clip* clip, anim_list list, size_t index);
anim_status anim_clip_event(const anim_clip* clip, size_t index, anim_cue* event);
anim_status anim_clip_window(const anim_clip* clip, size_t index, anim_cue* window);
anim_status anim_clip_marker(const anim_clip* clip, size_t index, anim_cue* marker);
anim_status anim_clip_find_marker(const anim_clip* clip, const char* name, double* time);
anim_status anim_clip_point(const anim_clip* clip, size_t index, anim_blend_point* point);
/** Enough for a player to bind the targets of these clips, and to play them and all that follow them by `next`. */
anim_status anim_clips_needs(const anim_clip* const* clips, size_t count, anim_capacity* capacity);

/* ---- Events ---- */

/** A player, which is a character if it was created with a rig. Different players may run on different threads. */
typedef struct anim_player anim_player;

enum { ANIM_EVENT, ANIM_FINISHED, ANIM_ENTER, ANIM_EXIT };

/** An event that fired, a clip that finished, or a window that was entered or left. */
typedef struct anim_event {
  double at;        /**< The event's time, the finished clip's duration, or the window's start. */
  const char* name; /**< Empty for a finish. */
  const char* hook; /**< Empty for none. */
  anim_data data;
  const anim_clip* clip;
  anim_player* player;        /**< Only for a callback. */
  size_t index;               /**< Only in a log: the player's place among those that were advanced. */
  float weight;               /**< Of the clip's slot. */
  int32_t kind;               /**< ANIM_EVENT, ANIM_FINISHED, ANIM_ENTER or ANIM_EXIT. */
  char layer[ANIM_NAME_SIZE]; /**< Empty for the player's own slots. */
} anim_event;

/** It may call anything on any player, but cannot advance the one that called it. It must return normally. */
typedef void (*anim_callback)(void* user, const anim_event* event);

/** Collects events for a game that polls. Read it while the players that filled it are alive. */
typedef struct anim_log anim_log;

size_t anim_log_size(size_t events);
anim_status anim_log_create(void* memory, size_t size, size_t events, anim_log** log);
size_t anim_log_count(const anim_log* log);
anim_status anim_log_at(const anim_log* log, size_t index, anim_event* event);
/** How many events did not fit since the log was last cleared. */
size_t anim_log_lost(const anim_log* log);
anim_status anim_log_clear(anim_log* log);

/* ---- Libraries ---- */

/** What players share: mounted blobs, hooks, and the way from an id to a node. It owns none of the blobs. */
typedef struct anim_library anim_library;

/** Gives the node with an id, or NULL. The id has `size` bytes. */
typedef anim_node* (*anim_resolver)(void* user, const char* id, size_t size);

size_t anim_library_size(size_t banks, size_t hooks, size_t removed_clips);
anim_status anim_library_create(void* memory, size_t size, size_t banks, size_t hooks, size_t removed_clips,
                                anim_library** library);
/** The bank's clips replace those of the same names. */
anim_status anim_library_mount(anim_library* library, const anim_bank* bank);
/** Mounts `fresh` in the place of `old`. Reload the players, and then `old` can be closed. */
anim_status anim_library_replace(anim_library* library, const anim_bank* old, const anim_bank* fresh);
anim_status anim_library_unmount(anim_library* library, const anim_bank* bank);
/** Hides a clip until a bank that has it is mounted. Slots that hold it play on. */
anim_status anim_library_remove_clip(anim_library* library, const char* name);
/** Unmounts every bank. */
anim_status anim_library_clear_clips(anim_library* library);
const anim_clip* anim_library_clip(const anim_library* library, const char* name);
anim_status anim_library_clips(const anim_library* library, const anim_clip** clips, size_t capacity, size_t* count);
anim_status anim_library_needs(const anim_library* library, anim_capacity* capacity);
/** Sets what events with `call: name` call, for all players. A NULL callback removes the hook. */
anim_status anim_library_hook(anim_library* library, const char* name, anim_callback callback, void* user);
/** The hooks that a mounted blob calls and nobody has set. */
anim_status anim_library_missing_hooks(const anim_library* library, const char** names, size_t capacity, size_t* count);
/** A NULL resolver finds no node. */
anim_status anim_library_resolver(anim_library* library, anim_resolver resolver, void* user);

/* ---- Players and their nodes ---- */

/** `capacity` may be NULL, for a player of one node with no values or layers. `library` may be NULL too. */
size_t anim_player_size(const anim_capacity* capacity);
anim_status anim_player_create(void* memory, size_t size, const anim_library* library, const anim_capacity* capacity,
                               anim_player** player);
/** Moves the player's room to other memory, of `anim_player_size(capacity)`. The player itself stays where it is. */
anim_status anim_reserve(anim_player* player, const anim_capacity* capacity, void* memory, size_t size);
/** Stops, unbinds and drops all listeners. The player refuses every call from then on. */
anim_status anim_destroy(anim_player* player);

/** A node that also takes the value tracks with `attr`. */
typedef struct anim_attributed_node {
  anim_node node;
  void (*set_attribute)(void* user, const char* name, float number);
  void* user;
} anim_attributed_node;

/** Binds the node that a target's tracks write to. A NULL target is the player's own node. A NULL node unbinds. */
anim_status anim_bind(anim_player* player, const char* target, anim_node* node);
anim_status anim_bind_attributed(anim_player* player, const char* target, anim_attributed_node* node);
/** Binds, as the player's own, the node that the library's resolver gives for '#id'. */
anim_status anim_bind_id(anim_player* player, const char* id);
/** The node of a target, or with NULL the player's own. A character's nodes lie in its parts. */
anim_node* anim_bound(const anim_player* player, const char* target);
/** The targets that a playing clip animates and nothing is bound to. */
anim_status anim_unbound_targets(const anim_player* player, const char** names, size_t capacity, size_t* count);

/* ---- Playing ----
 *
 * Where a function takes a `layer`, NULL stands for the player's own slots. A layer is made on first use, above the
 * others. `options` may be NULL.
 */

/** Bits for `anim_options.given`. */
enum {
  ANIM_GIVEN_WEIGHT = 1,
  ANIM_GIVEN_SPEED = 2,
  ANIM_GIVEN_TIME = 4,
  ANIM_GIVEN_OFFSET = 8,
  ANIM_GIVEN_OUT = 16,
  ANIM_GIVEN_FADE = 32
};

/** A field at 0 or NULL is not given, and has its default. To give a number as 0, set its bit in `given`. */
typedef struct anim_options {
  double weight;        /**< By default 1. */
  double speed;         /**< By default the clip's. */
  double time;          /**< The slot's time to start at. */
  double offset;        /**< The clock's reading at which the slot's time is 0. */
  double out;           /**< Only on a layer: when the clip finishes, the layer fades out over this long. */
  double fade;          /**< Only for `anim_queue`: the clip fades in over this long. */
  const char* slot;     /**< By default "base". */
  anim_callback on_end; /**< Called with `user` when the clip finishes. */
  void* user;
  anim_loop loop; /**< By default the player's, else the clip's. */
  uint32_t given;
  bool restart;    /**< Starts again even if the slot already holds the clip. */
  bool offset_now; /**< Starts the slot at its own time 0, whatever the clock says. */
  bool reverse;    /**< Mirrors the position and the events' moments. */
  bool additive;   /**< Adds the clip's change since position 0 on top of the other slots. */
  bool hold;       /**< A clip that plays once stays on its last pose. */
} anim_options;

/** In the base slot, replaces all the slots and restarts the clock, unless that slot holds the clip already. */
anim_status anim_play(anim_player* player, const char* layer, const anim_clip* clip, const anim_options* options);
/** Replaces all the slots with `a` at weight 1 - t and `b` at weight t. */
anim_status anim_blend(anim_player* player, const char* layer, const anim_clip* a, const anim_clip* b, float t,
                       const anim_options* options);
/** A soft `anim_play`, which never jumps. */
anim_status anim_crossfade(anim_player* player, const char* layer, const anim_clip* clip, double length,
                           const anim_options* options);
/** Starts a clip in the base slot when the one there finishes or ends its pass. */
anim_status anim_queue(anim_player* player, const char* layer, const anim_clip* clip, const anim_options* options);
/** Drops all slots and zeroes the clock. With no layer it stops every layer too, and clears the values. */
anim_status anim_stop(anim_player* player, const char* layer);
/** Drops the slots that hold a clip, or one slot by its name. Nothing finishes. */
anim_status anim_stop_clip(anim_player* player, const char* layer, const anim_clip* clip);
anim_status anim_drop(anim_player* player, const char* layer, const char* slot);
/** Sets the primary slot's time. With `fire`, a forward seek fires the events passed, also into a `log` if given. */
anim_status anim_seek(anim_player* player, const char* layer, double time, bool fire, anim_log* log);
anim_status anim_pause(anim_player* player, const char* layer);
anim_status anim_resume(anim_player* player, const char* layer);
/** Sets a slot's speed and keeps its time. With a NULL slot it sets the clock's rate. */
anim_status anim_set_speed(anim_player* player, const char* layer, const char* slot, double speed);
/** Overrides the mode of present and future slots. ANIM_DEFAULT_LOOP gives them their clips' modes back. */
anim_status anim_set_loop(anim_player* player, const char* layer, anim_loop loop);
anim_status anim_set_weight(anim_player* player, const char* layer, const char* slot, float weight);
/** Sets a parameter of the blends in the player and its layers. */
anim_status anim_set_parameter(anim_player* player, const char* name, double number);

/* These three need a layer. */

/** A crossfade to nothing. */
anim_status anim_fade_out(anim_player* player, const char* layer, double length);
/** How much of the layer shows, held to 0..1. */
anim_status anim_set_strength(anim_player* player, const char* layer, float strength);
/** A NULL mask is all of every target. With a NULL bank, the mask is looked for in the player's library and rig. */
anim_status anim_set_mask(anim_player* player, const char* layer, const char* mask, const anim_bank* bank);

/** Moves the clocks, reports what was passed, writes the pose and ends finished slots. `log` may be NULL. It also gets
 * what other calls have reported since the last advance. If it fills up the player still advances, with ANIM_LOG_FULL.
 */
anim_status anim_advance(anim_player* player, double dt, anim_log* log);
/** Does the same for each player in order, but faster. One that refuses does not stop the others. */
anim_status anim_advance_all(anim_player* const* players, size_t count, double dt, anim_log* log);

/* ---- Listeners ---- */

/** Listens to one kind of event with one name, or with a NULL name to all of that kind. A finish has no name. `id`,
 * which may be NULL, gets the number for `anim_off`. */
anim_status anim_on(anim_player* player, int32_t kind, const char* name, anim_callback callback, void* user,
                    uint64_t* id);
anim_status anim_off(anim_player* player, uint64_t id);
/** Removes the listeners of the events and the windows with a name. */
anim_status anim_off_name(anim_player* player, const char* name);
anim_status anim_off_finished(anim_player* player);

/* ---- What the last call left ---- */

/** The clock of a player or of a layer. The primary slot is "base", or else the first. */
typedef struct anim_state {
  double time;           /**< The primary slot's position, or 0 when idle. */
  double duration;       /**< Of the primary slot. That of a blend follows its parameters. */
  double total;          /**< The clock. */
  double speed;          /**< The clock's rate. */
  const anim_clip* clip; /**< The primary slot's, or NULL. */
  const char* mask;      /**< A layer's, or NULL. */
  size_t slot_count;
  float strength; /**< A layer's, or 1. */
  anim_loop loop; /**< As `anim_set_loop` left it. */
  bool playing, paused, fading;
} anim_state;

/** All are 0 if there is no such slot. */
typedef struct anim_slot_state {
  double time, speed;
  float weight;
} anim_slot_state;

/** These make no layer. One that has not been used yet is ANIM_NOT_FOUND. */
anim_status anim_get_state(const anim_player* player, const char* layer, anim_state* state);
anim_status anim_get_slot(const anim_player* player, const char* layer, const char* slot, anim_slot_state* state);
const anim_clip* anim_slot_clip(const anim_player* player, const char* layer, size_t index);
/** From the bottom up. */
size_t anim_layer_count(const anim_player* player);
anim_status anim_layer_name(const anim_player* player, size_t index, char name[ANIM_NAME_SIZE]);
double anim_get_parameter(const anim_player* player, const char* name);
/** How far the last advance moved the motion tracks, for the game to add to its body. */
anim_status anim_get_motion(const anim_player* player, float* x, float* y);
/** Whether any slot of the player or its layers is inside a window of that name, and all such names. */
bool anim_inside(const anim_player* player, const char* window);
anim_status anim_windows(const anim_player* player, const char** names, size_t capacity, size_t* count);

enum { ANIM_NUMBER = 1, ANIM_BOOLEAN, ANIM_LABEL };

/** What a value, bool or enum track holds. A track on a target is named "target.name". */
typedef struct anim_value {
  const char* name;
  const char* label; /**< Empty unless `kind` is ANIM_LABEL. */
  float number;      /**< 0 or 1 for ANIM_BOOLEAN. */
  int32_t kind;
} anim_value;

float anim_get_value(const anim_player* player, const char* name, float fallback);
bool anim_get_flag(const anim_player* player, const char* name, bool fallback);
const char* anim_get_label(const anim_player* player, const char* name, const char* fallback);
/** ANIM_NOT_FOUND if the last pose has no such value. It looks at each of them in turn. */
anim_status anim_find_value(const anim_player* player, const char* name, anim_value* value);
anim_status anim_values(const anim_player* player, anim_value* values, size_t capacity, size_t* count);

/* ---- Saving and reloading ----
 *
 * Clips are found by name in `bank` or, if that is NULL, in the player's library and its rig's blob.
 */

size_t anim_saved_size(const anim_player* player);
/** Writes `anim_saved_size` plain bytes, which are the same on every platform. */
anim_status anim_save(const anim_player* player, void* bytes, size_t size);
anim_status anim_restore(anim_player* player, const void* bytes, size_t size, const anim_bank* bank);
/** Moves to the present clips and rig of the same names. The old blob must be alive during the call. */
anim_status anim_reload(anim_player* player, const anim_bank* bank);

/* ---- Characters ----
 *
 * These take a player that has a rig, and refuse any other as ANIM_NO_RIG. y points down, and a positive angle turns
 * clockwise.
 */

typedef struct anim_part {
  anim_node node;
  float offset_x, offset_y; /**< Moves the picture, and not the children. */
  float skew, z_index;
  anim_color self_color; /**< Tints the picture, and not the children. */
  bool flip_h, flip_v;
} anim_part;

/** A part's two axes and its origin, in the world. */
typedef struct anim_transform {
  float xx, xy, yx, yy, x, y;
} anim_transform;

/** `index` is its place among the bank's images. */
typedef struct anim_image {
  const void* blob;
  uint32_t index;
} anim_image;

/** One picture to draw. */
typedef struct anim_quad {
  anim_image image;
  float rect[4];       /**< x, y, width and height, in the image's pixels. */
  float corners[4][2]; /**< Where the rectangle's top left, top right, bottom right and bottom left land. */
  anim_color color;    /**< With the alphas multiplied in, but not premultiplied. */
  uint32_t part;
} anim_quad;

/** It has the layout of SDL_Vertex. `u` and `v` run from 0 to 1 across the image. */
typedef struct anim_vertex {
  float x, y;
  anim_color color;
  float u, v;
} anim_vertex;

/** Neighbouring triangles that share an image, and so one draw call. */
typedef struct anim_run {
  anim_image image;
  size_t first_index, index_count;
} anim_run;

/** The game's buffers, and how much of them is used. A quad takes four vertices, six indices and at most one run. */
typedef struct anim_mesh {
  anim_vertex* vertices;
  int32_t* indices;
  anim_run* runs;
  size_t vertex_capacity, index_capacity, run_capacity;
  size_t vertex_count, index_count, run_count;
} anim_mesh;

/** `extra` is room beyond what the rig's clips need, such as layers. It may be NULL, and so may `library`. */
size_t anim_character_size(const anim_bank* bank, const char* rig, const anim_capacity* extra);
anim_status anim_character_create(void* memory, size_t size, const anim_library* library, const anim_bank* bank,
                                  const char* rig, const anim_capacity* extra, anim_player** character);
/** Reloads a rig that has outgrown its room, into other memory. The player itself stays where it was created. */
size_t anim_character_reload_size(const anim_player* character, const anim_bank* bank);
anim_status anim_character_reload(anim_player* character, const anim_bank* bank, void* memory, size_t size);

/** Parents come before their children. The first part is the root, ".", which is its own parent. */
size_t anim_part_count(const anim_player* character);
const char* anim_part_name(const anim_player* character, size_t index);
size_t anim_part_parent(const anim_player* character, size_t index);
anim_status anim_find_part(const anim_player* character, const char* name, size_t* index);
/** All the parts, until a reload. The game may write to them: what no clip animates is left alone. */
anim_part* anim_parts(anim_player* character);
/** Gives a part another sheet of the rig's blob, or with NULL none. */
anim_status anim_set_sheet(anim_player* character, const char* part, const char* sheet);
/** Puts the character in the world. A `scale_x` of -1 turns it round, and 0xffffffff is no tint. */
anim_status anim_place(anim_player* character, float x, float y, float angle, float scale_x, float scale_y,
                       uint32_t rgba);
/** Works out a world transform for each part. They lie in the character's memory. */
const anim_transform* anim_world(anim_player* character);
/** Writes the quads, back to front. `anim_part_count` of them are always enough. If they do not fit, `*count` is 0. */
anim_status anim_draw(anim_player* character, anim_quad* quads, size_t capacity, size_t* count);
/** Fills the mesh with the characters' triangles. If it runs out of room, it holds the first characters that fit. */
anim_status anim_draw_mesh(anim_player* const* characters, size_t count, anim_mesh* mesh);

/* ---- Stages ---- */

/** Players by name, with one tick for all. */
typedef struct anim_stage anim_stage;

/** Each of the players gets `capacity`, which may be NULL. One of them is kept for "main". */
size_t anim_stage_size(size_t players, const anim_capacity* capacity);
anim_status anim_stage_create(void* memory, size_t size, const anim_library* library, size_t players,
                              const anim_capacity* capacity, anim_stage** stage);
/** The player of a name, created on first use. NULL if the stage is full or the name is too long. */
anim_player* anim_stage_player(anim_stage* stage, const char* name);
anim_status anim_stage_names(anim_stage* stage, char (*names)[ANIM_NAME_SIZE], size_t capacity, size_t* count);
/** The player that a logged event's `index` stands for. */
anim_player* anim_stage_player_at(anim_stage* stage, size_t index);
anim_status anim_stage_tick(anim_stage* stage, double dt, anim_log* log);
anim_status anim_stage_stop_all(anim_stage* stage);
/** Destroys and forgets all players. */
anim_status anim_stage_clear_players(anim_stage* stage);
anim_status anim_stage_reload(anim_stage* stage);

/* ---- Pure functions ---- */

enum {
  ANIM_X,
  ANIM_Y,
  ANIM_SCALE_X,
  ANIM_SCALE_Y,
  ANIM_RED,
  ANIM_GREEN,
  ANIM_BLUE,
  ANIM_OPACITY,
  ANIM_ANGLE,
  ANIM_ALPHA,
  ANIM_FRAME,
  ANIM_VISIBLE,
  ANIM_CHANNEL_COUNT
};

/** The channels that a clip gives one node, not yet rounded or clamped. Bit n of `channels` says that `numbers[n]` is
 * set. For a value, a number is in ANIM_X, a boolean in ANIM_VISIBLE, and ANIM_FRAME says that there is a `label`. */
typedef struct anim_pose {
  float numbers[ANIM_CHANNEL_COUNT];
  uint32_t channels, label_size;
  const char* label;
} anim_pose;

typedef struct anim_weighted_pose {
  const anim_pose* pose;
  float weight;
} anim_weighted_pose;

typedef struct anim_playhead {
  double position;
  int64_t pass; /**< Counted from 0. One way of a ping-pong is a pass. */
  bool ended;
} anim_playhead;

/** `nodes[0]` is the own node, and the clip's targets follow. What does not fit is skipped. `frames` is the size of the
 * sheets, or 0. */
anim_status anim_sample(const anim_clip* clip, double position, anim_pose* nodes, size_t node_count, anim_pose* values,
                        size_t value_count, int32_t frames);
/** Each channel is the weighted mean of the poses that have it. Frames, switches and labels come from the heaviest. */
anim_status anim_mix(const anim_weighted_pose* poses, size_t count, anim_pose* mixed);
/** Writes a pose's channels to a node, rounded and clamped. */
anim_status anim_apply(const anim_pose* pose, anim_node* node);
/** Where a clip stands at a time: held, wrapped or folded. In both of these ANIM_DEFAULT_LOOP is the clip's mode. */
anim_status anim_find_playhead(const anim_clip* clip, double time, anim_loop loop, anim_playhead* playhead);
/** The events whose moments lie in (from, to], in order, through at most the last 1,000 passes. */
anim_status anim_events_between(const anim_clip* clip, double from, double to, anim_loop loop, bool reverse,
                                anim_cue* events, size_t capacity, size_t* count);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
