#pragma once

#include <cstdint>

namespace anim {

enum class Error : std::uint8_t {
  none,
  // Opening a blob, or restoring a state
  unreadable,
  empty,
  foreign,
  newer_format,
  truncated,
  damaged,
  misaligned,
  // Calls
  unknown_clip,
  unknown_slot,
  unknown_node,
  unknown_bank,
  no_library,
  bad_number,
  inside_handler,
  handlers_too_deep,
  destroyed,
  unknown_mask,
  unknown_parameter,
  unknown_rig,
  unknown_part,
  unknown_sheet,
  bad_option,
  bad_layer_name,
  has_rig,
  // Lack of room
  no_room_for_slot,
  no_room_for_callback,
  no_room_for_targets,
  no_room_for_values,
  no_room_in_library,
  buffer_too_small,
  room_in_use,
  room_taken,
  no_room_for_layer,
  no_room_for_parameters,
  no_room_for_windows,
  nowhere_to_write,
  log_full,
};

/// The outcome of a call: true if it was carried out. A refused call changes nothing.
class Status {
 public:
  constexpr Status(Error error = Error::none) : error_(error) {}

  constexpr explicit operator bool() const { return error_ == Error::none; }
  constexpr Error error() const { return error_; }
  const char* message() const;

 private:
  Error error_;
};

}  // namespace anim
