// What the user is trying: a clip on a rig, with layers and parameters. All time and all events are the runtime's.
import { Actor, MOST_LAYERS } from "./actor.js";
import { clamp } from "./canvas.js";
import { folderOf } from "./text.js";

/** @typedef {import("./build.js").Build} Build */
/** @typedef {import("./build.js").Clip} Clip */
/** @typedef {import("./build.js").RigOutline} RigOutline */
/** @typedef {import("../../../runtime/wasm/anim.mjs").AnimReport} AnimReport */
/** @typedef {{name: string, clip: Clip, mask: string | undefined, strength: number}} LayerChoice */
/**
 * @typedef {"clip" | "layers" | "mix" | "pose" | "transport"} Change Another clip or rig; a layer more or fewer; another
 *   parameter, or another setting of a layer; a jump or a step in time; playing or pausing, or another speed.
 */

/** How long a clip that plays once rests on its end before it starts again, in ms. */
const REST = 500;
const KEPT_REPORTS = 4;

/** @param {Clip} clip @returns {import("../../../runtime/wasm/anim.mjs").PlayOptions} */
const optionsFor = (clip) => ({ hold: true, speed: clip.speed || 1 });

export class Session {
  /** @type {Clip | undefined} */
  clip;
  /** @type {RigOutline | undefined} */
  rig;
  /** @type {RigOutline | "boxes" | undefined} What the user has chosen in place of the clip's own rig. */
  chosenRig;
  /** @type {LayerChoice[]} */
  layers = [];
  /** @type {Map<string, number>} */
  parameters = new Map();
  /** @type {AnimReport[]} The latest comes first. */
  reports = [];
  /** @type {[number, number]} The sum of the motion tracks' movement. */
  travel = [0, 0];
  playing = true;
  speed = 1;
  fade = 200;
  flipped = false;
  /** The playhead. At the very end of a loop it stays there, although the runtime has begun the next pass. */
  time = 0;
  /** Whether a ping-pong is on its way back. */
  isReturning = false;
  /** @type {Map<string, number>} The time until a finished clip starts again, by its layer. The player's own is "". */
  #rests = new Map();
  /** @type {((change: Change) => void)[]} */
  #listeners = [];

  /** @param {Build} build */
  constructor(build) {
    this.build = build;
    this.actor = new Actor(build, undefined, []);
    this.duration = 0;
  }

  get player() {
    return this.actor.player;
  }
  /** @returns {Clip[]} the clip and those of the layers */
  get clips() {
    return [...(this.clip ? [this.clip] : []), ...this.layers.map((layer) => layer.clip)];
  }
  /** The time that `jump` needs to come back here. */
  get slotTime() {
    return this.isReturning ? 2 * this.duration - this.time : this.time;
  }

  /** @param {(change: Change) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Clip | undefined} clip @param {boolean} [mayFade] */
  show(clip, mayFade = false) {
    const { build, chosenRig, clip: old, rig: oldRig } = this;
    const isNeighbour = old && clip && folderOf(old.name) === folderOf(clip.name);
    const keepsChoice =
      chosenRig === "boxes" ||
      !chosenRig ||
      !clip ||
      !old ||
      clip === old ||
      build.suits(chosenRig, clip) ||
      (isNeighbour && build.rigFor(old) === build.rigFor(clip));
    if (!keepsChoice) this.chosenRig = undefined;
    this.clip = clip;
    this.rig = this.#rigInUse();
    const isSameCast = this.rig === oldRig && (this.rig !== undefined || isNeighbour);
    if (!isSameCast && old) this.layers = [];
    if (clip && clip !== old && isSameCast && mayFade && this.playing && this.fade > 0) {
      this.#admit(clip);
      this.#rests.delete("");
      this.reports = [];
      this.player.crossfade(clip, this.fade, optionsFor(clip));
      this.isReturning = false;
      this.#readClock();
    } else {
      this.#restart(0);
    }
    this.#tell("clip");
  }

  /** @param {RigOutline | "boxes" | undefined} choice */
  chooseRig(choice) {
    this.chosenRig = choice;
    this.rig = this.#rigInUse();
    this.#restart(this.slotTime);
    this.#tell("clip");
  }

  /** @param {number} time Past the duration, a ping-pong is on its way back. */
  jump(time) {
    this.#restart(time);
    this.#tell("pose");
  }

  /** @param {number} ms Of the clock. Going back starts afresh, as the runtime does not run backward. */
  step(ms) {
    const target = this.slotTime + ms * (this.clip?.speed || 1);
    if (ms < 0 || (this.clip?.loop === "once" && target >= this.duration)) return this.jump(target);
    this.#advance(ms);
    this.#tell("pose");
  }

  /** @param {number} ms Of the wall clock. */
  tick(ms) {
    const dt = ms * this.speed;
    for (const [name, left] of this.#rests) {
      this.#rests.set(name, left - dt);
      if (left > dt) continue;
      this.#rests.delete(name);
      const clip = name === "" ? this.clip : this.layers.find((layer) => layer.name === name)?.clip;
      if (name === "") this.actor.resetNodes();
      if (clip)
        (name === "" ? this.player : this.player.layer(name)).play(clip, { ...optionsFor(clip), restart: true });
    }
    this.#advance(dt);
  }

  /** @param {Partial<Pick<Session, "playing" | "speed" | "fade">>} settings */
  setTransport(settings) {
    Object.assign(this, settings);
    this.#tell("transport");
  }

  /** @param {boolean} flipped */
  flip(flipped) {
    this.flipped = flipped;
    this.actor.character?.place({ scale_x: flipped ? -1 : 1 });
    this.#tell("mix");
  }

  /** @param {string} name @param {number} number */
  setParameter(name, number) {
    this.parameters.set(name, number);
    this.player.set(name, number);
    this.#showMix();
  }

  /** @param {Clip} clip */
  addLayer(clip) {
    if (this.layers.length === MOST_LAYERS) return;
    const layer = { name: `layer ${this.layers.length + 1}`, clip, mask: undefined, strength: 1 };
    this.layers.push(layer);
    this.changeLayer(layer, { clip });
    this.#tell("layers");
  }

  /** @param {LayerChoice} layer @param {Partial<LayerChoice>} settings */
  changeLayer(layer, settings) {
    Object.assign(layer, settings);
    this.#admit(layer.clip);
    if (settings.clip) this.#rests.delete(layer.name);
    this.#applyLayer(layer);
    this.#showMix();
  }

  /** @param {LayerChoice} removed */
  removeLayer(removed) {
    this.layers = this.layers.filter((layer) => layer !== removed);
    this.layers.forEach((layer, index) => {
      layer.name = `layer ${index + 1}`;
    });
    this.#restart(this.slotTime);
    this.#tell("layers");
  }

  /** @param {Actor} actor @param {Clip[]} clips Those that it has room for. */
  applyParameters(actor, clips) {
    for (const name of clips.flatMap((clip) => clip.parameters()))
      actor.player.set(name, this.parameters.get(name) ?? 0);
  }

  /** @returns {RigOutline | undefined} */
  #rigInUse() {
    if (this.chosenRig) return this.chosenRig === "boxes" ? undefined : this.chosenRig;
    return this.clip ? this.build.rigFor(this.clip) : this.build.rigs[0];
  }

  /** A playing pose is written by the next frame. One that stands still is made again. */
  #showMix() {
    const fraction = this.duration > 0 ? this.slotTime / this.duration : 0;
    this.#readDuration();
    if (!this.playing) this.#restart(fraction * this.duration);
    this.#tell("mix");
  }

  /** @param {LayerChoice} choice */
  #applyLayer({ name, clip, mask, strength }) {
    const layer = this.player.layer(name);
    layer.mask(mask);
    layer.strength(strength);
    if (!this.#rests.has(name)) layer.play(clip, optionsFor(clip));
  }

  /** @param {Clip} clip */
  #admit(clip) {
    const actor = this.actor.admit(clip, this.rig);
    if (actor !== this.actor) this.#adopt(actor);
    this.applyParameters(actor, [clip]);
  }

  /** @param {Actor} actor */
  #adopt(actor) {
    this.actor = actor;
    actor.character?.place({ scale_x: this.flipped ? -1 : 1 });
    actor.player.on((report) => {
      if (this.actor !== actor) return;
      if (report.kind !== "finished") this.reports = [report, ...this.reports.slice(0, KEPT_REPORTS - 1)];
      else if (!this.#rests.has(report.layer)) this.#rests.set(report.layer, REST);
    });
  }

  /**
   * Starts a new player and seeks, so that the same time always shows the same pose and events.
   * @param {number} time
   */
  #restart(time) {
    const { clip, player: old } = this;
    this.#adopt(new Actor(this.build, this.rig, this.clips));
    old.free();
    this.#rests.clear();
    this.reports = [];
    this.travel = [0, 0];
    this.applyParameters(this.actor, this.clips);
    if (clip) this.player.play(clip, optionsFor(clip));
    for (const layer of this.layers) this.#applyLayer(layer);
    this.#readDuration();
    const held = clamp(time, 0, this.duration * (clip?.loop === "pingpong" ? 2 : 1));
    for (const layer of this.layers) this.player.layer(layer.name).seek(held, { fire: true });
    if (clip) this.player.seek(held, { fire: true });
    this.isReturning = held > this.duration;
    this.time = this.isReturning ? this.player.state().time : held;
  }

  /** @param {number} dt */
  #advance(dt) {
    const before = this.time,
      wasFading = this.player.state().fading;
    this.player.advance(dt);
    const [x, y] = this.player.motion();
    this.travel = [this.travel[0] + x, this.travel[1] + y];
    if (wasFading && !this.player.state().fading && !this.actor.character) {
      this.actor.resetNodes();
      this.player.seek(this.player.state().time);
    }
    this.#readClock();
    if (this.clip?.loop === "pingpong" && this.time !== before) this.isReturning = this.time < before;
  }

  #readDuration() {
    const { clip, duration } = this.player.state();
    if (clip === this.clip) this.duration = duration;
  }

  #readClock() {
    this.#readDuration();
    this.time = this.#rests.has("") ? this.duration : this.player.state().time;
  }

  /** @param {Change} change */
  #tell(change) {
    for (const listener of this.#listeners) listener(change);
  }
}
