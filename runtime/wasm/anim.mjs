// The animc runtime for JavaScript: a thin layer over anim.wasm, which is the C API. docs/webassembly.md is its guide.
// Times are in milliseconds, and a refused call throws an AnimError. The byte offsets are those of the structs in
// anim.h, and host.cpp checks them.

/** @typedef {"once" | "loop" | "pingpong"} Loop */
/** @typedef {[number, number, number, number]} Rgba Bytes. */
/** @typedef {[number, number, number, number, number, number]} Transform xx, xy, yx, yy, x, y, as a canvas takes them. */
/** @typedef {number | boolean | string} Value */
/** @typedef {Partial<Record<typeof CAPACITY[number], number>>} Capacity */
/** @typedef {{name: string, hook: string, from: number, to: number, data: unknown}} Cue An event, window or marker. */
/** @typedef {{name: string, width: number, height: number, bytes: Uint8Array}} Picture `bytes` is empty unless embedded. */
/** @typedef {{image: number, rect: number[], corners: number[], color: Rgba, part: number}} Quad */
/** @typedef {{image: number, firstIndex: number, indexCount: number}} Run */
/**
 * @typedef {{x: number, y: number, scale_x: number, scale_y: number, angle: number, alpha: number, color: Rgba,
 *   frame: number, visible: boolean, frames: number}} AnimNode `frames` is the size of its sheet, or 0.
 */
/**
 * @typedef {{slot?: string, weight?: number, loop?: Loop, speed?: number, restart?: boolean, time?: number,
 *   offset?: number | "now", reverse?: boolean, additive?: boolean, hold?: boolean, out?: number,
 *   fade?: number}} PlayOptions
 */
/**
 * @typedef {{time: number, duration: number, total: number, speed: number, clip: Clip | undefined,
 *   mask: string | undefined, slotCount: number, strength: number, loop: Loop | undefined, playing: boolean,
 *   paused: boolean, fading: boolean}} ClockState
 */
/**
 * @typedef {{kind: typeof REPORT_KINDS[number], name: string, hook: string, at: number, data: unknown, clip: Clip,
 *   weight: number, layer: string}} AnimReport
 */

const LOOPS = /** @type {const} */ ([undefined, "once", "loop", "pingpong"]);
const REPORT_KINDS = /** @type {const} */ (["event", "finished", "enter", "exit"]);
const LISTS = /** @type {const} */ ([
  "clips",
  "targets",
  "values",
  "hooks",
  "parameters",
  "masks",
  "rigs",
  "sheets",
  "images",
]);
const CAPACITY = /** @type {const} */ ([
  "targets",
  "values",
  "slots",
  "callbacks",
  "layers",
  "parameters",
  "points",
  "windows",
]);
const NODE_NUMBERS = /** @type {const} */ (["x", "y", "scale_x", "scale_y", "angle", "alpha"]);
const OPTION_NUMBERS = /** @type {const} */ (["weight", "speed", "time", "offset", "out", "fade"]);
const OPTION_FLAGS = /** @type {const} */ (["restart", "offset", "reverse", "additive", "hold"]);
const SIZES = { bank: 256, node: 44, options: 80, value: 16, transform: 24, quad: 64, vertex: 20, run: 16, result: 96 };
const STATUS = { unknownClip: 8, unknownNode: 10, unknownRig: 19, notFound: 257 };

/** @template T @param {number} count @param {(index: number) => T} make @returns {T[]} */
const listOf = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @param {Loop | undefined} loop @returns {number} which the runtime refuses if `loop` is no mode */
const loopConstant = (loop) => LOOPS.indexOf(loop ?? undefined);

export class AnimError extends Error {
  /** @param {number} status One of the statuses of anim.h. @param {string} message */
  constructor(status, message) {
    super(message);
    this.name = "AnimError";
    this.status = status;
  }
}

/** @param {BufferSource | WebAssembly.Module} wasm anim.wasm @returns {Promise<Runtime>} */
export async function loadRuntime(wasm) {
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
  /** @type {Heap} */
  const heap = new Heap(
    await WebAssembly.instantiate(module, {
      anim: { report: (/** @type {number} */ player, /** @type {number} */ event) => heap.report(player, event) },
    }),
  );
  return new Runtime(heap);
}

/** The module's memory, and the way that arguments and results pass through it. */
class Heap {
  /** @type {Map<number, (event: number) => void>} By the player's address. */
  hearers = new Map();
  /** @type {unknown[]} What listeners have thrown. It cannot pass through the runtime, so it waits for the call's end. */
  #thrown = [];
  #encoder = new TextEncoder();
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #memory;
  #view;

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.c = /** @type {Record<string, (...args: number[]) => number>} */ (/** @type {unknown} */ (instance.exports));
    this.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.#view = new DataView(this.#memory.buffer);
    /** Where a getter leaves its struct. */
    this.result = this.allocate(SIZES.result);
  }

  /** @returns {DataView} */
  get view() {
    if (this.#view.buffer !== this.#memory.buffer) this.#view = new DataView(this.#memory.buffer);
    return this.#view;
  }

  /** @param {number} at @param {number} [size] @returns {Uint8Array} valid until the next allocation */
  bytes(at, size) {
    return new Uint8Array(this.#memory.buffer, at, size);
  }
  /** @param {number} at @returns {number} */
  word(at) {
    return this.view.getUint32(at, true);
  }
  /** @param {number} at @returns {number} */
  float(at) {
    return this.view.getFloat32(at, true);
  }
  /** @param {number} at @returns {number} */
  double(at) {
    return this.view.getFloat64(at, true);
  }
  /** @param {number} at @returns {boolean} */
  flag(at) {
    return this.view.getUint8(at) !== 0;
  }
  /** @param {number} at @param {number} count @returns {number[]} */
  floats(at, count) {
    return [...new Float32Array(this.#memory.buffer, at, count)];
  }
  /** @param {number} at @returns {Rgba} */
  color(at) {
    return /** @type {Rgba} */ ([...this.bytes(at, 4)]);
  }
  /** @param {number} at @param {ArrayLike<number>} words */
  setWords(at, words) {
    new Uint32Array(this.#memory.buffer, at, words.length).set(words);
  }

  /** @param {number} address @param {number} [size] @returns {string} */
  text(address, size) {
    const rest = this.bytes(address >>> 0);
    return address === 0 ? "" : this.#decoder.decode(rest.subarray(0, size ?? rest.indexOf(0)));
  }

  /** @param {number} size @returns {number} the address of zeroed memory */
  allocate(size) {
    const address = size < 2 ** 32 ? this.c.calloc(1, Math.max(size, 1)) >>> 0 : 0;
    if (address === 0) throw new RangeError(`the module has no memory for ${size} bytes`);
    return address;
  }

  /** @param {Uint8Array} bytes @returns {number} the address of a copy, which ends with a NUL */
  copy(bytes) {
    const address = this.allocate(bytes.length + 1);
    this.bytes(address).set(bytes);
    return address;
  }

  /** @template T @param {number} address Is freed afterwards. @param {(address: number) => T} use @returns {T} */
  borrow(address, use) {
    try {
      return use(address);
    } finally {
      this.c.free(address);
    }
  }

  /** @param {string} text @returns {number} the address of a copy */
  copyText(text) {
    if (text.includes("\0")) throw this.error(STATUS.notFound, text);
    return this.copy(this.#encoder.encode(text));
  }

  /**
   * Calls a function of anim.h. Strings are copied for the call, and what is undefined is NULL.
   * @param {string} name @param {...(number | string | undefined)} args @returns {number}
   */
  call(name, ...args) {
    const numbers = args.map((argument) => (typeof argument === "string" ? this.copyText(argument) : (argument ?? 0)));
    const result = this.c[name](...numbers);
    args.forEach((argument, index) => typeof argument === "string" && this.c.free(numbers[index]));
    return result;
  }

  /**
   * The same for a function with a status.
   * @param {string} name @param {...(number | string | undefined)} args
   */
  run(name, ...args) {
    this.check(this.call(name, ...args));
  }

  /** @param {number} status */
  check(status) {
    if (this.#thrown.length > 0) throw this.#thrown.splice(0)[0];
    if (status !== 0) throw this.error(status);
  }

  /** @param {number} status @param {string} [subject] @returns {AnimError} */
  error(status, subject) {
    const message = this.text(this.c.anim_message(status));
    return new AnimError(status, subject === undefined ? message : `${message}: '${subject}'`);
  }

  /**
   * Calls a function that fills an array, once to learn its length.
   * @template T @param {string} name @param {number} owner @param {number} itemSize @param {(at: number) => T} read
   * @returns {T[]}
   */
  list(name, owner, itemSize, read) {
    this.c[name](owner, 0, 0, this.result);
    const count = this.word(this.result);
    return this.borrow(this.allocate(count * itemSize), (items) => {
      this.check(this.c[name](owner, items, count, this.result));
      return listOf(count, (index) => read(items + index * itemSize));
    });
  }

  /** @param {number} at of an anim_data @returns {unknown} undefined if it is absent */
  data(at) {
    const { c } = this;
    const size = c.anim_data_size(at);
    /** @returns {[string, unknown][]} */
    const members = () =>
      this.borrow(this.allocate(8), (item) =>
        listOf(size, (index) => {
          c.anim_data_at(at, index, item);
          return [this.text(c.anim_data_key(item)), this.data(item)];
        }),
      );
    switch (c.anim_data_kind(at)) {
      case 1:
        return null;
      case 2:
        return c.anim_data_boolean(at, 0) !== 0;
      case 3:
        return c.anim_data_number(at, 0);
      case 4:
        return this.text(c.anim_data_text(at, 0), size);
      case 5:
        return members().map(([, item]) => item);
      case 6:
        return Object.fromEntries(members());
      default:
        return undefined;
    }
  }

  /** @param {number} player @param {number} event */
  report(player, event) {
    const waiting = this.#thrown.splice(0); // They belong to the call that is running, not to those that a listener makes.
    try {
      this.hearers.get(player >>> 0)?.(event >>> 0);
    } catch (error) {
      waiting.push(error);
    }
    this.#thrown = waiting;
  }
}

export class Runtime {
  #heap;
  #meshBuffer = { address: 0, quads: 0 };

  /** @param {Heap} heap */
  constructor(heap) {
    this.#heap = heap;
  }

  /**
   * Copies a blob into the module, and verifies it.
   * @param {Uint8Array | ArrayBuffer} blob @returns {Bank}
   */
  open(blob) {
    return new Bank(this.#heap, blob instanceof Uint8Array ? blob : new Uint8Array(blob));
  }

  /**
   * Advances many players, faster than one by one.
   * @param {Player[]} players @param {number} dt
   */
  advance(players, dt) {
    this.#withAddresses(players, (list) => this.#heap.run("anim_advance_all", list, players.length, dt, 0));
  }

  /**
   * The triangles of many characters, back to front. A vertex has 20 bytes: floats x and y, bytes r, g, b and a, and
   * floats u and v. The arrays lie in the module's memory, so upload them before any other call.
   * @param {Character[]} characters @returns {{vertices: Uint8Array, indices: Uint32Array, runs: Run[]}}
   */
  mesh(characters) {
    const heap = this.#heap;
    const quads = characters.reduce((sum, character) => sum + character.parts.length, 0);
    if (quads > this.#meshBuffer.quads) {
      const address = heap.allocate(quads * (4 * SIZES.vertex + 6 * 4 + SIZES.run));
      heap.c.free(this.#meshBuffer.address);
      this.#meshBuffer = { address, quads };
    }
    const vertices = this.#meshBuffer.address,
      indices = vertices + quads * 4 * SIZES.vertex;
    const runs = indices + quads * 6 * 4;
    heap.setWords(heap.result, [vertices, indices, runs, quads * 4, quads * 6, quads]);
    this.#withAddresses(characters, (list) => heap.run("anim_draw_mesh", list, characters.length, heap.result));
    return {
      vertices: heap.bytes(vertices, heap.word(heap.result + 24) * SIZES.vertex),
      indices: new Uint32Array(heap.view.buffer, indices, heap.word(heap.result + 28)),
      runs: listOf(heap.word(heap.result + 32), (index) => {
        const at = runs + index * SIZES.run;
        return { image: heap.word(at + 4), firstIndex: heap.word(at + 8), indexCount: heap.word(at + 12) };
      }),
    };
  }

  /** @param {Player[]} players @param {(list: number) => void} use */
  #withAddresses(players, use) {
    const heap = this.#heap;
    heap.borrow(heap.allocate(players.length * 4), (list) => {
      const words = new Uint32Array(heap.view.buffer, list, players.length);
      for (let index = 0; index < players.length; ++index) words[index] = players[index].address;
      use(list);
    });
  }
}

/** A verified blob. Its players must be freed before it is. */
export class Bank {
  /** @type {Map<number, Clip>} */
  #clips = new Map();
  #blob;

  /** @param {Heap} heap @param {Uint8Array} blob */
  constructor(heap, blob) {
    this.heap = heap;
    this.#blob = heap.copy(blob);
    this.address = heap.allocate(SIZES.bank);
    const status = heap.c.anim_bank_view(this.address, this.#blob, blob.length, 0);
    if (status === 0) return;
    const message = heap.text(heap.c.anim_bank_message(this.address));
    this.free();
    throw new AnimError(status, message);
  }

  free() {
    this.heap.c.free(this.#blob);
    this.heap.c.free(this.address);
    this.#blob = this.address = 0;
  }

  /** @param {typeof LISTS[number]} list @returns {string[]} in order of name */
  names(list) {
    const { c } = this.heap,
      constant = LISTS.indexOf(list);
    return listOf(c.anim_bank_count(this.address, constant), (index) =>
      this.heap.text(c.anim_bank_name(this.address, constant, index)),
    );
  }

  /** @param {string | Clip} name @returns {Clip} */
  clip(name) {
    if (name instanceof Clip) return name;
    const address = this.heap.call("anim_bank_clip", this.address, name) >>> 0;
    if (address === 0) throw this.heap.error(STATUS.unknownClip, name);
    return this.clipAt(address);
  }

  /** @param {number} address of an anim_clip @returns {Clip} the same object each time */
  clipAt(address) {
    const clip = this.#clips.get(address) ?? new Clip(this, address);
    this.#clips.set(address, clip);
    return clip;
  }

  /** @returns {Picture[]} in the order that a quad's `image` counts */
  images() {
    const { heap } = this,
      at = heap.result;
    return this.names("images").map((name, index) => {
      heap.run("anim_bank_image", this.address, index, at);
      const bytes = heap.bytes(heap.word(at + 12), heap.word(at + 16)).slice();
      return { name, width: heap.float(at + 4), height: heap.float(at + 8), bytes };
    });
  }

  /**
   * The room that it takes to play some clips. The slots, callbacks and layers are the game's to choose, and are 0.
   * @param {(string | Clip)[]} clips @returns {Required<Capacity>}
   */
  needs(clips) {
    const { heap } = this,
      addresses = clips.map((clip) => this.clip(clip).address);
    heap.borrow(heap.allocate(clips.length * 4), (list) => {
      heap.setWords(list, addresses);
      heap.run("anim_clips_needs", list, clips.length, heap.result);
    });
    const needs = Object.fromEntries(CAPACITY.map((field, index) => [field, heap.word(heap.result + index * 4)]));
    return /** @type {Required<Capacity>} */ ({ ...needs, slots: 0, callbacks: 0 });
  }

  /**
   * @param {(string | Clip)[]} [clips] Those that it has room and nodes for. By default, all.
   * @param {Capacity} [extra] More room, such as `{layers: 1}`. @returns {Player}
   */
  player(clips = this.names("clips"), extra = {}) {
    const size = this.heap.c.anim_player_size(0);
    const player = new Player(this, size, (memory, made) =>
      this.heap.call("anim_player_create", memory, size, 0, 0, made),
    );
    try {
      player.reserve(clips, extra);
    } catch (error) {
      player.free();
      throw error;
    }
    return player;
  }

  /** @param {string} rig @param {Capacity} [extra] More room, such as `{layers: 1}`. @returns {Character} */
  character(rig, extra = {}) {
    return new Character(this, rig, extra);
  }
}

/** An immutable clip. For a blend, `duration` is that of its first point. */
export class Clip {
  #bank;
  #counts;

  /** @param {Bank} bank @param {number} address */
  constructor(bank, address) {
    const { heap } = bank,
      at = heap.result;
    heap.run("anim_clip_describe", address, at);
    this.#bank = bank;
    this.#counts = listOf(7, (index) => heap.word(at + 28 + index * 4));
    this.address = address;
    this.name = heap.text(heap.word(at));
    this.next = heap.text(heap.word(at + 4));
    this.duration = heap.double(at + 8);
    this.speed = heap.double(at + 16);
    this.loop = /** @type {Loop} */ (LOOPS[heap.word(at + 24)]);
  }

  targets() {
    return this.#names("targets", this.#counts[0]);
  }
  values() {
    return this.#names("values", this.#counts[1]);
  }
  parameters() {
    return this.#names("parameters", this.#counts[2]);
  }
  events() {
    return this.#cues("anim_clip_event", this.#counts[3]);
  }
  windows() {
    return this.#cues("anim_clip_window", this.#counts[4]);
  }
  markers() {
    return this.#cues("anim_clip_marker", this.#counts[5]);
  }

  /** @returns {{x: number, y: number, clip: Clip}[]} empty unless it is a blend */
  points() {
    const { heap } = this.#bank,
      at = heap.result;
    return listOf(this.#counts[6], (index) => {
      heap.run("anim_clip_point", this.address, index, at);
      return { x: heap.double(at), y: heap.double(at + 8), clip: this.#bank.clipAt(heap.word(at + 16)) };
    });
  }

  /** @param {typeof LISTS[number]} list @param {number} count @returns {string[]} */
  #names(list, count) {
    const { heap } = this.#bank;
    return listOf(count, (index) => heap.text(heap.c.anim_clip_name(this.address, LISTS.indexOf(list), index)));
  }

  /** @param {string} getter @param {number} count @returns {Cue[]} */
  #cues(getter, count) {
    const { heap } = this.#bank,
      at = heap.result;
    return listOf(count, (index) => {
      heap.run(getter, this.address, index, at);
      return {
        name: heap.text(heap.word(at)),
        hook: heap.text(heap.word(at + 4)),
        from: heap.double(at + 8),
        to: heap.double(at + 16),
        data: heap.data(at + 24),
      };
    });
  }
}

/** The calls for one clock with its slots, fade and queue: a player's own, or a layer's. */
class Controls {
  #layer;

  /** @param {Player | undefined} player Undefined for the player itself. @param {string} [layer] */
  constructor(player, layer) {
    /** @type {Player} */
    this.player = player ?? /** @type {Player} */ (/** @type {unknown} */ (this));
    this.#layer = layer;
  }

  /** @param {string | Clip} clip @param {PlayOptions} [options] */
  play(clip, options) {
    this.#start("anim_play", [this.#clip(clip)], options);
  }
  /** @param {string | Clip} a @param {string | Clip} b @param {number} t @param {PlayOptions} [options] */
  blend(a, b, t, options) {
    this.#start("anim_blend", [this.#clip(a), this.#clip(b), t], options);
  }
  /** @param {string | Clip} clip @param {number} length @param {PlayOptions} [options] */
  crossfade(clip, length, options) {
    this.#start("anim_crossfade", [this.#clip(clip), length], options);
  }
  /** @param {string | Clip} clip @param {PlayOptions} [options] */
  queue(clip, options) {
    this.#start("anim_queue", [this.#clip(clip)], options);
  }
  /**
   * Stops everything, or only the slots that hold a clip.
   * @param {string | Clip} [clip]
   */
  stop(clip) {
    clip === undefined ? this.command("anim_stop") : this.command("anim_stop_clip", this.#clip(clip));
  }
  /** @param {string} slot */
  drop(slot) {
    this.command("anim_drop", slot);
  }
  /** @param {number} time @param {{fire?: boolean}} [options] */
  seek(time, options) {
    this.command("anim_seek", time, options?.fire ? 1 : 0, 0);
  }
  pause() {
    this.command("anim_pause");
  }
  resume() {
    this.command("anim_resume");
  }
  /**
   * Sets the clock's rate, or a slot's speed.
   * @param {number} speed @param {string} [slot]
   */
  speed(speed, slot) {
    this.command("anim_set_speed", slot, speed);
  }
  /** @param {Loop | undefined} mode Undefined gives the slots their clips' modes back. */
  loop(mode) {
    this.command("anim_set_loop", loopConstant(mode));
  }
  /** @param {string} slot @param {number} weight */
  weight(slot, weight) {
    this.command("anim_set_weight", slot, weight);
  }

  /** @returns {ClockState} */
  state() {
    const { bank } = this.player,
      { heap } = bank,
      at = heap.result;
    this.command("anim_get_state", at);
    const state = {
      time: heap.double(at),
      duration: heap.double(at + 8),
      total: heap.double(at + 16),
      speed: heap.double(at + 24),
      mask: heap.text(heap.word(at + 36)) || undefined,
      slotCount: heap.word(at + 40),
      strength: heap.float(at + 44),
      loop: LOOPS[heap.word(at + 48)],
      playing: heap.flag(at + 52),
      paused: heap.flag(at + 53),
      fading: heap.flag(at + 54),
    };
    const clip = heap.word(at + 32);
    return { ...state, clip: clip === 0 ? undefined : bank.clipAt(clip) };
  }

  /** @param {string} slot @returns {{time: number, speed: number, weight: number}} */
  slot(slot) {
    const { heap } = this.player.bank,
      at = heap.result;
    this.command("anim_get_slot", slot, at);
    return { time: heap.double(at), speed: heap.double(at + 8), weight: heap.float(at + 16) };
  }

  /** @returns {Clip[]} one for each slot */
  clips() {
    const { bank, address } = this.player;
    return listOf(this.state().slotCount, (index) =>
      bank.clipAt(bank.heap.call("anim_slot_clip", address, this.#layer, index) >>> 0),
    );
  }

  /** @protected @param {string} name @param {...(number | string | undefined)} args */
  command(name, ...args) {
    this.player.bank.heap.run(name, this.player.address, this.#layer, ...args);
  }

  /** @param {string | Clip} clip @returns {number} */
  #clip(clip) {
    return this.player.bank.clip(clip).address;
  }

  /** @param {string} name @param {number[]} args @param {PlayOptions} [options] */
  #start(name, args, options = {}) {
    const { heap } = this.player.bank;
    heap.borrow(heap.copyText(options.slot ?? "base"), (slot) =>
      heap.borrow(heap.allocate(SIZES.options), (at) => {
        let given = 0;
        OPTION_NUMBERS.forEach((field, index) => {
          const number = options[field];
          if (number === undefined || number === "now") return;
          heap.view.setFloat64(at + index * 8, number, true);
          given |= 1 << index;
        });
        heap.setWords(at + 48, [slot, 0, 0, loopConstant(options.loop), given]);
        heap
          .bytes(at + 68)
          .set(OPTION_FLAGS.map((flag) => Number(options[flag] === (flag === "offset" ? "now" : true))));
        this.command(name, ...args, at);
      }),
    );
  }
}

/** Lies on top of the player's own slots, and of the layers that were used before it. */
export class Layer extends Controls {
  /** @param {number} length */
  fadeOut(length) {
    this.command("anim_fade_out", length);
  }
  /** @param {number} strength In 0..1. */
  strength(strength) {
    this.command("anim_set_strength", strength);
  }
  /** @param {string | undefined} mask Undefined is all of every target. */
  mask(mask) {
    this.command("anim_set_mask", mask, this.player.bank.address);
  }
}

/** Plays clips onto nodes. The target "." is its own node. Its memory is in the module, so call `free` when done. */
export class Player extends Controls {
  /** @type {Set<(report: AnimReport) => void>} */
  #listeners = new Set();
  /** @type {Map<string, number>} The addresses of the nodes that have been asked for. */
  #nodes = new Map();
  /** @type {number[]} */
  #owned = [];
  #room = 0;
  address = 0;

  /** @param {Bank} bank @param {number} size @param {(memory: number, made: number) => number} create */
  constructor(bank, size, create) {
    super(undefined);
    const { heap } = bank;
    this.bank = bank;
    this.#owned.push(heap.allocate(size));
    const status = create(this.#owned[0], heap.result);
    if (status !== 0) this.free();
    heap.check(status);
    this.address = heap.word(heap.result);
  }

  /** Destroys the player. A listener may call it. */
  free() {
    const { heap } = this.bank,
      memory = [this.#room, ...this.#owned.splice(0)];
    const status = this.address === 0 ? 0 : heap.c.anim_destroy(this.address);
    heap.hearers.delete(this.address);
    this.#nodes.clear();
    this.address = this.#room = 0;
    // The runtime may be in the middle of a call that still reads the memory.
    queueMicrotask(() => memory.forEach((address) => heap.c.free(address)));
    heap.check(status);
  }

  /**
   * Gives a player with no rig room for these clips in place of what it had, and a node for each of their targets.
   * @param {(string | Clip)[]} clips @param {Capacity} [extra]
   */
  reserve(clips, extra = {}) {
    const { heap } = this.bank,
      at = heap.result;
    const found = new Set(clips.map((clip) => this.bank.clip(clip)));
    for (const { next } of found) if (next !== "") found.add(this.bank.clip(next));
    const needs = this.bank.needs([...found]);
    heap.setWords(
      at,
      CAPACITY.map((field) => needs[field] + (extra[field] ?? 0)),
    );
    const size = heap.c.anim_player_size(at) >>> 0,
      room = heap.allocate(size);
    const status = heap.c.anim_reserve(this.address, at, room, size);
    heap.c.free(status === 0 ? this.#room : room);
    heap.check(status);
    this.#room = room;

    const targets = new Set([".", ...[...found].flatMap((clip) => clip.targets())]);
    const unbound = [...targets].filter((target) => !this.has(target));
    const nodes = heap.allocate(unbound.length * SIZES.node);
    this.#owned.push(nodes);
    unbound.forEach((target, index) => {
      heap.c.anim_node_init(nodes + index * SIZES.node);
      heap.run("anim_bind", this.address, target === "." ? undefined : target, nodes + index * SIZES.node);
    });
  }

  /** @param {number} dt */
  advance(dt) {
    this.bank.heap.check(this.bank.heap.c.anim_advance(this.address, dt, 0));
  }
  /**
   * It is made on first use.
   * @param {string} name @returns {Layer}
   */
  layer(name) {
    return new Layer(this, name);
  }
  /**
   * Sets a parameter of blends.
   * @param {string} parameter @param {number} number
   */
  set(parameter, number) {
    this.bank.heap.run("anim_set_parameter", this.address, parameter, number);
  }
  /** @param {string} name @returns {number} */
  parameter(name) {
    return this.bank.heap.call("anim_get_parameter", this.address, name);
  }

  /**
   * Listens to all events, finishes and windows. The listener may call anything, but not advance this player.
   * @param {(report: AnimReport) => void} listener @returns {() => void} which stops the listening
   */
  on(listener) {
    const { heap } = this.bank;
    if (!heap.hearers.has(this.address)) {
      REPORT_KINDS.forEach((_, kind) =>
        heap.run("anim_on", this.address, kind, 0, heap.c.anim_host_callback(), this.address, 0),
      );
      heap.hearers.set(this.address, (event) => this.#hear(event));
    }
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @returns {string[]} the names of the windows that it is inside */
  inside() {
    const { heap } = this.bank;
    return heap.list("anim_windows", this.address, 4, (at) => heap.text(heap.word(at)));
  }

  /** @returns {[number, number]} how far the last advance moved the motion tracks */
  motion() {
    const { heap } = this.bank;
    heap.run("anim_get_motion", this.address, heap.result, heap.result + 4);
    return [heap.float(heap.result), heap.float(heap.result + 4)];
  }

  /** @param {string} name @returns {Value | undefined} what the last pose gave a value, bool or enum track */
  value(name) {
    const { heap } = this.bank;
    const status = heap.call("anim_find_value", this.address, name, heap.result);
    if (status === STATUS.notFound) return undefined;
    heap.check(status);
    return this.#valueAt(heap.result);
  }

  /** @returns {Map<string, Value>} */
  values() {
    const { heap } = this.bank;
    return new Map(
      heap.list("anim_values", this.address, SIZES.value, (at) => [heap.text(heap.word(at)), this.#valueAt(at)]),
    );
  }

  /** @param {string} target @returns {boolean} whether it has a node */
  has(target) {
    return this.#find(target) !== 0;
  }

  /** @param {string} [target] @returns {AnimNode} a copy */
  node(target = ".") {
    const { heap } = this.bank,
      at = this.nodeAddress(target);
    return {
      x: heap.float(at),
      y: heap.float(at + 4),
      scale_x: heap.float(at + 8),
      scale_y: heap.float(at + 12),
      angle: heap.float(at + 16),
      alpha: heap.float(at + 20),
      color: heap.color(at + 24),
      frame: heap.word(at + 28) | 0,
      visible: heap.flag(at + 32),
      frames: heap.word(at + 36),
    };
  }

  /**
   * Writes to a node.
   * @param {string} target @param {Partial<AnimNode>} fields
   */
  put(target, fields) {
    const { heap } = this.bank,
      at = this.nodeAddress(target),
      node = { ...this.node(target), ...fields };
    NODE_NUMBERS.forEach((field, index) => heap.view.setFloat32(at + index * 4, node[field], true));
    heap.bytes(at + 24).set(node.color);
    heap.setWords(at + 28, [node.frame]);
    heap.view.setUint8(at + 32, Number(node.visible));
    heap.setWords(at + 36, [node.frames]);
  }

  /** @returns {Uint8Array} the same bytes as on every other platform */
  save() {
    const { heap } = this.bank,
      size = heap.c.anim_saved_size(this.address);
    return heap.borrow(heap.allocate(size), (at) => {
      heap.run("anim_save", this.address, at, size);
      return heap.bytes(at, size).slice();
    });
  }

  /** @param {Uint8Array} state */
  restore(state) {
    const { heap, address } = this.bank;
    heap.borrow(heap.copy(state), (at) => heap.run("anim_restore", this.address, at, state.length, address));
  }

  /** @protected @param {string} target @returns {number} */
  nodeAddress(target) {
    const address = this.#find(target);
    if (address === 0) throw this.bank.heap.error(STATUS.unknownNode, target);
    return address;
  }

  /** @param {string} target @returns {number} 0 if it has no node */
  #find(target) {
    const address =
      this.#nodes.get(target) ??
      this.bank.heap.call("anim_bound", this.address, target === "." ? undefined : target) >>> 0;
    if (address !== 0) this.#nodes.set(target, address);
    return address;
  }

  /** @param {number} at of an anim_value @returns {Value} */
  #valueAt(at) {
    const { heap } = this.bank,
      kind = heap.word(at + 12),
      number = heap.float(at + 8);
    return kind === 3 ? heap.text(heap.word(at + 4)) : kind === 2 ? number !== 0 : number;
  }

  /** @param {number} at of an anim_event */
  #hear(at) {
    const { heap } = this.bank;
    const report = {
      kind: REPORT_KINDS[heap.word(at + 40)],
      name: heap.text(heap.word(at + 8)),
      hook: heap.text(heap.word(at + 12)),
      at: heap.double(at),
      data: heap.data(at + 16),
      clip: this.bank.clipAt(heap.word(at + 24)),
      weight: heap.float(at + 36),
      layer: heap.text(at + 44),
    };
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) listener(report);
  }
}

/** A player with a rig, whose parts are its nodes. */
export class Character extends Player {
  /** @param {Bank} bank @param {string} rig @param {Capacity} extra */
  constructor(bank, rig, extra) {
    const { heap } = bank,
      capacity = heap.result + 8;
    heap.setWords(
      capacity,
      CAPACITY.map((field) => extra[field] ?? 0),
    );
    const size = heap.call("anim_character_size", bank.address, rig, capacity) >>> 0;
    if (size === 0) throw heap.error(STATUS.unknownRig, rig);
    super(bank, size, (memory, made) =>
      heap.call("anim_character_create", memory, size, 0, bank.address, rig, capacity, made),
    );
    /** Parents come first. The first part is the root, ".", which is its own parent. */
    this.parts = listOf(heap.c.anim_part_count(this.address), (index) => ({
      name: heap.text(heap.c.anim_part_name(this.address, index)),
      parent: heap.c.anim_part_parent(this.address, index),
    }));
  }

  /** @param {{x?: number, y?: number, angle?: number, scale_x?: number, scale_y?: number, color?: Rgba}} placement */
  place({ x = 0, y = 0, angle = 0, scale_x = 1, scale_y = 1, color = [255, 255, 255, 255] }) {
    const rgba = color.reduce((packed, level) => (packed << 8) | level);
    this.bank.heap.run("anim_place", this.address, x, y, angle, scale_x, scale_y, rgba);
  }

  /** @param {string} part @param {string | undefined} sheet */
  setSheet(part, sheet) {
    this.bank.heap.run("anim_set_sheet", this.address, part, sheet);
  }

  /** @param {string} target @returns {string} the name of the sheet that its part shows, which is empty for none */
  sheet(target) {
    const { heap, address } = this.bank;
    return heap.text(heap.c.anim_bank_sheet_name(address, this.nodeAddress(target) + 36));
  }

  /** @returns {Transform[]} in the order of `parts` */
  world() {
    const { heap } = this.bank,
      at = heap.c.anim_world(this.address) >>> 0;
    if (at === 0) throw heap.error(STATUS.notFound);
    return this.parts.map((_, index) => /** @type {Transform} */ (heap.floats(at + index * SIZES.transform, 6)));
  }

  /** @returns {Quad[]} back to front. The corners are x and y of the top left, and so on clockwise. */
  quads() {
    const { heap } = this.bank;
    return heap.borrow(heap.allocate(this.parts.length * SIZES.quad), (quads) => {
      heap.run("anim_draw", this.address, quads, this.parts.length, heap.result);
      return listOf(heap.word(heap.result), (index) => {
        const at = quads + index * SIZES.quad;
        return {
          image: heap.word(at + 4),
          rect: heap.floats(at + 8, 4),
          corners: heap.floats(at + 24, 8),
          color: heap.color(at + 56),
          part: heap.word(at + 60),
        };
      });
    });
  }
}
