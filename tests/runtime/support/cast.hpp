// One small set of clips that uses every feature of the runtime, in three editions.
#pragma once

#include "blob.hpp"

namespace anim::test {

inline constexpr std::array<Name, 10> cast_names = {"walk", "idle", "attack", "recover", "blink",
                                                    "wave", "tick", "baked",  "empty",   "missing"};

inline std::string lasting_clips() {
  std::string rows, long_track;
  for (const char letter : std::string("abcdefgh")) {
    rows += std::string("{name: '") + letter + "', keys: [{t: 10, v: 1}, {t: 70, v: -3, ease: 'sineOut'}]},";
  }
  for (int key = 0; key < 30; ++key)
    long_track += "{t: " + std::to_string(key * 3) + ", v: " + std::to_string(key % 7) + "},";
  return R"(
    walk: {duration: 400, loop: true,
      tracks: [{type: 'position', keys: [{t: 0, v: [0, 0]}, {t: 200, v: [10, -4], ease: 'backOut'}, {t: 400, v: 0}]},
               {type: 'sprite', fps: 10}, {type: 'color', keys: [{t: 0, v: 'red'}, {t: 300, v: 'sky'}]}],
      events: [{at: 0, name: 'step', data: {foot: 'left', loud: [1, true, null]}}, {at: 200, name: 'step'},
               {at: 400, name: 'lap', call: 'hook'}]},
    attack: {duration: 250, next: 'recover',
      tracks: [{type: 'x', keys: [{t: 0, v: 3}, {t: 250, v: 30, ease: 'circIn'}]},
               {type: 'rotation', target: 'head', keys: [{t: 0, v: 0}, {t: 250, v: 2}]},
               {type: 'sprite', target: 'head', keys: [{t: 0, v: 0}, {t: 250, v: 9}]},
               {type: 'enum', name: 'stance', keys: [{t: 20, v: 'windup'}, {t: 100, v: 'strike'}]},
               {prop: 'glow', keys: [{t: 0, v: 1}, {t: 250, v: 5}]}],
      events: [{at: 100, name: 'hit'}, {at: 100, name: 'shout'}]},
    recover: {duration: 90, speed: 0.7,
      tracks: [{type: 'scale', keys: [{t: 0, v: 2}, {t: 90, v: 1}]},
               {type: 'enum', name: 'stance', keys: [{t: 0, v: 'tired'}]}],
      events: [{at: 0, name: 'sigh'}]},
    tick: {duration: 3, next: 'tick', events: [{at: 1, name: 'tick'}]},
    empty: {duration: 50},
    baked: {duration: 100, loop: true, tracks: [)" +
         rows + "{type: 'y', keys: [" + long_track + "]}]},";
}

inline std::string passing_clips() {
  return R"(
    idle: {duration: 330, loop: 'pingpong', speed: 1.5,
      tracks: [{type: 'alpha', keys: [{t: 0, v: 1}, {t: 330, v: 0, ease: 'elasticOut'}]},
               {type: 'enum', name: 'stance', keys: [{t: 0, v: 'calm'}]},
               {name: 'heat', target: 'head', keys: [{t: 0, v: 0}, {t: 330, v: 8}]}],
      events: [{at: 110, name: 'sigh'}]},
    blink: {duration: 120,
      tracks: [{type: 'visible', keys: [{t: 30, v: false}, {t: 90, v: true}]},
               {type: 'bool', name: 'open', keys: [{t: 30, v: false}, {t: 90, v: true}]}]},
    wave: {duration: 200, loop: true,
      tracks: [{type: 'position', target: 'arm', keys: [{t: 0, v: 1}, {t: 200, v: [5, 9], ease: 'steps(3)'}]},
               {type: 'color', target: 'arm', keys: [{t: 0, v: 'navy'}, {t: 200, v: 'lime'}]},
               {type: 'x', target: 'nobody', keys: [{t: 0, v: 1}]}, {type: 'y', keys: [{t: 0, v: 1}, {t: 200, v: 6}]}]},)";
}

inline const Bytes& cast() {
  static const Bytes bytes = compile(lasting_clips() + passing_clips());
  return bytes;
}

/// The same clips among others, which moves every index and address.
inline const Bytes& larger_cast() {
  static const Bytes bytes = compile(lasting_clips() + passing_clips() + R"(
    aardvark: {duration: 70, events: [{at: 5, name: 'dig', data: 'deep'}],
      tracks: [{type: 'enum', name: 'mood', target: 'ant', keys: [{t: 0, v: 'sly'}]},
               {type: 'x', keys: [{t: 0, v: 0}, {t: 70, v: 1, ease: 'bounceIn'}]}]})");
  return bytes;
}

/// Two clips are gone, and one has changed.
inline const Bytes& revised_cast() {
  static const Bytes bytes = compile(lasting_clips() + R"(
    idle: {duration: 80, tracks: [{type: 'enum', name: 'stance', keys: [{t: 0, v: 'alert'}]},
                                  {name: 'breath', keys: [{t: 0, v: 2}]}], events: [{at: 40, name: 'open'}]})");
  return bytes;
}

}  // namespace anim::test
