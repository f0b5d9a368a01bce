// What anim.mjs needs beside the C API: a callback that reaches JavaScript, and structs that lie as it expects.
#ifdef __wasm32__
#include <cstddef>

#include "anim/anim.h"

extern "C" {

[[clang::import_module("anim"), clang::import_name("report")]] void report_to_host(void* user, const anim_event* event);

/// JavaScript cannot make a function pointer, so it asks for this one.
[[clang::export_name("anim_host_callback")]] anim_callback anim_host_callback() { return report_to_host; }
}

static_assert(sizeof(anim_bank) == 256 && sizeof(anim_data) == 8 && sizeof(anim_capacity) == 32);
static_assert(sizeof(anim_node) == 44 && offsetof(anim_node, visible) == 32 && offsetof(anim_node, sheet) == 36);
static_assert(sizeof(anim_options) == 80 && offsetof(anim_options, slot) == 48 && offsetof(anim_options, hold) == 72);
static_assert(sizeof(anim_clip_info) == 56 && offsetof(anim_clip_info, target_count) == 28);
static_assert(sizeof(anim_state) == 56 && offsetof(anim_state, clip) == 32 && offsetof(anim_state, fading) == 54);
static_assert(offsetof(anim_event, clip) == 24 && offsetof(anim_event, kind) == 40 &&
              offsetof(anim_event, layer) == 44);
static_assert(offsetof(anim_cue, data) == 24 && offsetof(anim_blend_point, clip) == 16 && sizeof(anim_value) == 16);
static_assert(offsetof(anim_image_info, size) == 16 && sizeof(anim_transform) == 24 && sizeof(anim_quad) == 64);
static_assert(sizeof(anim_vertex) == 20 && sizeof(anim_run) == 16 && offsetof(anim_mesh, vertex_count) == 24);
static_assert(ANIM_UNKNOWN_CLIP == 8 && ANIM_UNKNOWN_NODE == 10 && ANIM_UNKNOWN_RIG == 19 && ANIM_NOT_FOUND == 257);
#endif
