#include "convert.hpp"

const char* anim_message(anim_status status) {
  switch (status) {
    case ANIM_NULL_ARGUMENT: return "an argument that is needed is NULL";
    case ANIM_NOT_FOUND: return "there is nothing with that name or index";
    case ANIM_BAD_CONSTANT: return "a mode, kind or flag is none of those in anim.h";
    case ANIM_NO_RIG: return "the player has no rig";
    default: break;
  }
  if (status < ANIM_OK || status > UINT8_MAX) return "that is not a status";
  return anim::Status(static_cast<anim::Error>(status)).message();
}
