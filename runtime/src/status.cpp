#include "anim/status.hpp"

namespace anim {

const char* Status::message() const {
  switch (error_) {
    case Error::none: return "no error";
    case Error::unreadable: return "the file cannot be read";
    case Error::empty: return "there are no bytes";
    case Error::foreign: return "the bytes were not written by animc";
    case Error::newer_format: return "the bytes were written by a newer animc";
    case Error::truncated: return "the bytes are truncated";
    case Error::damaged: return "the bytes are damaged";
    case Error::misaligned: return "the bytes are not aligned to 8";
    case Error::unknown_clip: return "there is no such clip";
    case Error::unknown_slot: return "there is no such slot";
    case Error::unknown_node: return "the resolver knows no node with that id";
    case Error::unknown_bank: return "that blob is not mounted";
    case Error::no_library: return "the player has no Library to look in; pass a handle or a bank, or make it with one";
    case Error::bad_number: return "a number is negative or not finite";
    case Error::inside_handler: return "a player cannot advance inside its own handler";
    case Error::handlers_too_deep: return "handlers are nested more than 16 deep";
    case Error::destroyed: return "the player is destroyed";
    case Error::unknown_mask: return "there is no such mask";
    case Error::unknown_parameter: return "no blend has that parameter";
    case Error::unknown_rig: return "there is no such rig";
    case Error::unknown_part: return "the rig has no such part";
    case Error::unknown_sheet: return "there is no such sheet";
    case Error::bad_option:
      return "crossfade and queue take no slot or offset, only queue takes fade, and only a layer's base slot takes "
             "out";
    case Error::bad_layer_name: return "a layer's name has 1 to 47 bytes";
    case Error::has_rig: return "a character's room and nodes come from its rig";
    case Error::no_room_for_slot: return "no room for another slot; reserve more Capacity::slots";
    case Error::no_room_for_callback: return "no room for another callback; reserve more Capacity::callbacks";
    case Error::no_room_for_targets:
      return "no room for the targets; reserve more Capacity::targets, as bank.needs() gives";
    case Error::no_room_for_values:
      return "no room for the values; reserve more Capacity::values, as bank.needs() gives";
    case Error::no_room_in_library: return "the library is full";
    case Error::buffer_too_small:
      return "the buffer is too small; its size comes from capacity.bytes(), rig.bytes(extra), saved_size() or "
             "part_count()";
    case Error::room_in_use: return "the memory is this player's present room, or another player's Room";
    case Error::room_taken: return "another player was given this one's room; give each player its own memory";
    case Error::no_room_for_layer: return "no room for another layer; reserve more Capacity::layers";
    case Error::no_room_for_parameters:
      return "no room for the blend; reserve more Capacity::parameters and points, as bank.needs() gives";
    case Error::no_room_for_windows:
      return "no room for the clip's windows; reserve more Capacity::windows, as bank.needs() gives";
    case Error::nowhere_to_write:
      return "all the clip's tracks are on targets; play it on a Character, or reserve bank.needs() and bind them";
    case Error::log_full: return "the log is full, and reports were lost; give it a larger buffer";
  }
  return "unknown error";
}

}  // namespace anim
