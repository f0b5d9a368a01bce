// One of the runtime's players, on a rig or on bare nodes, with room for whichever clips it is given.
import { Character } from "../../../runtime/wasm/anim.mjs";

/** @typedef {import("./build.js").Build} Build */
/** @typedef {import("./build.js").Clip} Clip */
/** @typedef {import("./build.js").RigOutline} RigOutline */
/** @typedef {import("./build.js").Track} Track */
/** @typedef {import("../../../runtime/wasm/anim.mjs").AnimNode} AnimNode */
/** @typedef {import("../../../runtime/wasm/anim.mjs").Value} Value */

export const MOST_LAYERS = 4;

/** @type {AnimNode} */
const FRESH_NODE = {
  x: 0,
  y: 0,
  scale_x: 1,
  scale_y: 1,
  angle: 0,
  alpha: 1,
  color: [255, 255, 255, 255],
  frame: 0,
  visible: true,
  frames: 0,
};

/** @type {Record<string, (node: AnimNode) => Value[]>} What each type of track writes to its node. */
const NODE_CHANNELS = {
  position: (node) => [node.x, node.y],
  x: (node) => [node.x],
  y: (node) => [node.y],
  scale: (node) => [node.scale_x, node.scale_y],
  scale_x: (node) => [node.scale_x],
  scale_y: (node) => [node.scale_y],
  rotation: (node) => [node.angle],
  alpha: (node) => [node.alpha],
  color: (node) => node.color,
  sprite: (node) => [node.frame],
  visible: (node) => [node.visible],
};

/** @param {Track} track @returns {boolean} */
export const writesNode = (track) => track.type in NODE_CHANNELS && !track.motion;

export class Actor {
  /** @type {Set<Clip>} */
  #clips;
  #build;

  /** @param {Build} build @param {RigOutline | undefined} rig @param {Clip[]} clips Those that it starts with. */
  constructor(build, rig, clips) {
    this.#build = build;
    this.#clips = new Set(clips);
    this.player = rig
      ? build.bank.character(rig.name, this.#room())
      : build.bank.player(clips, { layers: MOST_LAYERS });
    this.character = this.player instanceof Character ? this.player : undefined;
  }

  /**
   * Makes room for one more clip. A character goes on in new memory, from its saved state.
   * @param {Clip} clip @param {RigOutline | undefined} rig @returns {Actor} this one, or the one that takes its place
   */
  admit(clip, rig) {
    if (this.#clips.has(clip)) return this;
    if (!this.character) {
      this.player.reserve([...this.#clips.add(clip)], { layers: MOST_LAYERS });
      return this;
    }
    const next = new Actor(this.#build, rig, [...this.#clips, clip]);
    next.player.restore(this.player.save());
    this.player.free();
    return next;
  }

  /**
   * Does for bare nodes what a rig does by itself: takes away what earlier clips have left on them.
   * @param {string[]} [targets] By default, all.
   */
  resetNodes(targets) {
    if (this.character) return;
    for (const target of targets ?? [".", ...[...this.#clips].flatMap((clip) => clip.targets())]) {
      if (this.player.has(target)) this.player.put(target, FRESH_NODE);
    }
  }

  /** @param {Track} track @returns {Value[] | undefined} what its channels hold now, if this player has them */
  read(track) {
    if (track.name !== undefined) {
      const value = this.player.value(track.target === "." ? track.name : `${track.target}.${track.name}`);
      return value === undefined ? undefined : [value];
    }
    if (track.motion || !this.player.has(track.target)) return undefined;
    if (track.type === "sheet") return this.character && [this.character.sheet(track.target) || "none"];
    return NODE_CHANNELS[track.type](this.player.node(track.target));
  }

  /**
   * The user may try any clip on any rig, so a character gets all that the clips need on top of its rig's own room.
   * @returns {import("../../../runtime/wasm/anim.mjs").Capacity}
   */
  #room() {
    const needs = this.#build.bank.needs([...this.#clips]);
    const forRigs = [...this.#clips].flatMap((clip) => this.#build.tracksOf(clip)).filter((track) => track.rig).length;
    return { ...needs, targets: needs.targets + forRigs, values: needs.values + forRigs, layers: MOST_LAYERS };
  }
}
