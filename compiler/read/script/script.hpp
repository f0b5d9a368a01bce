// Clips amid game code. Data flows one way:
//
//   tokens, parser   text -> expressions and scopes
//   aliases, heap    expressions -> where each object can get to, and what may change it
//   evaluator        expressions -> values, as far as they are constant
//   lowering         values -> the tree that every reader makes
#pragma once

#include "read/reader.hpp"

namespace animc {

/// Adds the clips of `anim.clip(name, spec)` calls, and those of `export default` and `module.exports`. With
/// `may_be_unrelated`, a script that is not plain JavaScript is passed over unless it seems to hold a clip.
void read_script(const Reading& reading, bool may_be_unrelated);

}  // namespace animc
