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
    case Error::no_library: return "a name needs a player that was made with a Library";
    case Error::bad_number: return "a number is negative or not finite";
    case Error::inside_handler: return "a player cannot advance inside its own handler";
    case Error::handlers_too_deep: return "handlers are nested more than 16 deep";
    case Error::destroyed: return "the player is destroyed";
    case Error::no_room_for_slot: return "no room for another slot; see Player::reserve";
    case Error::no_room_for_callback: return "no room for another callback; see Player::reserve";
    case Error::no_room_for_targets: return "no room for the targets; see Player::reserve";
    case Error::no_room_for_values: return "no room for the clip's values; see Player::reserve";
    case Error::no_room_in_library: return "the library is full";
    case Error::buffer_too_small: return "the buffer is too small";
    case Error::room_in_use: return "the memory overlaps the player's present room";
  }
  return "unknown error";
}

}  // namespace anim
