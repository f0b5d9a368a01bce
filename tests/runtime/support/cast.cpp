#include "cast.hpp"

namespace anim::test {
namespace {

std::string lasting_clips() {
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
    hop: {duration: 160, tracks: [{type: 'y', keys: [{t: 0, v: 2}, {t: 160, v: 7, ease: 'sineIn'}]},
                                  {type: 'alpha', keys: [{t: 0, v: 0.2}, {t: 160, v: 1, ease: 'backOut'}]},
                                  {type: 'visible', keys: [{t: 50, v: false}, {t: 100, v: true}]}]},
    march: {duration: 300, loop: true,
      tracks: [{type: 'x', motion: true, keys: [{t: 0, v: 0}, {t: 300, v: 24}]},
               {type: 'rotation', modulo: 6.25, keys: [{t: 0, v: 5}, {t: 300, v: 2}]},
               {type: 'scale', target: 'arm/hand', keys: [{t: 0, v: 1}, {t: 300, v: [2, -1]}]},
               {name: 'compass', modulo: 360, keys: [{t: 0, v: 350}, {t: 300, v: 100}]}],
      events: [{at: 150, name: 'step'}],
      windows: [{name: 'air', from: 0, to: 100}, {name: 'air', from: 200, to: 300}, {name: 'hurts', from: 50, to: 250}]},
    dress: {duration: 140, loop: 'pingpong',
      tracks: [{type: 'sheet', target: 'head', keys: [{t: 20, v: 'props'}, {t: 70, v: null}, {t: 100, v: 'face'}]},
               {type: 'sprite', target: 'head', fps: 50},
               {type: 'bool', name: 'flip_h', target: 'arm', keys: [{t: 60, v: true}]},
               {name: 'z_index', target: 'arm', keys: [{t: 0, v: -2}, {t: 140, v: 2}]},
               {type: 'position', target: 'arm', discrete: true, keys: [{t: 30, v: [3, 4]}, {t: 90, v: 8}]}],
      windows: [{name: 'air', from: 70, to: 140}]},
    move: {blend: 'speed', points: [{at: 0, clip: 'walk'}, {at: 1, clip: 'march'}, {at: 3, clip: 'attack'}]},
    aim: {blend: ['dx', 'dy'], loop: false, next: 'move',
      points: [{at: [0, 0], clip: 'recover'}, {at: [2, 0], clip: 'attack'}, {at: [0, 2], clip: 'dress'}]},
    face: {pick: ['dx', 'speed'], points: [{at: [1, 0], clip: 'march'}, {at: [0, 1], clip: 'dress'}]},
    attack: {duration: 250, next: 'recover',
      tracks: [{type: 'x', keys: [{t: 0, v: 3}, {t: 250, v: 30, ease: 'circIn'}]},
               {type: 'rotation', target: 'head', keys: [{t: 0, v: 0}, {t: 250, v: 2}]},
               {type: 'sprite', target: 'head', keys: [{t: 0, v: 0}, {t: 250, v: 9}]},
               {type: 'enum', name: 'stance', keys: [{t: 20, v: 'windup'}, {t: 100, v: 'strike'}]},
               {prop: 'glow', keys: [{t: 0, v: 1}, {t: 250, v: 5}]}],
      events: [{at: 100, name: 'hit'}, {at: 100, name: 'shout'}],
      windows: [{name: 'hurts', from: 0, to: 100, data: 1}, {name: 'hurts', from: 100, to: 250, data: 2}]},
    recover: {duration: 90, speed: 0.7,
      tracks: [{type: 'scale', keys: [{t: 0, v: 2}, {t: 90, v: 1}]},
               {type: 'enum', name: 'stance', keys: [{t: 0, v: 'tired'}]}],
      events: [{at: 0, name: 'sigh'}]},
    tick: {duration: 3, next: 'tick', events: [{at: 1, name: 'tick'}]},
    empty: {duration: 50},
    baked: {duration: 100, loop: true, tracks: [)" +
         rows + "{type: 'y', keys: [" + long_track + "]}]},";
}

std::string passing_clips() {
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

/// `parts` and `sheets` are added to those that every edition has.
std::string art(const std::string& parts, const std::string& sheets = "") {
  return R"(
    masks: {upper: ['head', 'arm'], soft: {'.': 0.25, arm: 0.75, 'arm/hand': 0}},
    sheets: {face: {image: 'face.png', size: [48, 32], grid: [3, 2]},
             props: {image: 'props.png', size: [16, 16], frames: [{rect: [0, 0, 8, 8]}, {rect: [12, -2, 8, 8]}]},)" +
         sheets + R"(},
    rigs: {hero: {parts: [
      {name: '.', sheet: 'face', position: [1, 2]},
      {name: 'head', sheet: 'face', frame: 1, rotation: 0.5, values: {heat: 3, mood: 'calm'}},
      {name: 'arm', sheet: 'props', position: [4, -6], color: 'pink', behind: true},)" +
         parts + "]}}";
}

const std::string hand = "{name: 'arm/hand', sheet: 'props', frame: 1, skew: 0.1},";

}  // namespace

const Bytes& cast() {
  static const Bytes bytes = compile(lasting_clips() + passing_clips(), art(hand));
  return bytes;
}

const Bytes& larger_cast() {
  static const Bytes bytes = compile(lasting_clips() + passing_clips() + R"(
    aardvark: {duration: 70, events: [{at: 5, name: 'dig', data: 'deep'}], windows: [{name: 'a', from: 1, to: 2}],
      tracks: [{type: 'enum', name: 'mood', target: 'ant', keys: [{t: 0, v: 'sly'}]},
               {type: 'x', keys: [{t: 0, v: 0}, {t: 70, v: 1, ease: 'bounceIn'}]}]})",
                                     art(hand, "acorn: {image: 'acorn.png', size: [9, 9], grid: [3, 1]}"));
  return bytes;
}

const Bytes& revised_cast() {
  static const Bytes bytes = compile(lasting_clips() + R"(
    idle: {duration: 80, tracks: [{type: 'enum', name: 'stance', keys: [{t: 0, v: 'alert'}]},
                                  {name: 'breath', keys: [{t: 0, v: 2}]}], events: [{at: 40, name: 'open'}]},
    wave: {blend: 'dy', points: [{at: 0, clip: 'idle'}, {at: 1, clip: 'march'}]})",
                                     art("{name: 'cape', sheet: 'face'}, {name: 'cape/hem', values: {wind: true}}"));
  return bytes;
}

}  // namespace anim::test
