/* The C API, from C99: c_api_test BLOB, where the blob is built from puppet.json. */
#include <anim/anim.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures;
static anim_bank bank;

#define CHECK(condition) ((condition) ? (void)0 : (void)(++failures, printf("line %d: %s\n", __LINE__, #condition)))
#define OK(call) CHECK((call) == ANIM_OK)
#define SAME(text, wanted) CHECK(is_same(text, wanted))

static bool is_same(const char* text, const char* wanted) { return text != NULL && strcmp(text, wanted) == 0; }

/* Each piece is misaligned, and has no byte to spare, for the sanitizers to guard. */
static char* pieces[64];
static size_t piece_count;
static void* take(size_t size) { return (pieces[piece_count++] = malloc(size + 1)) + 1; }

static const anim_clip* clip(const char* name) { return anim_bank_clip(&bank, name); }

static anim_player* new_player(const anim_library* library, anim_node* own) {
  anim_capacity capacity;
  anim_player* player = NULL;
  OK(anim_bank_needs(&bank, &capacity));
  const size_t size = anim_player_size(&capacity);
  OK(anim_player_create(take(size), size, library, &capacity, &player));
  OK(anim_node_init(own));
  OK(anim_bind(player, NULL, own));
  return player;
}

static anim_player* new_puppet(void) {
  const anim_capacity extra = {.layers = 1};
  const size_t size = anim_character_size(&bank, "puppet", &extra);
  anim_player* puppet = NULL;
  OK(anim_character_create(take(size), size, NULL, &bank, "puppet", &extra, &puppet));
  return puppet;
}

static anim_log* new_log(size_t events) {
  anim_log* log = NULL;
  OK(anim_log_create(take(anim_log_size(events)), anim_log_size(events), events, &log));
  return log;
}

static anim_library* new_library(void) {
  anim_library* library = NULL;
  const size_t size = anim_library_size(2, 1, 1);
  OK(anim_library_create(take(size), size, 2, 1, 1, &library));
  OK(anim_library_mount(library, &bank));
  return library;
}

static anim_state state_of(const anim_player* player, const char* layer) {
  anim_state state = {0};
  OK(anim_get_state(player, layer, &state));
  return state;
}

typedef struct Heard {
  int count;
  anim_event last;
} Heard;

static void hear(void* user, const anim_event* event) {
  Heard* heard = user;
  ++heard->count;
  heard->last = *event;
}

static void test_opening(const char* path) {
  anim_bank other = {{0}};
  CHECK(anim_bank_count(&other, ANIM_CLIPS) == 0);
  CHECK(anim_bank_open(&other, "no such file", 0) == ANIM_UNREADABLE);
  CHECK(strstr(anim_bank_message(&other), "no such file") != NULL);
  CHECK(anim_bank_open(&other, path, 64) == ANIM_BAD_CONSTANT);

  static uint64_t bytes[4096];
  FILE* file = fopen(path, "rb");
  const size_t size = fread(bytes, 1, sizeof bytes, file);
  fclose(file);
  CHECK(anim_bank_view(&other, bytes, size - 8, 0) == ANIM_TRUNCATED);
  OK(anim_bank_view(&other, bytes, size, ANIM_NARROW_VECTORS));

  anim_node node;
  anim_player* player = new_player(NULL, &node);
  OK(anim_play(player, NULL, anim_bank_clip(&other, "slide"), NULL));
  OK(anim_advance(player, 250, NULL));
  OK(anim_reload(player, &bank));
  anim_bank_close(&other);
  memset(bytes, 0, sizeof bytes);
  OK(anim_advance(player, 250, NULL));
  CHECK(node.x == 50 && state_of(player, NULL).clip == clip("slide"));
  CHECK(anim_bank_clip(&other, "slide") == NULL);
}

static void test_listing(void) {
  const char* const first[] = {"idle", "body", "body/arm.sharp", "sound", "speed", "arms", "puppet", "axe", "axe.png"};
  for (anim_list list = ANIM_CLIPS; list <= ANIM_IMAGES; ++list) {
    SAME(anim_bank_name(&bank, list, 0), first[list]);
    CHECK(anim_bank_name(&bank, list, anim_bank_count(&bank, list)) == NULL);
  }
  anim_image_info image;
  OK(anim_bank_image(&bank, 1, &image));
  CHECK(is_same(image.name, "skin.png") && image.width == 32 && image.height == 16 && image.size == 0);
  CHECK(anim_bank_image(&bank, 2, &image) == ANIM_NOT_FOUND);

  anim_clip_info info;
  anim_cue cue;
  anim_blend_point point;
  double time = 0;
  OK(anim_clip_describe(clip("swing"), &info));
  CHECK(is_same(info.name, "swing") && is_same(info.next, "") && info.duration == 400 && info.loop == ANIM_ONCE);
  CHECK(info.target_count == 2 && info.event_count == 1 && info.window_count == 1 && info.marker_count == 1);
  SAME(anim_clip_name(clip("swing"), ANIM_TARGETS, 1), "body/arm");
  OK(anim_clip_window(clip("swing"), 0, &cue));
  CHECK(is_same(cue.name, "hurts") && cue.from == 100 && cue.to == 300 && anim_data_number(&cue.data, 0) == 12);
  OK(anim_clip_marker(clip("swing"), 0, &cue));
  OK(anim_clip_find_marker(clip("swing"), "peak", &time));
  CHECK(cue.from == 200 && time == 200);
  CHECK(anim_clip_find_marker(clip("swing"), "trough", &time) == ANIM_NOT_FOUND);
  OK(anim_clip_point(clip("move"), 1, &point));
  CHECK(point.x == 100 && point.clip == clip("walk"));
}

static void test_data(void) {
  anim_cue step;
  anim_data item, inner;
  OK(anim_clip_event(clip("idle"), 0, &step));
  CHECK(is_same(step.hook, "sound") && anim_data_kind(&step.data) == ANIM_DATA_OBJECT);
  OK(anim_data_at(&step.data, 0, &item));
  CHECK(is_same(anim_data_key(&item), "foot") && is_same(anim_data_text(&item, NULL), "left"));
  OK(anim_data_member(&step.data, "loud", &item));
  CHECK(anim_data_boolean(&item, false) && is_same(anim_data_text(&item, "fallback"), "fallback"));
  OK(anim_data_member(&step.data, "raw", &item));
  CHECK(anim_data_size(&item) == 3 && memcmp(anim_data_text(&item, ""), "a\0b", 4) == 0);
  OK(anim_data_member(&step.data, "steps", &item));
  OK(anim_data_at(&item, 1, &inner));
  CHECK(anim_data_size(&item) == 2 && anim_data_number(&inner, 0) == 2.5);
  CHECK(anim_data_member(&step.data, "hand", &item) == ANIM_NOT_FOUND && anim_data_kind(&item) == ANIM_DATA_ABSENT);
}

static void test_slots(void) {
  anim_node node;
  anim_slot_state slot;
  anim_player* player = new_player(NULL, &node);
  OK(anim_play(player, NULL, clip("slide"), &(anim_options){.speed = 2, .time = 100, .reverse = true}));
  OK(anim_advance(player, 75, NULL));
  CHECK(node.x == 75 && state_of(player, NULL).time == 750);

  OK(anim_play(player, NULL, clip("idle"), &(anim_options){.slot = "a", .offset_now = true}));
  OK(anim_play(player, NULL, clip("idle"), &(anim_options){.slot = "b", .given = ANIM_GIVEN_WEIGHT}));
  OK(anim_get_slot(player, NULL, "a", &slot));
  CHECK(slot.weight == 1 && slot.time == 0 && slot.speed == 1);
  OK(anim_get_slot(player, NULL, "b", &slot));
  CHECK(slot.weight == 0 && slot.time == 125);
  OK(anim_set_weight(player, NULL, "b", 3));
  OK(anim_set_speed(player, NULL, "b", 0.5));
  OK(anim_get_slot(player, NULL, "b", &slot));
  CHECK(slot.weight == 3 && slot.speed == 0.5 && anim_slot_clip(player, NULL, 2) == clip("idle"));
  OK(anim_drop(player, NULL, "b"));
  CHECK(anim_drop(player, NULL, "b") == ANIM_UNKNOWN_SLOT && state_of(player, NULL).slot_count == 2);
  OK(anim_stop_clip(player, NULL, clip("idle")));
  CHECK(state_of(player, NULL).slot_count == 1);

  OK(anim_pause(player, NULL));
  OK(anim_set_speed(player, NULL, NULL, 4));
  OK(anim_set_loop(player, NULL, ANIM_PINGPONG));
  anim_state state = state_of(player, NULL);
  CHECK(state.paused && state.playing && state.speed == 4 && state.loop == ANIM_PINGPONG && state.total == 125);
  OK(anim_resume(player, NULL));
  CHECK(anim_set_speed(player, NULL, NULL, -1) == ANIM_BAD_NUMBER &&
        anim_set_loop(player, NULL, 9) == ANIM_BAD_CONSTANT);
  OK(anim_blend(player, NULL, clip("slide"), clip("idle"), 0.25F, NULL));
  OK(anim_get_slot(player, NULL, "blend-b", &slot));
  CHECK(slot.weight == 0.25F);
  OK(anim_stop(player, NULL));
  CHECK(!state_of(player, NULL).playing);
  OK(anim_destroy(player));
  CHECK(anim_play(player, NULL, clip("slide"), NULL) == ANIM_DESTROYED && anim_stop(player, NULL) == ANIM_DESTROYED);
}

static void keep_attribute(void* user, const char* name, float number) {
  if (is_same(name, "glow")) *(float*)user = number;
}

static void test_nodes_and_values(void) {
  float glow = 0;
  anim_node own, body;
  anim_attributed_node lamp = {.set_attribute = keep_attribute, .user = &glow};
  anim_player* player = new_player(NULL, &own);
  const char* names[2];
  anim_value values[2];
  size_t count = 0;

  OK(anim_play(player, NULL, clip("idle"), &(anim_options){.time = 250}));
  OK(anim_unbound_targets(player, names, 2, &count));
  CHECK(count == 1 && is_same(names[0], "body"));
  CHECK(anim_get_value(player, "energy", -1) == 2 && anim_get_value(player, "none", -1) == -1);
  SAME(anim_get_label(player, "mood", NULL), "calm");
  CHECK(anim_get_label(player, "none", NULL) == NULL);
  CHECK(anim_values(player, values, 1, &count) == ANIM_BUFFER_TOO_SMALL && count == 2);
  OK(anim_values(player, values, 2, &count));
  CHECK(values[0].kind + values[1].kind == ANIM_NUMBER + ANIM_LABEL);
  OK(anim_find_value(player, "mood", values));
  CHECK(values[0].kind == ANIM_LABEL && anim_find_value(player, "none", values) == ANIM_NOT_FOUND);

  anim_capacity more;
  OK(anim_bank_needs(&bank, &more));
  more.slots = 8;
  OK(anim_reserve(player, &more, take(anim_player_size(&more)), anim_player_size(&more)));
  OK(anim_node_init(&body));
  OK(anim_bind(player, "body", &body));
  OK(anim_seek(player, NULL, 750, false, NULL));
  CHECK(body.x == 75 && anim_bound(player, "body") == &body && anim_bound(player, NULL) == &own);
  SAME(anim_get_label(player, "mood", "fallback"), "");

  OK(anim_node_init(&lamp.node));
  OK(anim_bind_attributed(player, NULL, &lamp));
  OK(anim_play(player, NULL, clip("slide"), &(anim_options){.time = 500}));
  CHECK(lamp.node.x == 50 && glow == 1);
}

static void test_events(void) {
  anim_player* crowd[] = {new_puppet(), new_puppet()};
  anim_log* log = new_log(4);
  anim_event event;
  Heard hits = {0}, enters = {0}, exits = {0}, finishes = {0}, ends = {0};
  uint64_t id = 0;
  OK(anim_on(crowd[1], ANIM_EVENT, "hit", hear, &hits, &id));
  OK(anim_on(crowd[1], ANIM_ENTER, "hurts", hear, &enters, NULL));
  OK(anim_on(crowd[1], ANIM_EXIT, NULL, hear, &exits, NULL));
  OK(anim_on(crowd[1], ANIM_FINISHED, NULL, hear, &finishes, NULL));
  OK(anim_play(crowd[0], NULL, clip("idle"), NULL));
  OK(anim_play(crowd[1], "arms", clip("swing"), &(anim_options){.on_end = hear, .user = &ends}));

  OK(anim_advance_all(crowd, 2, 250, log));
  CHECK(hits.count == 1 && hits.last.player == crowd[1] && enters.count == 1 && exits.count == 0);
  const char* inside = NULL;
  size_t count = 0;
  OK(anim_windows(crowd[1], &inside, 1, &count));
  CHECK(is_same(inside, "hurts") && anim_inside(crowd[1], "hurts") && anim_get_flag(crowd[1], "body/arm.sharp", false));
  CHECK(anim_log_count(log) == 2);
  OK(anim_log_at(log, 1, &event));
  CHECK(event.kind == ANIM_EVENT && is_same(event.name, "hit") && is_same(event.layer, "arms") && event.index == 1);
  CHECK(event.at == 200 && event.weight == 1 && event.clip == clip("swing"));

  CHECK(anim_advance_all(crowd, 2, 250, log) == ANIM_LOG_FULL && anim_log_lost(log) == 1);
  CHECK(exits.count == 1 && exits.last.kind == ANIM_EXIT && finishes.count == 1 && ends.count == 1);
  OK(anim_log_clear(log));
  CHECK(anim_log_at(log, 0, &event) == ANIM_NOT_FOUND);

  OK(anim_off(crowd[1], id));
  OK(anim_off_name(crowd[1], "hurts"));
  OK(anim_off_finished(crowd[1]));
  OK(anim_play(crowd[1], NULL, clip("swing"), NULL));
  OK(anim_seek(crowd[1], NULL, 350, true, log));
  OK(anim_advance(crowd[1], 100, NULL));
  CHECK(anim_log_count(log) >= 1 && hits.count == 1 && enters.count == 1 && finishes.count == 1);
}

static void test_mixing_and_saving(void) {
  anim_player* puppet = new_puppet();
  const anim_node *body = anim_bound(puppet, "body"), *arm = anim_bound(puppet, "body/arm");
  anim_state state;
  char name[ANIM_NAME_SIZE];
  CHECK(anim_get_state(puppet, "arms", &state) == ANIM_NOT_FOUND && anim_layer_count(puppet) == 0);
  OK(anim_play(puppet, NULL, clip("idle"), NULL));
  OK(anim_set_mask(puppet, "arms", "arms", NULL));
  OK(anim_set_strength(puppet, "arms", 0.5F));
  OK(anim_play(puppet, "arms", clip("swing"), NULL));
  OK(anim_advance(puppet, 200, NULL));
  CHECK(body->x > 19.99 && body->x < 20.01 && arm->angle == 0.25F);
  OK(anim_layer_name(puppet, 0, name));
  CHECK(is_same(name, "arms") && is_same(state_of(puppet, name).mask, "arms") &&
        state_of(puppet, name).strength == 0.5F);
  CHECK(anim_set_mask(puppet, "arms", "legs", &bank) == ANIM_UNKNOWN_MASK);
  CHECK(anim_play(puppet, "legs", clip("walk"), NULL) == ANIM_NO_ROOM_FOR_LAYER);

  OK(anim_fade_out(puppet, "arms", 100));
  OK(anim_crossfade(puppet, NULL, clip("swing"), 100, NULL));
  OK(anim_queue(puppet, NULL, clip("move"), NULL));
  OK(anim_set_parameter(puppet, "speed", 100));
  CHECK(state_of(puppet, NULL).fading && state_of(puppet, "arms").fading && anim_get_parameter(puppet, "speed") == 100);
  const size_t size = anim_saved_size(puppet);
  void* saved = take(size);
  CHECK(anim_save(puppet, saved, size - 1) == ANIM_BUFFER_TOO_SMALL);
  OK(anim_save(puppet, saved, size));
  for (int run = 0; run < 2; ++run) {
    float x = 0, y = 0;
    OK(anim_advance(puppet, 400, NULL));
    OK(anim_advance(puppet, 250, NULL));
    OK(anim_get_motion(puppet, &x, &y));
    state = state_of(puppet, NULL);
    CHECK(state.clip == clip("move") && state.duration == 500 && x == 25 && y == 0 && arm->angle == 0);
    OK(anim_restore(puppet, saved, size, run == 0 ? NULL : &bank));
    CHECK(arm->angle != 0);
  }
}

static void test_drawing(void) {
  anim_player* crowd[] = {new_puppet(), new_puppet()};
  anim_player* puppet = crowd[0];
  anim_quad quads[3];
  size_t arm = 0, count = 0;
  OK(anim_find_part(puppet, "body/arm", &arm));
  CHECK(anim_part_count(puppet) == 3 && is_same(anim_part_name(puppet, anim_part_parent(puppet, arm)), "body"));
  OK(anim_place(puppet, 100, 50, 0, -2, 2, 0xff000080));
  anim_parts(puppet)[arm].node.y = 1;
  anim_parts(puppet)[arm].z_index = -1;
  const anim_transform hand = anim_world(puppet)[arm];
  CHECK(hand.x == 92 && hand.y == 12 && hand.xx == -2 && hand.yy == 2);

  CHECK(anim_draw(puppet, quads, 1, &count) == ANIM_BUFFER_TOO_SMALL);
  OK(anim_draw(puppet, quads, 3, &count));
  CHECK(count == 2 && quads[0].part == arm && quads[0].image.index == 0 && quads[1].image.index == 1);
  CHECK(quads[1].rect[2] == 16 && quads[1].corners[2][0] == 68 && quads[1].corners[2][1] == 42);
  CHECK(anim_color_pack(&quads[1].color) == 0xff000080);
  OK(anim_set_sheet(puppet, "body/arm", "skin"));
  SAME(anim_bank_sheet_name(&bank, &anim_parts(puppet)[arm].node.sheet), "skin");

  anim_vertex vertices[16];
  int32_t indices[24];
  anim_run runs[4];
  anim_mesh mesh = {vertices, indices, runs, 16, 24, 4, 0, 0, 0};
  OK(anim_draw_mesh(crowd, 2, &mesh));
  CHECK(mesh.vertex_count == 16 && mesh.index_count == 24 && mesh.run_count == 2);
  CHECK(runs[0].index_count == 18 && runs[1].first_index == 18 && runs[1].image.index == 0);
  CHECK(vertices[6].x == 68 && vertices[6].u == 0.5F && vertices[6].v == 1 && vertices[6].color.a == 128);
  mesh.vertex_capacity = 15;
  CHECK(anim_draw_mesh(crowd, 2, &mesh) == ANIM_BUFFER_TOO_SMALL && mesh.vertex_count == 8);

  const anim_part* old_parts = anim_parts(puppet);
  const size_t size = anim_character_reload_size(puppet, &bank);
  OK(anim_character_reload(puppet, &bank, take(size), size));
  OK(anim_play(puppet, "arms", clip("swing"), NULL));
  CHECK(anim_parts(puppet) != old_parts && anim_parts(puppet)[arm].node.y == 1);

  anim_node node;
  crowd[1] = new_player(NULL, &node);
  CHECK(anim_draw(crowd[1], quads, 3, &count) == ANIM_NO_RIG && anim_draw_mesh(crowd, 2, &mesh) == ANIM_NO_RIG);
  CHECK(anim_world(crowd[1]) == NULL && anim_part_count(crowd[1]) == 0 &&
        anim_bind(puppet, NULL, &node) == ANIM_HAS_RIG);
}

static anim_node* find_hero(void* user, const char* id, size_t size) {
  return size == 4 && memcmp(id, "hero", size) == 0 ? user : NULL;
}

static void test_library_and_stage(void) {
  anim_library* library = new_library();
  anim_capacity capacity;
  anim_stage* stage = NULL;
  anim_node hero;
  Heard sounds = {0};
  const char* missing = NULL;
  const anim_clip* clips[5];
  char names[2][ANIM_NAME_SIZE];
  size_t count = 0;

  OK(anim_library_missing_hooks(library, &missing, 1, &count));
  SAME(missing, "sound");
  OK(anim_library_hook(library, "sound", hear, &sounds));
  OK(anim_library_resolver(library, find_hero, &hero));
  OK(anim_library_remove_clip(library, "slide"));
  OK(anim_library_clips(library, clips, 5, &count));
  CHECK(count == 4 && anim_library_clip(library, "slide") == NULL && anim_library_clip(library, "idle") == clips[0]);

  OK(anim_library_needs(library, &capacity));
  const size_t size = anim_stage_size(2, &capacity);
  OK(anim_stage_create(take(size), size, library, 2, &capacity, &stage));
  anim_player* player = anim_stage_player(stage, "hero");
  OK(anim_node_init(&hero));
  CHECK(anim_bind_id(player, "#villain") == ANIM_UNKNOWN_NODE);
  OK(anim_bind_id(player, "#hero"));
  CHECK(anim_bound(player, NULL) == &hero && anim_stage_player(stage, "main") != NULL);
  CHECK(anim_stage_player(stage, "third") == NULL);
  OK(anim_stage_names(stage, names, 2, &count));
  CHECK(count == 2 && is_same(names[0], "main") && is_same(names[1], "hero"));

  anim_log* log = new_log(1);
  anim_event event;
  OK(anim_play(player, NULL, clip("idle"), NULL));
  OK(anim_stage_tick(stage, 600, log));
  OK(anim_log_at(log, 0, &event));
  CHECK(sounds.count == 1 && anim_stage_player_at(stage, event.index) == player);
  OK(anim_library_replace(library, &bank, &bank));
  OK(anim_stage_reload(stage));
  CHECK(state_of(player, NULL).time == 600);
  OK(anim_stage_stop_all(stage));
  CHECK(!state_of(player, NULL).playing);
  OK(anim_stage_clear_players(stage));
  CHECK(anim_stage_player(stage, "third") != NULL);
  OK(anim_library_unmount(library, &bank));
  CHECK(anim_library_unmount(library, &bank) == ANIM_UNKNOWN_BANK);
  OK(anim_library_mount(library, &bank));
  OK(anim_library_clear_clips(library));
  CHECK(anim_library_clip(library, "idle") == NULL);
}

static void test_pure_functions(void) {
  anim_pose early, late, value, mixed;
  anim_playhead playhead;
  anim_cue events[3];
  anim_node node;
  size_t count = 0;
  OK(anim_sample(clip("slide"), 0, &early, 1, NULL, 0, 0));
  OK(anim_sample(clip("slide"), 1000, &late, 1, &value, 1, 0));
  CHECK(late.channels == 1U << ANIM_X && value.numbers[ANIM_X] == 2);
  OK(anim_mix((anim_weighted_pose[]){{&early, 1}, {&late, 3}}, 2, &mixed));
  OK(anim_node_init(&node));
  OK(anim_apply(&mixed, &node));
  OK(anim_color_unpack(0x01020304, &node.color));
  CHECK(node.x == 75 && node.scale_x == 1 && node.color.r == 1 && node.color.a == 4);
  OK(anim_find_playhead(clip("walk"), 600, ANIM_DEFAULT_LOOP, &playhead));
  CHECK(playhead.position == 400 && playhead.pass == 1 && !playhead.ended);
  OK(anim_events_between(clip("swing"), 200, 1000, ANIM_LOOP, false, events, 3, &count));
  CHECK(count == 2 && is_same(events[1].name, "hit"));
}

static void test_too_little_memory(void) {
  anim_player* player = NULL;
  anim_log* log = NULL;
  anim_library* library = NULL;
  anim_stage* stage = NULL;
  void* memory = take(1);
  CHECK(anim_player_create(memory, anim_player_size(NULL) - 1, NULL, NULL, &player) == ANIM_BUFFER_TOO_SMALL);
  CHECK(anim_character_create(memory, 1, NULL, &bank, "puppet", NULL, &player) == ANIM_BUFFER_TOO_SMALL);
  CHECK(anim_character_create(NULL, 0, NULL, &bank, "muppet", NULL, &player) == ANIM_UNKNOWN_RIG);
  CHECK(anim_log_create(memory, 1, 1, &log) == ANIM_BUFFER_TOO_SMALL);
  CHECK(anim_log_size(SIZE_MAX / 2) == SIZE_MAX);
  CHECK(anim_log_create(memory, SIZE_MAX, SIZE_MAX / 2, &log) == ANIM_BUFFER_TOO_SMALL);
  CHECK(anim_library_create(memory, 1, 1, 1, 1, &library) == ANIM_BUFFER_TOO_SMALL);
  CHECK(anim_stage_create(memory, 1, new_library(), 1, NULL, &stage) == ANIM_BUFFER_TOO_SMALL);
  CHECK(player == NULL && log == NULL && library == NULL && stage == NULL);

  anim_player* crowd[] = {new_puppet(), NULL};
  OK(anim_play(crowd[0], NULL, clip("idle"), NULL));
  CHECK(anim_advance_all(crowd, 2, 100, NULL) == ANIM_NULL_ARGUMENT && state_of(crowd[0], NULL).total == 0);
  CHECK(anim_play(crowd[0], "arms", clip("no such clip"), NULL) == ANIM_UNKNOWN_CLIP &&
        anim_layer_count(crowd[0]) == 0);
}

int main(int argc, char** argv) {
  if (argc != 2 || anim_bank_open(&bank, argv[1], 0) != ANIM_OK) {
    printf("usage: c_api_test BLOB (%s)\n", anim_bank_message(&bank));
    return 2;
  }
  test_opening(argv[1]);
  test_listing();
  test_data();
  test_slots();
  test_nodes_and_values();
  test_events();
  test_mixing_and_saving();
  test_drawing();
  test_library_and_stage();
  test_pure_functions();
  test_too_little_memory();
  anim_bank_close(&bank);
  while (piece_count > 0) free(pieces[--piece_count]);
  return failures > 0;
}
